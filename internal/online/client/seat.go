package client

import (
	"cmp"
	"context"
	"encoding/hex"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Seat is a [table.Seat] at a server's table, or a place to watch it from. Its view
// moves on only in [Seat.Next], so an answer always goes to the question that was
// shown. It is for one goroutine.
type Seat struct {
	client *Client
	link   *link

	// sent is the view as the server sent it, and view is what screens get of it.
	sent   wire.View
	view   table.View
	events []blackjack.Event
	audit  audit
	// retry is the time of the next attempt to connect. It is zero while connected.
	retry time.Time
	// No question is open while an answer is being sent, or before the version that shows it.
	sending    bool
	answeredAt int64

	sides table.StandingSides
	aces  blackjack.AceMode
	// serverAces is the choice that the server has.
	serverAces blackjack.AceMode
	// toppedUp is this sitting's sum, which the server does not count.
	toppedUp money.Cents
	// unsure has the key of each top-up that got no reply, by its amount.
	unsure map[money.Cents]string
	// greeting has the notices of the first frame, until [Seat.Next] delivers them.
	greeting []words.Notice
}

var _ table.Seat = (*Seat)(nil)

// unknownAces differs from every choice that a player can make.
const unknownAces = ^blackjack.AceMode(0)

// Sit takes a seat at a table, or goes back to the one that the account has.
func (c *Client) Sit(id string, aces blackjack.AceMode) (*Seat, error) {
	if err := c.sit(id, aces); err != nil {
		return nil, err
	}
	s, err := c.Watch(id)
	if err != nil {
		return nil, err
	}
	s.aces = aces
	s.serverAces = aces
	if s.view.Room.Placed > 0 { // The server keeps the old choice while a bet is down.
		s.serverAces = unknownAces
	}
	return s, nil
}

// Watch follows a table without taking a seat.
func (c *Client) Watch(id string) (*Seat, error) {
	s := &Seat{client: c, link: openLink(c, id), unsure: map[money.Cents]string{}}
	first, err := s.take(s.link.first())
	if err != nil {
		s.Close()
		return nil, err
	}
	// The first frame has signalled a change already, so Next will be called.
	s.greeting = slices.DeleteFunc(first.Notices, func(n words.Notice) bool { return !isOwnReturn(n) })
	return s, nil
}

// Close stops following the table. The seat stays the account's.
func (s *Seat) Close() { s.link.cancel() }

// Leave gives up the seat. A bet that is down stays, and its hand stands.
func (s *Seat) Leave() error {
	_, err := call[wire.View, wire.Empty](context.WithoutCancel(s.link.ctx), s.client, http.MethodDelete, s.link.path("/seat"), nil)
	return err
}

// View returns the table as of the last update that was taken.
func (s *Seat) View() table.View {
	v := s.view
	v.Sitting.ToppedUp = s.toppedUp
	v.Sides = s.sides.Under(s.offer())
	v.Room.Retry = s.retry
	v.Room.Unfair = s.audit.failed
	if v.Room.Seated {
		v.Player = s.client.name
	}
	if s.sending || s.sent.Version < s.answeredAt {
		v.Legal = nil
		v.Room.Turn = ""
		v.Room.Answered = true
	}
	return v
}

// Events returns those of the last update that had any.
func (s *Seat) Events() []blackjack.Event { return s.events }

// Changed receives when [Seat.Next] may have something.
func (s *Seat) Changed() <-chan struct{} { return s.link.changed }

// Next moves the view on by one update, if one has come. An error is final.
func (s *Seat) Next() (update table.Update, ok bool, err error) {
	if len(s.greeting) > 0 {
		update.Notices, s.greeting = s.greeting, nil
		return update, true, nil
	}
	select {
	case m := <-s.link.inbox:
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
	case m.outcome != nil:
		if err := s.settle(*m.outcome); err != nil {
			update.Notices = []words.Notice{{Code: words.NoticeNotPlayed, Text: err.Error()}}
		}
	default:
		s.retry = m.retry
	}
	return update, nil
}

// advance checks a frame, and moves the view on to it.
func (s *Seat) advance(f *frame) (update table.Update, err error) {
	if f.View == nil {
		return update, malformed("a message without a view")
	}
	view, err := translate(*f.View, f.arrived)
	if err != nil {
		return update, err
	}
	whole := f.follows(s.sent)
	update.Skipped = !whole
	if whole {
		if update.Events, update.Skipped, err = checkEvents(s.view, view, f.News); err != nil {
			return update, err
		}
	}
	if !s.retry.IsZero() {
		update.Notices = append(update.Notices, words.Notice{Code: words.NoticeReconnected})
	}
	for _, news := range f.News {
		update.Notices = append(update.Notices, readNotices(news, s.client.name)...)
	}
	update.Notices = sayChangeNotices(update.Notices, s.sent, *f.View)
	if returned(*f.View) > returned(s.sent) && !slices.ContainsFunc(update.Notices, isOwnReturn) {
		update.Notices = append(update.Notices, words.Notice{Code: words.NoticeStakeReturned, Name: s.client.name, Own: true})
	}
	s.audit.follow(f, whole, &update)
	if len(update.Events) > 0 || update.Skipped {
		s.events = update.Events
	}
	if f.first && f.View.Version < s.sent.Version { // The server has lost its past.
		s.answeredAt = 0
	}
	s.sent, s.view = *f.View, view
	s.retry = time.Time{}
	return update, nil
}

// returned is what the player has got back, since their last bet, from rounds that could not go on.
func returned(view wire.View) money.Cents {
	if view.Own == nil {
		return 0
	}
	return view.Returned
}

func isOwnReturn(n words.Notice) bool { return n.Code == words.NoticeStakeReturned && n.Own }

// Bet places a bet, with a fresh seed for the shuffle. What comes of it arrives by [Seat.Next].
func (s *Seat) Bet(stakes ...money.Cents) error {
	if len(stakes) != 1 {
		return table.ErrOneSpot
	}
	v := s.View()
	if !v.MayBet() {
		return fault.Input("the table is not taking your bet now").WithHint("wait for the next round")
	}
	// If the server cannot be told of the aces now, it is tried again with the next bet.
	if s.aces != s.serverAces && s.client.sit(s.link.tableID, s.aces) == nil {
		s.serverAces = s.aces
	}
	seed := s.client.Random()
	a := answer{Answer: wire.Answer{
		Turn: new(v.Room.Turn), Action: wire.BetAction, Amount: stakes[0], Sides: v.Sides, Seed: hex.EncodeToString(seed[:]),
	}}
	if v.Shoe.Left == v.Shoe.Size {
		a.opensShoe = s.sent.Shoe.Commitment
	}
	err := s.send(a)
	if needsOwnReason(err) {
		return cmp.Or(v.Next.Limits.Check(stakes[0], v.Balance), err)
	}
	return err
}

// Act makes a move. What comes of it arrives by [Seat.Next].
func (s *Seat) Act(action blackjack.Action) error {
	if err := s.Check(action); err != nil {
		return err
	}
	return s.send(answer{Answer: wire.Answer{Turn: new(s.view.Room.Turn), Action: action.String()}})
}

// send tries once, and goes on trying in the background if no reply comes.
func (s *Seat) send(a answer) error {
	result := a.try(s.link, false)
	if !temporary(result.err) {
		return s.settle(result)
	}
	s.sending = true
	go result.retry(s.link)
	return nil
}

func (s *Seat) settle(result outcome) error {
	s.sending = false
	s.awaitVersion(result.version)
	if result.played && result.opensShoe == s.audit.commitment {
		s.audit.seed = result.Seed
	}
	return result.err
}

// awaitVersion keeps every question closed until the view has reached a version.
func (s *Seat) awaitVersion(version int64) { s.answeredAt = max(s.answeredAt, version) }

// Check says why an action is not legal, or returns nil.
func (s *Seat) Check(action blackjack.Action) error {
	switch v := s.View(); {
	case v.MayBet():
		return table.NoRoundError(action)
	case !v.Open():
		return fault.Input("it is not your turn")
	case slices.Contains(v.Legal, action):
		return nil
	}
	name := action.String()
	said := clean(s.sent.Refusals[name])
	if s.sent.RefusalCodes[name] == wire.RefusedForFunds || slices.Contains(s.sent.Unfunded, name) {
		return fault.Input("%w", refusedMove{sayWhyNot(action, said, true), blackjack.ErrFunds}).WithHint("top up first")
	}
	return fault.Input("%w", refusedMove{sayWhyNot(action, said, false), blackjack.ErrIllegal})
}

// Cost returns the stake that an action would add.
func (s *Seat) Cost(action blackjack.Action) money.Cents {
	if s.sent.Own == nil {
		return 0
	}
	return s.sent.Costs[action.String()]
}

// SetAces changes who values aces, from the next bet.
func (s *Seat) SetAces(mode blackjack.AceMode) { s.aces = mode }

// SetSide stakes a side bet with every bet from now on, or takes it down if stake is 0.
func (s *Seat) SetSide(name string, stake money.Cents) error {
	return s.sides.Set(s.offer(), name, stake)
}

func (s *Seat) offer() table.Offer { return table.Offer{Table: s.view.Next, SideBets: s.view.SideBets} }

// Scoreboard is this table's, or that of all the server's tables.
func (s *Seat) Scoreboard(allTables bool) ([]wire.Score, error) {
	if allTables {
		return s.client.scoreboard("")
	}
	return s.client.scoreboard("?table=" + url.QueryEscape(s.link.tableID))
}

// Amend changes the table from the next round. Only its host may.
func (s *Seat) Amend(change wire.Amendment) error {
	after, err := call[wire.View](s.link.ctx, s.client, http.MethodPatch, s.link.path(""), &change)
	s.awaitVersion(after.Version)
	if temporary(err) { // The game goes on after bad input.
		return fault.Input("%w", err).WithHint("try again in a moment")
	}
	if needsOwnReason(err) {
		return cmp.Or(checkAmendment(change, s.View().Room.Terms), s.client.checkChoices(change), err)
	}
	return err
}
