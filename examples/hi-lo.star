# A Hi-Lo counter that keeps its own count. table.running_count and
# table.true_count hold Hi-Lo already: change TAGS to try another system.
TAGS = {1: -1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0, 10: -1}

# The true count from which to stand on a hard (total, up card).
STAND_FROM = {(16, 10): 0, (15, 10): 4, (12, 3): 2, (12, 2): 3}

memory = {"count": 0}

def seen(card):
    memory["count"] += TAGS[card.value]

def shuffled():
    memory["count"] = 0

def true_count():
    return memory["count"] * 52 // max(table.cards_left, 13)

def bet(table):
    units = max(1, min(2 * true_count(), 8))
    return max(table.min_bet, min(units, table.max_bet))

def insure(hand):
    return true_count() >= 3

def play(hand):
    move = basic(hand)
    if move == "hit" and not hand.soft:
        index = STAND_FROM.get((hand.total, hand.up))
        if index != None and true_count() >= index:
            return "stand"
    return move
