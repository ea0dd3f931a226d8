# A dealer who busts with exactly 22 pushes each hand that is still standing.
# A blackjack has been paid by then.

def settling(hand, dealer):
    if dealer.total == 22 and hand.outcome == "win":
        return push("Dealer 22 pushes")
