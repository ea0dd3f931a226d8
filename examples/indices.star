# A counter that leaves the counting to the table. It follows Hi-Lo, or the
# system and the indices that it is given:
#   twentyone sim --decks 6 --strategy indices.star --count zen --indices i18

def bet(table):
    units = max(1, min(2 * table.true_count, 8))
    return max(table.min_bet, min(units, table.max_bet))

def insure(hand):
    return indexed(hand)

def play(hand):
    return indexed(hand)
