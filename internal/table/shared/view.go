package table

import (
	"errors"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/history/report"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// SharedView is a shared table as one person, or someone who only watches, sees
// it. Its JSON fields are a contract.
type SharedView struct {
	Summary
	Version int64 `json:"version"`
	// Playing is false while bets are taken. The last round's cards stay until the next deal.
	Playing bool          `json:"playing"`
	Dealer  report.Dealer `json:"dealer"`
	Seats   []SeatView    `json:"seats"`
	// Round is the same cards for a program that applies events, and Names says who has each of its seats.
	Round blackjack.View `json:"round"`
	Names []string       `json:"names"`
	Shoe  ShoeView       `json:"shoe"`
	// ClockMs is the time left for the bets or the decision, or 0 if no clock runs.
	ClockMs int64  `json:"clock_ms"`
	Next    *Terms `json:"next,omitempty"` // from the next round
	*Own
}

// Summary is a shared table as a list shows it.
type Summary struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Private bool   `json:"private"`
	Closed  bool   `json:"closed,omitempty"`
	People  int    `json:"people"`
	Free    int    `json:"free_seats"` // for people: a bot gives its own up
	Terms   Terms  `json:"terms"`
}

// Terms is a [Setup] as players are told it: scripts by name, never by path.
type Terms struct {
	Table       string            `json:"table"`
	Rules       map[string]string `json:"rules"` // by the names of the flags
	Description string            `json:"description"`
	MinBet      money.Cents       `json:"min_bet_cents"`
	MaxBet      money.Cents       `json:"max_bet_cents"`
	Chips       []money.Cents     `json:"chips_cents"`
	HouseRules  []string          `json:"house_rules"`
	SideBets    []string          `json:"side_bets"`
	Bots        []string          `json:"bots"`
	TurnMs      int64             `json:"turn_ms"`
	BeatMs      int64             `json:"beat_ms"`
}

// SeatView is a person or a bot at the table.
type SeatView struct {
	Seat    int           `json:"seat"`  // from 0; a person keeps theirs
	Place   int           `json:"place"` // their seat in Round and in events, or -1
	Name    string        `json:"name"`
	Bot     bool          `json:"bot"`
	Host    bool          `json:"host"`
	Away    bool          `json:"away"`      // the deal does not wait for their bet
	Waiting bool          `json:"waiting"`   // the table waits on them
	Bet     money.Cents   `json:"bet_cents"` // placed for this round
	Hands   []report.Hand `json:"hands"`
	Net     money.Cents   `json:"net_cents"` // of Hands' round
}

// Score is a scoreboard's row, with both of its ranks.
type Score struct {
	Placing
	SkillRank int `json:"skill_rank"`
}

// ShoeView is what is public of the shoe.
type ShoeView struct {
	Left       int    `json:"left"`
	Size       int    `json:"size"`
	Commitment string `json:"commitment"` // see [Proof]
	// Start counts the aces, twos, … and ten-values that were left when Round was dealt.
	Start []int `json:"start"`
}

// Own is the part of a view that only a seated person gets.
type Own struct {
	Seat    int         `json:"seat"`
	Turn    string      `json:"turn"`  // names the question, or is "" if there is none
	Legal   []string    `json:"legal"` // actions, or "bet"
	Balance money.Cents `json:"balance_cents"`
	LastBet money.Cents `json:"last_bet_cents"`
	// Costs and Refusals are by action: what each adds to the stake, and why a move is not legal.
	Costs      map[string]money.Cents `json:"costs_cents,omitempty"`
	Refusals   map[string]string      `json:"refusals,omitempty"`
	Unfunded   []string               `json:"unfunded,omitempty"` // the moves that only lack money
	Rounds     int                    `json:"sitting_rounds"`
	SittingNet money.Cents            `json:"sitting_net_cents"`
	Code       string                 `json:"code,omitempty"` // of a private table, to pass on
}

func (st staff) describe(s Setup) Terms {
	t := s.Table
	terms := Terms{
		Table: t.Name, Rules: map[string]string{}, Description: s.Describe(), MinBet: t.Limits.Min, MaxBet: t.Limits.Max,
		Chips: append([]money.Cents{}, t.Chips...), Bots: []string{}, TurnMs: s.Turn.Milliseconds(), BeatMs: s.Beat.Milliseconds(),
		HouseRules: append([]string{}, names(st.house.rules)...), SideBets: append([]string{}, names(st.house.sideBets)...),
	}
	for _, option := range ruleset.Options {
		terms.Rules[option.Name] = option.Get(t.Rules)
	}
	for _, b := range st.bots {
		terms.Bots = append(terms.Bots, b.Name)
	}
	return terms
}

func (t *Shared) publicView(waitsOn *person) SharedView {
	v := SharedView{
		Summary: Summary{
			ID: t.id, Name: t.Name, Private: t.Code != "", Closed: t.Closed, People: len(t.Players),
			Free: blackjack.MaxSeats - len(t.Players), Terms: t.terms,
		},
		Version: t.Version, Playing: t.open(), Names: []string{}, Shoe: t.shoeView(),
		Round: blackjack.View{Dealer: blackjack.Hand{Cards: []deck.Card{}}, Seats: []blackjack.SeatView{}},
	}
	if t.Next != nil {
		v.Next = new(t.nextStaff.terms)
	}
	if t.hand != nil {
		v.Round = t.hand.View()
		v.Names = append(v.Names, t.First)
		for _, seat := range t.hand.opening.Others {
			v.Names = append(v.Names, seat.Name)
		}
	}
	v.Dealer, v.Seats = report.NewDealer(v.Round.Dealer), t.seatViews(v.Round, waitsOn)
	v.numberBots()
	return v
}

// numberBots tells bots of one name apart, in the same way in Seats and in Names.
func (v *SharedView) numberBots() {
	dealtTo := slices.Clone(v.Names)
	for place := range dealtTo {
		v.Names[place] = words.Name(dealtTo, place)
	}
	var seated []string
	for i := range v.Seats {
		seat := &v.Seats[i]
		if seated = append(seated, seat.Name); !seat.Bot {
			continue
		}
		if seat.Name = words.Name(seated, i); seat.Place >= 0 {
			v.Names[seat.Place] = seat.Name
		}
	}
}

func (t *Shared) shoeView() ShoeView {
	start := odds.Fresh(t.Setup.Table.Rules.Decks)
	v := ShoeView{Left: int(start.Size()), Size: int(start.Size()), Commitment: t.Shoe.Commitment}
	if t.cards != nil {
		v.Left = t.cards.Left()
	}
	if t.hand != nil {
		start = t.hand.opening.Shoe
	}
	for _, count := range start[1:] {
		v.Start = append(v.Start, int(count))
	}
	return v
}

// seatViews lists the people, and then the bots in the seats that are left, as they are dealt to.
func (t *Shared) seatViews(round blackjack.View, waitsOn *person) []SeatView {
	seats := []SeatView{}
	for _, p := range t.Players {
		seats = append(seats, SeatView{
			Seat: p.Seat, Place: p.place, Name: p.Name, Host: p.ID == t.host(), Away: p.Missed >= awayAfter || p.Leaving,
			Waiting: t.turn(p, waitsOn) != "", Bet: p.Bet,
		})
	}
	bots := t.bots
	if t.open() {
		bots = t.hand.bots
	}
	var free []int
	for seat := range blackjack.MaxSeats {
		if !slices.ContainsFunc(t.Players, func(p *person) bool { return p.Seat == seat }) {
			free = append(free, seat)
		}
	}
	bots = bots[:min(len(bots), len(free))]
	for i, b := range bots {
		seats = append(seats, SeatView{Seat: free[len(free)-len(bots)+i], Place: b.seat, Name: b.Name, Bot: true, Away: b.failed})
	}
	for i := range seats {
		s := &seats[i]
		if s.Hands = []report.Hand{}; s.Place >= 0 && s.Place < len(round.Seats) {
			s.Hands, s.Net = report.NewHands(round.Seats[s.Place].Hands), round.Seats[s.Place].Net
		} else {
			s.Place = -1
		}
	}
	return seats
}

func (t *Shared) ownView(p, waitsOn *person) *Own {
	own := &Own{
		Seat: p.Seat, Turn: t.turn(p, waitsOn), Legal: []string{}, Balance: p.account.Info().Balance, LastBet: p.LastBet,
		Rounds: p.Rounds, SittingNet: p.Net, Code: t.Code,
	}
	if p != waitsOn {
		if own.Turn != "" {
			own.Legal = []string{"bet"}
		}
		return own
	}
	own.Costs, own.Refusals = map[string]money.Cents{}, map[string]string{}
	own.Legal = words.Names(t.hand.Legal())
	for action := blackjack.Hit; action <= blackjack.Insure; action++ {
		name, err := action.String(), t.hand.Check(action)
		unfunded := errors.Is(err, blackjack.ErrFunds)
		if err != nil && action <= blackjack.Surrender {
			own.Refusals[name] = err.Error()
		}
		if unfunded {
			own.Unfunded = append(own.Unfunded, name)
		}
		if cost := t.hand.Cost(action); cost > 0 && (err == nil || unfunded) {
			own.Costs[name] = cost
		}
	}
	return own
}
