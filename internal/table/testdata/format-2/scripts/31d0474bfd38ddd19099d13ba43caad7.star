# Five cards that have not bust win even money, but not after a split, nor
# against a blackjack.

def is_charlie(hand):
    return len(hand.cards) >= 5 and hand.total <= 21 and not hand.split

def drawn(hand, dealer):
    if is_charlie(hand):
        return stand("Five-card Charlie")

# It is paid only now, as a dealer with no hole card may yet draw a blackjack.
def settling(hand, dealer):
    if is_charlie(hand) and not dealer.blackjack:
        return win(1, "Five-card Charlie")
