# Your first two cards are a pair. One deck holds no perfect pair.

def pay(cards):
    a, b = cards
    if a.rank != b.rank:
        return None
    if a.suit == b.suit:
        return win(25, "Perfect pair")
    if a.red == b.red:
        return win(12, "Coloured pair")
    return win(6, "Mixed pair")
