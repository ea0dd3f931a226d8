# Basic strategy, adapted to five-card Charlie: five cards that have not bust
# win, so a hand of three or four is worth hitting more often.
def play(hand):
    if "hit" in hand.legal and not hand.split and chases(hand):
        return "hit"
    return basic(hand)

def chases(hand):
    cards, total, up = len(hand.cards), hand.total, hand.up
    if cards == 4:
        if hand.soft or total <= 15:
            return True
        return (total == 16 and up not in (4, 5, 6)) or (total == 17 and up in (9, 10, 1))
    if cards == 3:
        if hand.soft:
            return total <= 17 or (total == 18 and up != 7) or (total == 19 and up == 10)
        return total <= 12 or (total == 13 and up in (2, 3))
    return hand.soft and (total == 13 or (total == 14 and up != 6))
