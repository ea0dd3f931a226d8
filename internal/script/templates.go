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
    return basic(hand)  # the chart for this table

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
