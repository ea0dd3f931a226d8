# Your first two cards and the dealer's up card make a poker hand. An ace is
# high or low in a straight.

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"]
ORDERS = [(0, 1, 2), (0, 2, 1), (1, 0, 2), (1, 2, 0), (2, 0, 1), (2, 1, 0)]
STRAIGHTS = {(RANKS[i + x], RANKS[i + y], RANKS[i + z]): True for i in range(12) for x, y, z in ORDERS}

def pay(cards, up):
    a, b = cards
    flush = a.suit == b.suit and b.suit == up.suit
    if (a.rank, b.rank, up.rank) in STRAIGHTS:
        return win(9, "Straight flush" if flush else "Straight")
    if a.rank == b.rank and b.rank == up.rank:
        return win(9, "Three of a kind")
    if flush:
        return win(9, "Flush")
