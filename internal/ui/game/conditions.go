package game

import (
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// The functions whose names begin with "when" say why a command cannot be used
// now, or return nil. The others say whether a menu lists it.

func whenSeated(g *game) error {
	if !g.sitting.View().Seated() {
		return fault.Input("you are only watching").WithHint("take a seat from the lobby, with an account")
	}
	return nil
}

func whenNotInTurn(g *game) error {
	if g.sitting.View().Open() {
		return fault.Input("that has to wait: it is your turn")
	}
	return nil
}

func whenBetting(g *game) error {
	switch {
	case canBet(g):
		return nil
	case mayWantFewerSpots(g):
		return fault.Input("your balance does not cover a bet on each spot").WithHint("take fewer, or press t to top up")
	case mayBet(g):
		return fault.Input("your balance does not cover a bet").WithHint("press t to top up")
	case g.sitting.View().Open():
		return whenNotInTurn(g)
	}
	return fault.Input("the table is not taking your bet now")
}

func whenThereIsAHand(g *game) error {
	if !g.sitting.View().Open() {
		return fault.Input("a hint needs a hand to play").WithHint("type bet AMOUNT, or coach review to hear of mistakes")
	}
	return nil
}

func whenNothingIsStaked(g *game) error {
	if g.sitting.hasStakeInRoom() {
		return fault.Input("you have a bet on this table").WithHint("finish the round first")
	}
	return nil
}

// mayBet reports whether the table waits for the player's bet.
func mayBet(g *game) bool { return g.sitting != nil && g.sitting.View().MayBet() }

// canBet is mayBet, with money enough for the smallest bet on each spot and the side bets that go with it.
func canBet(g *game) bool { return mayBet(g) && g.sitting.wager().most() > 0 }

// isBroke reports whether the balance is below the smallest bet.
func isBroke(g *game) bool {
	view := g.sitting.View()
	return view.MayBet() && view.Next.Limits.Most(view.Balance) == 0
}

// isShort reports whether the balance covers a bet, but not on every spot or with its side bets.
func isShort(g *game) bool { return mayBet(g) && !canBet(g) && !isBroke(g) }

func blockedBySides(g *game) bool { return isShort(g) && len(g.sitting.View().Sides) > 0 }

func mayWantMoney(g *game) bool {
	return mayBet(g) || len(g.sitting.worthATopUp()) > 0 || g.sitting.View().Cover().Short > 0
}

func isHost(g *game) bool { return g.sitting.View().Room.Host }

func hasAccount(g *game) bool { return !g.Server.Watch }

func mayRemovePassword(g *game) bool { return whenNotInTurn(g) == nil && hasPassword(g) }
