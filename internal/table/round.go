package table

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
)

// inPlay is a round, with what it is dealt from and who answers for its bots and scripts.
type inPlay struct {
	*blackjack.Round
	opening history.Opening
	shoe    *shoe
	clerk   *history.Recorder
	bots    company
	events  []blackjack.Event
}

// deal opens the round.
func (h *inPlay) deal(hook blackjack.Hook, seats []blackjack.Seat) (events []blackjack.Event, err error) {
	h.clerk = &history.Recorder{Live: hook}
	h.Round, events, err = h.opening.Hook(h.clerk).Deal(h.opening.Rules, h.shoe, seats...)
	h.witness(events)
	return events, err
}

func (h *inPlay) act(action blackjack.Action) ([]blackjack.Event, error) {
	events, err := h.Act(action)
	h.witness(events)
	return events, err
}

func (h *inPlay) witness(events []blackjack.Event) {
	h.events = append(h.events, events...)
	h.bots.watch(events)
}

// botMove returns the move of the bot that the round waits on, or 0 if it waits on none.
func (h *inPlay) botMove() blackjack.Action {
	if len(h.bots) == 0 || h.Over() {
		return 0
	}
	if b := h.bots.at(h.View().Seat); b != nil {
		return b.act(h.Round, h.opening.Shoe)
	}
	return 0
}

// failures returns the scripts' errors that have not been told yet.
func (h *inPlay) failures() []error {
	errs := slices.Concat(h.clerk.Failures, h.bots.failures())
	h.clerk.Failures = nil
	return errs
}
