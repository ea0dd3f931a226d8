# A hand of three sevens wins 3:2 on its whole stake, unless the dealer has a
# blackjack.

def settling(hand, dealer):
    if [card.value for card in hand.cards] == [7, 7, 7] and not dealer.blackjack:
        return win("3:2", "Three sevens pay 3:2")
