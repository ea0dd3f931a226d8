package script

const strategyTemplate = `# A strategy. Try it with:  twentyone script check FILE
# Measure it with:          twentyone sim --strategy FILE --rounds 1M
# Only play is needed. Money is in units: 1 is the usual bet.

memory = {"losses": 0}  # a dict or a list up here lasts from round to round

def play(hand):
    # hand.cards, .total, .soft, .pair, .split, .bet, .legal, and .up from 1 to 10.
    # Return "hit", "stand", "double", "split" or "surrender": one of hand.legal.
    if hand.total == 16 and hand.up == 10 and not hand.soft and not hand.pair and table.true_count > 0:
        return "stand"
    return basic(hand)  # the chart for this table; indexed(hand) follows the count too

def bet(table):
    # table.balance, .min_bet, .max_bet, .running_count, .true_count, .cards_left, .decks.
    # Return units, or 0 to sit out. random() gives a number from 0 up to 1.
    return table.min_bet

def insure(hand):
    # Also asked about even money.
    return table.true_count >= 3

def seen(card):
    # Every card that is turned face up: card.rank, .suit, .value, .red.
    pass

def shuffled():
    pass

def result(net):
    # What the round won, in units: below 0 for a loss.
    memory["losses"] = memory["losses"] + 1 if net < 0 else 0
`

const houseRuleTemplate = `# A house rule. Keep the functions that you need: any one is enough.
# Try it with: twentyone play --house-rule FILE
#
# hand:   .cards .total .soft .pair .split .doubled .blackjack .bust .hands .outcome
# dealer: .cards .total .soft .blackjack .bust .up (face-up cards only)
# Each returns None, or a ruling with a reason of up to 40 characters.

# A hand of two cards is about to be played: forbid, stand, win, push or lose.
# It may forbid the offers too: "insurance", "even-money" and an early "surrender".
def dealt(hand, dealer):
    if hand.soft:
        return forbid("double", "No doubling of soft hands")

# It has taken a card: the same rulings.
def drawn(hand, dealer):
    if len(hand.cards) == 6 and not hand.bust:
        return win(1, "Six cards win")

# It stands, and the dealer has yet to play: win, push or lose.
def finished(hand, dealer):
    return None

# It is about to be settled as hand.outcome: win, push or lose.
def settling(hand, dealer):
    if hand.outcome == "blackjack" and hand.cards[0].suit == hand.cards[1].suit:
        return win("2:1", "A suited blackjack pays 2:1")
`

const sideBetTemplate = `# A side bet, named after its file.
# Price it with: twentyone edge --side-bet FILE
# Play it with:  twentyone play --side-bet FILE

# Your first two cards, and the dealer's up card. Each has .rank ("A", "2" to "9",
# "T", "J", "Q", "K"), .suit ("s", "h", "d", "c"), .value (1 to 10) and .red.
# Return win(odds, name), push(name), wait(note), or None to lose.
def pay(cards, up):
    a, b = cards
    if a.rank == b.rank and b.rank == up.rank:
        return win(50, "Three of a kind")
    if a.rank == b.rank:
        return wait("pair")

# After wait(note), the dealer's final hand: .total .count .blackjack .bust .up
def pay_dealer(dealer, note):
    if dealer.bust:
        return win(15, "Pair, dealer busts")
    return win("13:2", "Pair")
`
