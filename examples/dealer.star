# Mimic the dealer: draw to 17, and never double or split.
def play(hand):
    return "hit" if hand.total < 17 else "stand"
