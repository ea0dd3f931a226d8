package client

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// No honest table comes near these.
const (
	mostHands = 16
	mostCards = 32
	mostShoe  = 100 * 52
)

// translate checks a server's view, and turns it into the one that screens draw.
func translate(shared table.SharedView, at time.Time) (v table.View, err error) {
	terms := cleanTerms(shared.Terms)
	if v.Next, err = tableOf(terms); err != nil {
		return v, malformed(err.Error())
	}
	v.Name, v.Rules, v.HouseRules, v.SideBets = terms.Table, v.Next.Rules, terms.HouseRules, terms.SideBets
	v.Round, v.Names, v.Seat = shared.Round, cleanAll(shared.Names), -1
	v.Shoe = table.Gauge{Left: shared.Shoe.Left, Size: shared.Shoe.Size}
	v.Room = table.Room{
		Name: clean(shared.Name), Terms: cleanTerms(*cmp.Or(shared.Next, &shared.Terms)),
		Playing: shared.Playing, Commitment: clean(shared.Shoe.Commitment),
	}
	if shared.ClockMs > 0 {
		v.Room.Deadline = at.Add(time.Duration(min(shared.ClockMs, time.Hour.Milliseconds())) * time.Millisecond)
	}
	if shared.Shoe.Commitment == "" {
		return v, malformed("a shoe without a commitment")
	}
	readSeats(&v, shared)
	if v.Start, err = startOf(shared.Shoe); err != nil {
		return v, err
	}
	if err := readOwn(&v, shared.Own); err != nil {
		return v, err
	}
	return v, checkRound(v)
}

func cleanTerms(t table.Terms) table.Terms {
	t.Table, t.Description = clean(t.Table), clean(t.Description)
	t.HouseRules, t.SideBets, t.Bots = cleanAll(t.HouseRules), cleanAll(t.SideBets), cleanAll(t.Bots)
	rules := map[string]string{}
	for name, value := range t.Rules {
		rules[name] = clean(value)
	}
	t.Rules = rules
	return t
}

func tableOf(terms table.Terms) (ruleset.Table, error) {
	t := ruleset.Table{
		Name: terms.Table, Limits: blackjack.Limits{Min: terms.MinBet, Max: terms.MaxBet},
		Chips: slices.Sorted(slices.Values(terms.Chips)), HouseRules: terms.HouseRules, SideBets: terms.SideBets,
	}
	var err error
	if t.Rules, err = ruleset.FromMap(terms.Rules); err != nil {
		return t, err
	}
	if t.Limits.Min <= 0 || t.Limits.Min > t.Limits.Max || t.Limits.Max > money.MaxAmount {
		return t, fmt.Errorf("limits of %d to %d cents", t.Limits.Min, t.Limits.Max)
	}
	return t, nil
}

func startOf(shoe table.ShoeView) (start odds.Shoe, err error) {
	impossible := func(n int) bool { return n < 0 || n > mostShoe }
	if len(shoe.Start) != len(start)-1 || slices.ContainsFunc(shoe.Start, impossible) || impossible(shoe.Size) || shoe.Left < 0 || shoe.Left > shoe.Size {
		return start, malformed("an impossible shoe")
	}
	for i, count := range shoe.Start {
		start[i+1] = float64(count)
	}
	return start, nil
}

func readSeats(v *table.View, shared table.SharedView) {
	for _, seat := range shared.Seats {
		v.Room.Present = append(v.Room.Present, clean(seat.Name))
		switch {
		case shared.Own != nil && seat.Seat == shared.Seat && !seat.Bot:
			v.Seat, v.Room.Host, v.Room.Placed = seat.Place, seat.Host, seat.Bet
		case seat.Waiting && (shared.Playing || !seat.Away):
			v.Room.Waiting = append(v.Room.Waiting, clean(seat.Name))
		}
	}
}

func readOwn(v *table.View, own *table.Own) error {
	if own == nil {
		return nil
	}
	v.Balance, v.LastBet, v.Sitting = own.Balance, own.LastBet, table.Sitting{Rounds: own.Rounds, Net: own.SittingNet}
	v.Room.Seated, v.Room.Turn, v.Room.Code = true, own.Turn, clean(own.Code)
	for _, name := range own.Legal {
		var action blackjack.Action
		if name == "bet" {
			continue
		} else if err := action.UnmarshalText([]byte(name)); err != nil {
			return malformed(err.Error())
		}
		v.Legal = append(v.Legal, action)
	}
	if v.Open() != (v.Room.Playing && own.Turn != "") || own.Balance < 0 {
		return malformed("a question that does not fit the round")
	}
	return nil
}

// checkRound refuses a round that could not be drawn or played.
func checkRound(v table.View) error {
	round := v.Round
	badHand := func(h blackjack.Hand) bool { return len(h.Cards) > mostCards || slices.Contains(h.Cards, deck.Card{}) }
	badSeat := func(s blackjack.SeatView) bool {
		return len(s.Hands) == 0 || len(s.Hands) > mostHands || len(s.Sides) > mostHands || slices.ContainsFunc(s.Hands, badHand)
	}
	switch {
	case len(round.Seats) > blackjack.MaxSeats || len(v.Names) > blackjack.MaxSeats || badHand(round.Dealer) || slices.ContainsFunc(round.Seats, badSeat):
		return malformed("an impossible hand")
	case v.Seat < -1 || v.Seat >= len(round.Seats):
		return malformed("a seat that is not in the round")
	case v.Open() && (round.Seat != v.Seat || round.Hand < 0 || round.Hand >= len(v.Mine().Hands) || len(v.Hand().Cards) < 2 || len(round.Dealer.Cards) == 0):
		return malformed("a question about no hand")
	}
	return nil
}

func startsRound(e blackjack.Event) bool { return e.Kind == blackjack.EventBet && e.Seat == 0 }

// rehearse returns the events that lead from one view to the next, once they have
// been told without mishap. Of several new rounds, only the last has known players,
// so then all are skipped.
func rehearse(from, to table.View, news []table.News) (events []blackjack.Event, skipped bool, err error) {
	// Applying and telling an event take it for granted that it fits its round.
	defer func() {
		if recover() != nil {
			events, err = nil, malformed("an event that does not fit the round")
		}
	}()
	for _, n := range news {
		events = append(events, n.Events...)
	}
	teller, rounds := words.Teller{Rules: from.Rules, Seat: from.Seat, View: from.Round.Clone()}, 0
	for _, e := range events {
		if startsRound(e) {
			if teller, rounds = (words.Teller{Rules: to.Rules, Seat: to.Seat}), rounds+1; rounds > 1 {
				return nil, true, nil
			}
		}
		if e.Kind == blackjack.EventOver && teller.Seat >= len(teller.View.Seats) && slices.ContainsFunc(events[slices.Index(events, e):], startsRound) {
			return nil, true, nil
		}
		teller.Tell(e)
		if err := checkRound(table.View{Round: teller.View, Seat: -1}); err != nil {
			return nil, false, err
		}
	}
	return events, false, nil
}
