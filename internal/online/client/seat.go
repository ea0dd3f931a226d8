package client

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// Seat is a place at a server's table, or a place to watch it from. Its view moves
// on only in [Seat.Next], so an answer always goes to the question that was shown.
// It is for one goroutine.
type Seat struct {
	client  *Client
	id      string
	ctx     context.Context
	cancel  context.CancelFunc
	inbox   chan message
	changed chan struct{}

	shared table.SharedView
	view   table.View
	events []blackjack.Event
	audit  audit
	retry  time.Time
	// No question is open while an answer is being sent, or before the version that shows it.
	sending  bool
	answered int64

	sides          []blackjack.SideBet
	aces, toldAces blackjack.AceMode
	toppedUp       money.Cents // in this sitting, which the server does not count
}

// Sit takes a seat at a table, or goes back to the one that the account has.
func (c *Client) Sit(id string, aces blackjack.AceMode) (*Seat, error) {
	if err := c.sit(id, aces); err != nil {
		return nil, err
	}
	s, err := c.Watch(id)
	if err == nil {
		// The server keeps the old choice while a bet is down.
		if s.aces, s.toldAces = aces, aces; s.view.Room.Placed > 0 {
			s.toldAces = unknownAces
		}
	}
	return s, err
}

const unknownAces = ^blackjack.AceMode(0)

func (c *Client) sit(id string, aces blackjack.AceMode) error {
	_, err := call[struct{}](c.ctx, c, http.MethodPost, tablePath(id)+"/seat", &map[string]string{"aces": aces.String()})
	return err
}

// Watch follows a table without taking a seat.
func (c *Client) Watch(id string) (*Seat, error) {
	s := &Seat{client: c, id: id, inbox: make(chan message, inboxSize), changed: make(chan struct{}, 1)}
	s.ctx, s.cancel = context.WithCancel(c.ctx)
	go s.feed()
	var first message
	select {
	case first = <-s.inbox:
	case <-s.ctx.Done():
		first.err = context.Cause(s.ctx)
	case <-time.After(2 * replyWithin):
		first.err = c.lost(context.DeadlineExceeded)
	}
	if _, err := s.take(first); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Close stops following the table. The seat stays the account's.
func (s *Seat) Close() { s.cancel() }

// Leave gives up the seat. A bet that is down stays, and its hand stands.
func (s *Seat) Leave() error {
	_, err := call[struct{}, struct{}](context.WithoutCancel(s.ctx), s.client, http.MethodDelete, tablePath(s.id)+"/seat", nil)
	return err
}

// Changed receives when [Seat.Next] may have something.
func (s *Seat) Changed() <-chan struct{} { return s.changed }

// Next moves the view on by one update, if one has come. An error is final.
func (s *Seat) Next() (update table.Update, ok bool, err error) {
	select {
	case m := <-s.inbox:
		update, err = s.take(m)
		return update, err == nil, err
	default:
		return update, false, nil
	}
}

func (s *Seat) take(m message) (update table.Update, err error) {
	switch {
	case m.err != nil:
		return update, m.err
	case m.frame != nil:
		return s.advance(m.frame)
	case m.reply != nil:
		if err := s.settle(*m.reply); err != nil {
			update.Notices = []string{"Your move was not played: " + err.Error() + "."}
		}
	default:
		s.retry = m.retry
	}
	return update, nil
}

func (s *Seat) advance(f *frame) (update table.Update, err error) {
	if f.View == nil {
		return update, malformed("a message without a view")
	}
	view, err := translate(*f.View, f.at)
	if err != nil {
		return update, err
	}
	whole := s.continues(f)
	if update.Skipped = !whole; whole {
		if update.Events, update.Skipped, err = rehearse(s.view, view, f.News); err != nil {
			return update, err
		}
	}
	if !s.retry.IsZero() {
		update.Notices = append(update.Notices, "Connected again.")
	}
	for _, news := range f.News {
		for _, notice := range cleanAll(news.Notices) {
			update.Notices = append(update.Notices, table.Address(notice, s.client.name))
		}
	}
	s.audit.follow(f, whole, &update)
	if len(update.Events) > 0 || update.Skipped {
		s.events = update.Events
	}
	if f.first && f.View.Version < s.shared.Version { // the server has lost its past
		s.answered = 0
	}
	s.shared, s.view, s.retry = *f.View, view, time.Time{}
	return update, nil
}

// continues reports whether f has every change since the view.
func (s *Seat) continues(f *frame) bool {
	version := s.shared.Version
	for _, news := range f.News {
		if version++; news.Version != version {
			return false
		}
	}
	return version == f.View.Version && s.shared.ID != ""
}

// View returns the table as of the last update that was taken.
func (s *Seat) View() table.View {
	v := s.view
	v.Sitting.ToppedUp = s.toppedUp
	v.Room.Retry, v.Room.Unfair = s.retry, s.audit.failed
	if v.Room.Seated {
		v.Player = s.client.name
	}
	v.Sides = slices.DeleteFunc(slices.Clone(s.sides), func(side blackjack.SideBet) bool { return s.checkSide(side) != nil })
	if s.sending || s.shared.Version < s.answered {
		v.Legal, v.Room.Turn, v.Room.Answered = nil, "", true
	}
	return v
}

// Events returns those of the last update that had any.
func (s *Seat) Events() []blackjack.Event { return s.events }

// Scoreboard is the server's.
func (s *Seat) Scoreboard() ([]table.Score, error) { return s.client.Scoreboard() }

// Amend changes the table from the next round. Only its host may.
func (s *Seat) Amend(change table.Amendment) error {
	reply, err := call[versioned](s.ctx, s.client, http.MethodPatch, tablePath(s.id), &change)
	s.answered = max(s.answered, reply.Version)
	return mendable(err)
}

// TopUp adds to the balance. It is never sent twice, as it could count twice.
func (s *Seat) TopUp(amount money.Cents) error {
	after, err := call[me](s.ctx, s.client, http.MethodPost, "/me/topup", &map[string]money.Cents{"amount_cents": amount})
	if passing(err) {
		return fault.Input("%w", err).WithHint("look at your balance before you top up again")
	} else if err != nil {
		return err
	}
	s.toppedUp, s.view.Balance = s.toppedUp+amount, after.Balance
	now, _ := get[versioned](s.ctx, s.client, tablePath(s.id)) // without it, what is legal follows a moment later
	s.answered = max(s.answered, now.Version)
	return nil
}

// mendable turns a failure that may pass into one that the game goes on after.
func mendable(err error) error {
	if passing(err) {
		return fault.Input("%w", err).WithHint("try again in a moment")
	}
	return err
}
