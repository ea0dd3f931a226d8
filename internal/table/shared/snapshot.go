package shared

import (
	"crypto/subtle"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/history/report"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// snapshot is what readers may know of a game at one version. It never changes.
type snapshot struct {
	public      wire.View
	own         map[uuid.UUID]*wire.Own
	deadline    time.Time
	creator     uuid.UUID
	openedAfter int
	code        string
	proofs      []wire.Proof
}

func newSnapshot(g *game) *snapshot {
	deciding := g.deciding()
	s := &snapshot{
		public: publicView(g, deciding), own: map[uuid.UUID]*wire.Own{},
		deadline: g.deadline, creator: g.Host, code: g.Code, proofs: slices.Clone(g.Retired),
		openedAfter: g.OpenedAfter,
	}
	for _, p := range g.Players {
		s.own[p.ID] = ownView(g, p, deciding)
	}
	return s
}

// paused returns the snapshot of the next version, in which the table asks nothing of anyone.
func (s *snapshot) paused() *snapshot {
	next := *s
	next.public.Version++
	next.public.Paused = true
	next.deadline = time.Time{}
	next.own = map[uuid.UUID]*wire.Own{}
	for id, own := range s.own {
		silent := *own
		silent.Turn, silent.Legal = "", []string{}
		next.own[id] = &silent
	}
	return &next
}

// leavesIdle reports whether an account has a seat at a table in play, and is asked nothing.
func (s *snapshot) leavesIdle(id uuid.UUID) bool {
	own := s.own[id]
	return own != nil && own.Turn == "" && !s.public.Paused && !s.public.Closed
}

func (s *snapshot) admits(id uuid.UUID, code string) bool {
	isCreator := id != uuid.Nil && id == s.creator
	return s.code == "" || s.own[id] != nil || isCreator || subtle.ConstantTimeCompare([]byte(code), []byte(s.code)) == 1
}

func publicView(g *game, deciding *person) wire.View {
	v := wire.View{
		Summary: wire.Summary{
			ID: g.tableID, Name: g.Name, Private: g.Code != "", Closed: g.Closed,
			People: len(g.Players), Free: g.freeSeats(), Terms: g.current.terms,
		},
		Version: g.Version, Playing: g.roundOpen(), Names: []string{}, Shoe: shoeView(g),
		Round: blackjack.View{Dealer: blackjack.Hand{Cards: []deck.Card{}}, Seats: []blackjack.SeatView{}},
	}
	if g.Next != nil {
		v.Next = new(g.next.terms)
		v.NextChanges = g.Next.changesFrom(g.Setup, g.next.terms.Bots)
	}
	if g.round != nil {
		v.Round = g.round.View()
		v.Names = append(v.Names, g.First)
		for _, seat := range g.round.Opening.Others {
			v.Names = append(v.Names, seat.Name)
		}
		for _, p := range g.Players {
			if p.place >= 0 && p.place < len(v.Names) {
				v.Names[p.place] = p.Name // The account may have been renamed since the deal.
			}
		}
	}
	v.Dealer = report.NewDealer(v.Round.Dealer)
	v.Seats = append(peopleSeats(g, deciding), botSeats(g)...)
	showHands(v.Seats, v.Round)
	numberBots(&v)
	return v
}

func shoeView(g *game) wire.Shoe {
	start := odds.Fresh(g.Setup.Table.Rules.Decks)
	v := wire.Shoe{Left: int(start.Size()), Size: int(start.Size()), Commitment: g.Shoe.Commitment}
	if g.cards != nil {
		v.Left = g.cards.Left()
	}
	if g.round != nil {
		start = g.round.Opening.Shoe
	}
	for _, count := range start[1:] {
		v.Start = append(v.Start, int(count))
	}
	return v
}

func peopleSeats(g *game, deciding *person) []wire.Seat {
	seats := make([]wire.Seat, 0, blackjack.MaxSeats)
	host := g.host()
	for _, p := range g.Players {
		seats = append(seats, wire.Seat{
			Seat: p.Seat, Place: p.place, Name: p.Name, Host: p == host, Away: p.away(),
			Waiting: g.turn(p, deciding) != "", Bet: p.Bet, Sides: slices.Clone(p.Sides),
		})
	}
	return seats
}

// botSeats puts the bots in the last of the seats that are free, as they are dealt to.
func botSeats(g *game) (seats []wire.Seat) {
	bots := g.current.bots
	if g.roundOpen() {
		bots = g.round.Bots
	}
	var free []int
	for seat := range blackjack.MaxSeats {
		if !slices.ContainsFunc(g.Players, func(p *person) bool { return p.Seat == seat }) {
			free = append(free, seat)
		}
	}
	bots = bots[:min(len(bots), len(free))]
	free = free[len(free)-len(bots):]
	places := botPlaces(bots, g.round)
	for i, b := range bots {
		seats = append(seats, wire.Seat{Seat: free[i], Place: places[i], Name: b.Name, Bot: true, Away: b.Failed()})
	}
	return seats
}

// botPlaces returns each bot's place in a round, or -1. One that was loaded since the
// deal, by a restart or a change of the table, has the place of its namesake.
func botPlaces(bots table.Bots, round *table.Round) (places []int) {
	var unclaimed table.Bots
	if round != nil {
		unclaimed = slices.Clone(round.Bots)
	}
	for _, b := range bots {
		place := -1
		if i := slices.IndexFunc(unclaimed, func(dealt *table.Bot) bool { return dealt.Name == b.Name }); i >= 0 {
			place = unclaimed[i].Seat
			unclaimed = slices.Delete(unclaimed, i, i+1)
		}
		places = append(places, place)
	}
	return places
}

// showHands gives each seat its part of a round.
func showHands(seats []wire.Seat, round blackjack.View) {
	for i := range seats {
		seat := &seats[i]
		if seat.Place < 0 || seat.Place >= len(round.Seats) {
			seat.Place = -1
			seat.Hands = []report.Hand{}
			continue
		}
		seat.Hands = report.NewHands(round.Seats[seat.Place].Hands)
		seat.Net = round.Seats[seat.Place].Net
	}
}

// numberBots tells bots of one name apart, in the same way in Seats and in Names.
func numberBots(v *wire.View) {
	dealtTo := slices.Clone(v.Names)
	for place := range dealtTo {
		v.Names[place] = words.Name(dealtTo, place)
	}
	var seated []string
	for i := range v.Seats {
		seat := &v.Seats[i]
		seated = append(seated, seat.Name)
		if !seat.Bot {
			continue
		}
		seat.Name = words.Name(seated, i)
		if seat.Place >= 0 {
			v.Names[seat.Place] = seat.Name
		}
	}
}

func ownView(g *game, p, deciding *person) *wire.Own {
	own := &wire.Own{
		Seat: p.Seat, Turn: g.turn(p, deciding), Legal: []string{}, Balance: p.balance(), LastBet: p.LastBet,
		Rounds: p.Rounds, SittingNet: p.Net, Code: g.Code, Returned: g.returns.to(p.ID),
	}
	switch {
	case p == deciding:
		showChoices(own, g.round.Round)
	case own.Turn != "":
		own.Legal = []string{wire.BetAction}
	}
	return own
}

// showChoices says which actions a round allows, what they cost, and why it refuses a move.
func showChoices(own *wire.Own, round *blackjack.Round) {
	own.Legal = words.Names(round.Legal())
	own.Costs = map[string]money.Cents{}
	own.Refusals = map[string]string{}
	own.RefusalCodes = map[string]wire.RefusalCode{}
	for action := blackjack.Hit; action <= blackjack.Insure; action++ {
		name := action.String()
		err := round.Check(action)
		unfunded := errors.Is(err, blackjack.ErrFunds)
		code := wire.RefusedByRules
		if unfunded {
			code = wire.RefusedForFunds
			own.Unfunded = append(own.Unfunded, name)
		}
		if err != nil && action <= blackjack.Surrender {
			own.Refusals[name] = err.Error()
			own.RefusalCodes[name] = code
		}
		if cost := round.Cost(action); cost > 0 && (err == nil || unfunded) {
			own.Costs[name] = cost
		}
	}
}
