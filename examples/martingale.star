# The Martingale: double the bet after a loss, and start again after a win.
# It changes how the results are spread, but not the house edge.
memory = {"units": 1}

def play(hand):
    return basic(hand)

def bet(table):
    if memory["units"] > table.max_bet:  # the table or the balance ends the run
        memory["units"] = 1
    return max(table.min_bet, min(memory["units"], table.max_bet))

def result(net):
    if net < 0:
        memory["units"] *= 2
    elif net > 0:
        memory["units"] = 1
