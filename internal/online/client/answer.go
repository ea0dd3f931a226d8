package client

import (
	"cmp"
	"encoding/hex"
	"net/http"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
)

type answer struct {
	Turn   string              `json:"turn"`
	Action string              `json:"action"`
	Amount money.Cents         `json:"amount_cents,omitempty"`
	Sides  []blackjack.SideBet `json:"side_bets,omitempty"`
	Seed   string              `json:"seed,omitempty"`

	opens string // the commitment of the shoe whose first round this bets on, if it does
}

type versioned struct {
	Version int64 `json:"version"`
}

// reply is what came of an answer.
type reply struct {
	answer
	version int64 // from which the view shows the question as answered
	played  bool  // for certain, as it was sent
	err     error
}

// Bet places a bet, with a fresh seed for the shuffle. What comes of it arrives by [Seat.Next].
func (s *Seat) Bet(amount money.Cents) (table.Update, error) {
	v := s.View()
	if !v.Room.MayBet() {
		return table.Update{}, fault.Input("the table is not taking your bet now").WithHint("wait for the next round")
	}
	if s.aces != s.toldAces && s.client.sit(s.id, s.aces) == nil { // else it is tried again with the next bet
		s.toldAces = s.aces
	}
	seed := deck.RandomSeed()
	a := answer{Turn: v.Room.Turn, Action: "bet", Amount: amount, Sides: v.Sides, Seed: hex.EncodeToString(seed[:])}
	if v.Shoe.Left == v.Shoe.Size {
		a.opens = s.shared.Shoe.Commitment
	}
	return table.Update{}, s.send(a)
}

// Act makes a move. What comes of it arrives by [Seat.Next].
func (s *Seat) Act(action blackjack.Action) (table.Update, error) {
	if err := s.Check(action); err != nil {
		return table.Update{}, err
	}
	return table.Update{}, s.send(answer{Turn: s.view.Room.Turn, Action: action.String()})
}

// send tries once, and goes on trying in the background if no reply comes.
func (s *Seat) send(a answer) error {
	r := s.try(a, false)
	if !passing(r.err) {
		return s.settle(r)
	}
	s.sending = true
	go func() {
		for failures := 0; passing(r.err) && s.rest(backOff(failures)); failures++ {
			r = s.try(a, true)
		}
		s.post(message{reply: &r})
	}()
	return nil
}

// try is safe to repeat: the server plays each turn once.
func (s *Seat) try(a answer, again bool) reply {
	after, err := call[versioned](s.ctx, s.client, http.MethodPost, tablePath(s.id)+"/actions", &a)
	if refusalIn(err).Code != "stale_turn" {
		return reply{a, after.Version, err == nil, err}
	}
	after, err = get[versioned](s.ctx, s.client, tablePath(s.id))
	if err == nil && !again {
		err = fault.Input("that came too late: the table had moved on")
	}
	return reply{a, after.Version, false, err}
}

func (s *Seat) settle(r reply) error {
	s.sending, s.answered = false, max(s.answered, r.version)
	if r.played && r.opens == s.audit.commitment {
		s.audit.seed = r.Seed
	}
	return r.err
}

// unfunded is the server's words for [blackjack.ErrFunds].
type unfunded string

func (u unfunded) Error() string { return string(u) }
func (unfunded) Unwrap() error   { return blackjack.ErrFunds }

// Check says why an action is not legal, or returns nil.
func (s *Seat) Check(action blackjack.Action) error {
	switch v, name := s.View(), action.String(); {
	case v.Room.MayBet():
		return fault.Input("%s is %w: no round is in play", action, blackjack.ErrIllegal).WithHint("place a bet first")
	case !v.Open():
		return fault.Input("it is not your turn")
	case slices.Contains(v.Legal, action):
		return nil
	case slices.Contains(s.shared.Unfunded, name):
		return fault.Input("%w", unfunded(cmp.Or(clean(s.shared.Refusals[name]), "your balance does not cover that"))).WithHint("top up first")
	default:
		return fault.Input("%s", cmp.Or(clean(s.shared.Refusals[name]), name+" is not offered now"))
	}
}

// Cost returns the stake that an action would add.
func (s *Seat) Cost(action blackjack.Action) money.Cents {
	if s.shared.Own == nil {
		return 0
	}
	return s.shared.Costs[action.String()]
}

// SetAces changes who values aces, from the next bet.
func (s *Seat) SetAces(mode blackjack.AceMode) { s.aces = mode }

// SetSide stakes a side bet with every bet from now on, or takes it down if stake is 0.
func (s *Seat) SetSide(name string, stake money.Cents) error {
	side := blackjack.SideBet{Name: name, Stake: cmp.Or(stake, s.view.Next.Limits.Min)}
	if err := s.checkSide(side); err != nil {
		return err
	}
	if s.sides = slices.DeleteFunc(s.sides, func(old blackjack.SideBet) bool { return old.Name == name }); stake != 0 {
		s.sides = append(s.sides, side)
	}
	return nil
}

func (s *Seat) checkSide(side blackjack.SideBet) error {
	if offered := s.view.SideBets; !slices.Contains(offered, side.Name) {
		return fault.Input("%q is no side bet of this table", text.Truncate(side.Name, 40)).WithHint("it has %s", cmp.Or(text.List(offered, "and"), "none"))
	}
	if err := table.SideLimits(s.view.Next).Check(side.Stake, side.Stake); err != nil {
		return fault.Input("side bet %s: %w", side.Name, err)
	}
	return nil
}
