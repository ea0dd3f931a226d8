# Your first two cards make 20. This is pay table A of
# https://wizardofodds.com/games/blackjack/side-bets/lucky-ladies

def pay(cards):
    a, b = cards
    if sorted([a.value, b.value]) not in ([10, 10], [1, 9]):
        return None
    if a.suit != b.suit:
        return win(4, "Any 20")
    if a.rank != b.rank:
        return win(9, "Suited 20")
    if a.rank == "Q" and a.suit == "h":
        return wait()
    return win(19, "Matched 20")

def pay_dealer(dealer, note):
    if dealer.blackjack:
        return win(1000, "Queens of hearts, dealer blackjack")
    return win(125, "Queens of hearts")
