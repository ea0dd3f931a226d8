package client

import (
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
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
func translate(sent wire.View, arrived time.Time) (table.View, error) {
	terms := cleanTerms(sent.Terms)
	next, err := tableOf(terms)
	if err != nil {
		return table.View{}, malformed(err.Error())
	}
	if sent.Shoe.Commitment == "" {
		return table.View{}, malformed("a shoe without a commitment")
	}
	v := table.View{
		Next: next, SideBets: terms.SideBets, Bots: terms.Bots,
		Name: terms.Table, Rules: next.Rules, HouseRules: terms.HouseRules,
		Shoe:  table.Gauge{Left: sent.Shoe.Left, Size: sent.Shoe.Size},
		Round: sent.Round, Names: cleanAll(sent.Names), Seat: -1,
		Room: table.Room{
			Joined: true, Name: tableName(sent.Summary), Terms: cleanTerms(upcoming(sent)),
			Changes: sayChanges(cleanAll(sent.NextChanges), sent.Terms, upcoming(sent)),
			Playing: sent.Playing, Commitment: clean(sent.Shoe.Commitment),
		},
	}
	if own, ok := ownTerms(v.Room.Terms); ok {
		v.Room.Terms.Description = own.Describe()
	}
	if sent.ClockMs > 0 {
		v.Room.Deadline = arrived.Add(time.Duration(min(sent.ClockMs, time.Hour.Milliseconds())) * time.Millisecond)
	}
	readSeats(&v, sent)
	if v.Start, err = startOf(sent.Shoe); err != nil {
		return v, err
	}
	if err := readOwn(&v, sent.Own); err != nil {
		return v, err
	}
	return v, checkRound(v)
}

func tableOf(terms wire.Terms) (ruleset.Table, error) {
	t := ruleset.Table{
		Name: terms.Table, Limits: blackjack.Limits{Min: terms.MinBet, Max: terms.MaxBet},
		Chips: slices.Sorted(slices.Values(terms.Chips)), HouseRules: terms.HouseRules, SideBets: terms.SideBets,
	}
	if len(terms.Rules) == 0 {
		return t, lang.NewError("a table without rules")
	}
	var err error
	if t.Rules, err = ruleset.FromMap(terms.Rules); err != nil {
		return t, err
	}
	if t.Limits.Min <= 0 || t.Limits.Min > t.Limits.Max || t.Limits.Max > money.MaxAmount {
		return t, lang.Errorf("limits of %d to %d cents", t.Limits.Min, t.Limits.Max)
	}
	return t, nil
}

func startOf(shoe wire.Shoe) (start odds.Shoe, err error) {
	impossible := func(n int) bool { return n < 0 || n > mostShoe }
	if len(shoe.Start) != len(start)-1 || slices.ContainsFunc(shoe.Start, impossible) || impossible(shoe.Size) || shoe.Left < 0 || shoe.Left > shoe.Size {
		return start, malformed("an impossible shoe")
	}
	for i, count := range shoe.Start {
		start[i+1] = float64(count)
	}
	return start, nil
}

func readSeats(v *table.View, sent wire.View) {
	for _, seat := range sent.Seats {
		v.Room.Present = append(v.Room.Present, clean(seat.Name))
		switch {
		case sent.Own != nil && seat.Seat == sent.Seat && !seat.Bot:
			v.Seat = seat.Place
			v.Room.Host = seat.Host
			v.Room.Away = seat.Away
			v.Room.Placed = seat.Bet
		case seat.Waiting && (sent.Playing || !seat.Away):
			v.Room.Waiting = append(v.Room.Waiting, clean(seat.Name))
		}
	}
}

func readOwn(v *table.View, own *wire.Own) error {
	if own == nil {
		return nil
	}
	v.Balance = own.Balance
	if own.LastBet != 0 {
		v.LastBets = []money.Cents{own.LastBet}
	}
	v.Sitting = table.Sitting{Rounds: own.Rounds, Net: own.SittingNet}
	v.Room.Seated = true
	v.Room.Turn = own.Turn
	v.Room.Code = clean(own.Code)
	for _, name := range own.Legal {
		if name == wire.BetAction {
			continue
		}
		var action blackjack.Action
		if err := action.UnmarshalText([]byte(name)); err != nil {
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

// checkEvents returns the events that lead from one view to the next, once a
// narrator has told them without mishap. Of several new rounds, only the last has
// known players, so then all are skipped.
func checkEvents(from, to table.View, news []wire.News) (events []blackjack.Event, skipped bool, err error) {
	// Applying and telling an event take it for granted that it fits its round.
	defer func() {
		if recover() != nil {
			events, err = nil, malformed("an event that does not fit the round")
		}
	}()
	for _, n := range news {
		events = append(events, n.Events...)
	}
	narrator := words.Narrator{Rules: from.Rules, Seat: from.Seat, View: from.Round.Clone()}
	newRounds := 0
	for i, e := range events {
		if startsRound(e) {
			narrator = words.Narrator{Rules: to.Rules, Seat: to.Seat}
			newRounds++
		}
		endsWithoutPlayer := e.Kind == blackjack.EventOver && narrator.Seat >= len(narrator.View.Seats)
		if newRounds > 1 || endsWithoutPlayer && slices.ContainsFunc(events[i:], startsRound) {
			return nil, true, nil
		}
		narrator.Tell(e)
		if err := checkRound(table.View{Round: narrator.View, Seat: -1}); err != nil {
			return nil, false, err
		}
	}
	return events, false, nil
}
