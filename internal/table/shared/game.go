package shared

import (
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// game is the play at a table: bets, the deal, moves and the clock. It saves
// nothing and tells nobody. What a change owes to accounts gathers in its state,
// and what it has to tell gathers in news.
type game struct {
	state
	tableID string
	clock   clockwork.Clock
	random  func() deck.Seed
	returns *returns

	// current and next are the state's Setup and Next, ready to run.
	current, next loadedSetup
	// round is the open round, or else the last.
	round *table.Round
	// cards is nil until the shoe's first deal.
	cards *table.Shoe
	// deadline is that of the bets or the decision. It is zero while no clock runs.
	deadline time.Time
	// lastHost is the host as of the last change.
	lastHost *person
	news     news
}

// deciding returns the player whose decision the open round needs, if it is a person's.
func (g *game) deciding() *person {
	if !g.roundOpen() || g.round.Over() {
		return nil
	}
	place := g.round.View().Seat
	if i := slices.IndexFunc(g.Players, func(p *person) bool { return p.Bet > 0 && p.place == place }); i >= 0 {
		return g.Players[i]
	}
	return nil
}

// answer plays a bet or a move, if it answers the question that is open.
func (g *game) answer(id uuid.UUID, a Answer) error {
	p := g.player(id)
	if p == nil {
		return fault.Input("%w", ErrNotSeated).WithHint("sit down first")
	}
	switch turn := g.turn(p, g.deciding()); {
	case p.account == nil:
		return ErrUnsettled
	case a.Turn == "" && turn != "":
		return fault.Input("turn is empty").WithHint("send the turn of the latest view")
	case a.Turn != turn:
		return fault.Input("%w, or was never put to you", ErrStale).WithHint("look at the table again")
	case turn == "":
		return fault.Input("the table is not waiting on you").WithHint("wait for your turn")
	case a.Action == 0 && g.roundOpen():
		return fault.Input("a bet is %w: a round is in play", blackjack.ErrIllegal)
	case a.Action == 0:
		return g.bet(p, a)
	case !g.roundOpen():
		return fault.Input("%s is %w: it is time to bet", a.Action, blackjack.ErrIllegal)
	}
	return g.move(p, a.Action)
}

func (g *game) bet(p *person, a Answer) error {
	if err := wire.CheckSeed(a.Seed); err != nil {
		return err
	}
	funds := p.balance()
	if err := g.current.scripts.Offer(g.Setup.Table).Check([]money.Cents{a.Bet}, a.Sides, funds); err != nil {
		return err
	}
	held := markOf(p.account.Last(g.tableID))
	if held.Staked > 0 || held.Round >= g.Round {
		return ErrUnsettled
	}
	// From this bet on, no copy of the journal that comes back is paid for an earlier round.
	g.Owed = g.Owed.without(p.ID)
	g.returns.forget(p.ID)
	p.Posted = held
	if !g.anyBet() {
		g.startTurn()
	}
	p.Bet, p.Sides, p.Seed = a.Bet, a.Sides, a.Seed
	p.Funds = funds
	p.LastBet = a.Bet
	p.Missed = 0
	p.activeAt = g.clock.Now()
	g.owe(p, -p.stakes(), p.stakes(), "")
	return nil
}

func (g *game) move(p *person, action blackjack.Action) error {
	step := history.Step{Action: action, Funds: g.funds(p)}
	g.round.SetFunds(p.place, step.Funds)
	events, err := g.round.Act(action)
	if err == nil {
		g.record(p.place, step, events)
	}
	return err
}

// record notes a step of the round, and what it does to each person's money.
func (g *game) record(place int, step history.Step, events []blackjack.Event) {
	g.round.Describe(&step, events)
	g.Steps = append(g.Steps, seatStep{Place: place, Note: step.Note(), step: step})
	g.news.events = append(g.news.events, events...)
	g.stopClock()
	seats := g.round.View().Seats
	for _, p := range g.Players {
		if p.Bet == 0 {
			continue
		}
		change := table.BalanceChange(p.place, events)
		if len(g.Steps) == 1 {
			change += p.stakes() // They left the balance when they were placed.
		}
		if change != 0 {
			g.owe(p, change, seats[p.place].Staked, "")
		}
	}
}

// playOn does all that needs no person's answer.
func (g *game) playOn() error {
	if g.ShoeDoubted && !g.roundOpen() {
		g.replaceShoe()
	}
	if !g.roundOpen() && g.anyBet() && !slices.ContainsFunc(g.Players, g.awaitsBet) {
		if err := g.deal(); err != nil {
			return err
		}
	}
	for g.roundOpen() && !g.round.Over() {
		if waits, err := g.playForced(); waits || err != nil {
			return err
		}
	}
	if g.roundOpen() {
		g.finishRound()
	}
	if g.Next != nil && !g.anyBet() {
		if g.Next.Table.Rules != g.Setup.Table.Rules {
			g.retireShoe()
		}
		g.Setup, g.current = *g.Next, g.next
		g.Next = nil
	}
	return nil
}

// awaitsBet reports whether the deal should wait for p's bet.
func (g *game) awaitsBet(p *person) bool {
	return p.Bet == 0 && !p.away() && !g.isOut(p.ID) && g.clock.Now().Before(g.deadline) && g.Setup.Table.Limits.Most(p.balance()) > 0
}

// awaitsMove reports whether the round should wait for p's decision. It waits for
// an account that is out of reach only if that holds up nobody.
func (g *game) awaitsMove(p *person) bool {
	if p.Leaving || g.isOut(p.ID) {
		return false
	}
	return p.account != nil || !slices.ContainsFunc(g.Players, func(other *person) bool { return other.account != nil })
}

// playForced makes the next move if it is a bot's, or a person's who has no choice or has left.
func (g *game) playForced() (waits bool, err error) {
	p := g.deciding()
	if p == nil {
		place := g.round.View().Seat
		action := g.round.BotMove()
		events, err := g.round.Act(action)
		g.record(place, history.Step{Action: action}, events)
		return false, err
	}
	g.round.SetFunds(p.place, g.funds(p))
	legal := g.round.Legal()
	if len(legal) > 1 && g.awaitsMove(p) {
		return true, nil
	}
	if legal[0] == blackjack.Decline && p.account != nil {
		g.news.announce(words.Notice{Code: words.NoticeCannotInsure, Name: p.Name})
	}
	return false, g.move(p, table.PassiveAction(legal))
}

func (g *game) deal() error {
	if g.cards == nil {
		if err := g.shuffle(); err != nil {
			return err
		}
	}
	scripts := g.current.scripts
	everyone := history.Opening{
		Table: g.Setup.Table.Name, Rules: g.Setup.Table.Rules, Shoe: g.cards.Unseen(),
		HouseRules: scripts.HouseRules, SideBets: scripts.SideBets, Others: g.dealPeopleIn(),
	}
	// A bot sits out if someone took its seat after the first bet.
	bots := g.current.bots.Bet(g.cards.Unseen(), len(everyone.Others), g.freeSeats())
	everyone.Others = append(everyone.Others, bots...)
	g.First = everyone.Others[0].Name
	opening := openingFrom(everyone, 0)
	g.round = &table.Round{Opening: opening, Shoe: g.cards, Bots: g.current.bots}
	events, err := g.round.Deal(scripts.Hook, opening.Seats(history.UnlimitedFunds))
	if err == nil {
		g.record(0, history.Step{Opening: opening}, events)
	}
	return err
}

// dealPeopleIn gives each person who has bet a place in the round, and returns their parts.
func (g *game) dealPeopleIn() (parts []history.OtherSeat) {
	for _, p := range g.Players {
		if p.Bet > 0 {
			p.place = len(parts)
			parts = append(parts, history.OtherSeat{Name: p.Name, Bet: p.Bet, Aces: p.Aces, Sides: p.Sides})
			continue
		}
		p.place = -1
		p.Missed++
		if p.Missed <= awayAfter && !p.Leaving && !g.isOut(p.ID) {
			g.news.announce(words.Notice{Code: words.NoticeSatOut, Name: p.Name})
		}
	}
	return parts
}

// finishRound gives each person's journal the whole round, as they played it,
// and clears the table.
func (g *game) finishRound() {
	seats := g.round.View().Seats
	everyone := openingOfEveryone(g.round.Opening, g.First)
	for _, p := range g.Players {
		if p.Bet == 0 {
			continue
		}
		seat := seats[p.place]
		g.owe(p, 0, 0, roundNote(p, everyone, g.Steps, seat))
		p.clearBet()
		if p.account == nil || g.isOut(p.ID) {
			continue
		}
		g.news.finished = append(g.news.finished, Result{Account: p.ID, Table: g.tableID, Sitting: p.Since, Round: g.Round, Net: seat.Net})
		p.Rounds++
		p.Net += seat.Net
	}
	g.nextRound(g.Round + 1)
	g.stopClock()

	g.cards.EndRound()
	g.Shoe.Dealt = g.cards.Size() - g.cards.Left()
	if g.cards.Refilled() {
		g.Shoe.Dealt = g.cards.Size()
		g.news.announce(words.Notice{Code: words.NoticeRefilled})
	}
	if g.cards.ShuffleDue() || g.ShoeDoubted {
		g.retireShoe()
	}
}

// resume builds the shoe of a state that was read from the log, and plays its
// open round again.
func (g *game) resume(dataDir string) error {
	if err := g.checkRound(); err != nil {
		return err
	}
	if g.Shoe.Decks > 0 {
		if err := g.buildShoe(); err != nil {
			return err
		}
	}
	if !g.roundOpen() {
		return nil
	}
	stored, err := parseSteps(g.Steps)
	if err != nil {
		return err
	}
	people := 0
	for _, p := range g.Players {
		if p.Bet > 0 {
			p.place = people
			people++
		}
	}
	if g.round, err = table.Resume(dataDir, stored, g.cards, people); err != nil {
		return fault.New("table %s cannot resume its round: %w", g.tableID, err)
	}
	return nil
}

// clearTable takes away the cards of a round that was called off, and its shoe.
// That gets no proof, as the log may not know all that it dealt.
func (g *game) clearTable() {
	g.round = nil
	g.replaceShoe()
	g.stopClock()
	g.Version++ // The gap tells followers that the cards did not go by play.
}

// dropSpareBots lets go, from the next round, of the bots whose seats people need.
func (g *game) dropSpareBots() {
	setup, loaded := g.Setup, g.current
	if g.Next != nil {
		setup, loaded = *g.Next, g.next
	}
	room := g.freeSeats()
	if len(setup.Bots) <= room {
		return
	}
	for i := room; i < len(loaded.bots); i++ {
		g.news.announce(words.Notice{Code: words.NoticeBotLeft, Name: words.Name(loaded.terms.Bots, i)})
	}
	setup.Bots = slices.Clip(setup.Bots[:room])
	loaded.bots = slices.Clip(loaded.bots[:room])
	g.Next, g.next = &setup, loaded.describing(setup)
}

// endChange starts the clock of a new question, and returns what the change brought.
func (g *game) endChange() news {
	if g.round != nil {
		g.news.failures = append(g.news.failures, g.round.TakeFailures()...)
	}
	if len(g.news.failures) > 0 {
		g.news.announce(words.Notice{Code: words.NoticeScriptFailed})
	}
	if g.anyBet() && g.deadline.IsZero() {
		// A question's time starts once screens have had time to deal its cards.
		g.startTurn()
		g.deadline = g.deadline.Add(time.Duration(g.news.cardsDealt()) * g.Setup.Beat)
	}
	happened := g.news
	g.news = news{}
	return happened
}
