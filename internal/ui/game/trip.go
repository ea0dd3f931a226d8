package game

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/sim"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/figures"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const (
	tripTitle lang.Phrase = "Plan a trip"
	// usualTripHours is an evening's play.
	usualTripHours = 4
	// usualTripBets is how many rounds' bets a player is taken to bring, if they have so much.
	usualTripBets = 50
	// changeTripKey leads from the answer back to the questions.
	changeTripKey prompt.Key = 'c'
)

// tripPlan is a trip to the table in hand, with the bet in hand.
type tripPlan struct {
	sim.Trip
	view  table.View
	spots int
	// uneven says that the spots have different stakes, of which Unit is the mean.
	uneven bool
}

func newTripPlan(w wager) tripPlan {
	stakes := w.stakes()
	var total money.Cents
	for _, stake := range stakes {
		total += stake
	}
	p := tripPlan{view: w.View, spots: len(stakes), uneven: slices.Min(stakes) != slices.Max(stakes)}
	mean := total / money.Cents(p.spots)
	p.Unit = max(mean-mean%blackjack.BetStep, w.Next.Limits.Min)
	p.Limits = w.Next.Limits
	p.RoundsPerHour = sim.UsualRoundsPerHour
	p.Hours = usualTripHours
	p.Effort = sim.QuickEffort
	round := p.Unit * money.Cents(p.spots)
	p.Bankroll = min(usualTripBets*round, money.MaxAmount)
	if w.Balance >= round {
		p.Bankroll = min(p.Bankroll, w.Balance)
	}
	return p
}

func keyTrip(_ *game, item *prompt.Item) { item.Key = 'p' }

// planTrip says what happens to an amount that is taken to this table for some hours.
func planTrip(g *game, how call) error {
	plan := newTripPlan(g.sitting.wager())
	if how.rest != "" || g.front.Medium() == Pipe {
		if err := plan.read(how.rest); err != nil {
			return err
		}
		_, err := plan.show(g)
		return err
	}
	for {
		if err := plan.ask(g); err != nil {
			return err
		}
		if again, err := plan.show(g); !again {
			return err
		}
	}
}

// read takes a typed amount, hours and goal, of which the last ones may be left out.
func (p *tripPlan) read(typed string) error {
	takers := []func(string) error{p.takeBankroll, p.takeHours, p.takeGoal}
	answers := strings.Fields(typed)
	if len(answers) > len(takers) {
		return fault.Input("a trip takes an amount, hours and a goal, each without spaces").WithHint("type trip 500 8, or trip 500 8 1000")
	}
	for i, answer := range answers {
		if err := takers[i](answer); err != nil {
			return err
		}
	}
	return nil
}

// ask puts the three questions. Going back from one returns to the one before.
func (p *tripPlan) ask(g *game) error {
	questions := []func() prompt.Field{
		func() prompt.Field {
			lines := append(sentence(words.Info, "%s", p.bets()), words.Say(words.Neutral, "How much do you take with you?"), enterTakes(p.Bankroll.Short()))
			return prompt.Field{Lines: lines, Label: lang.Text("Amount €"), Accept: p.takeBankroll}
		},
		func() prompt.Field {
			lines := append(sentence(words.Neutral, "For how many hours do you play?"), enterTakes(sim.HoursText(p.Hours)))
			return prompt.Field{Lines: lines, Label: lang.Text("Hours "), Accept: p.takeHours}
		},
		func() prompt.Field {
			lines := sentence(words.Neutral, "You start with %s. At what amount would you stop and go home?", p.Bankroll.Short())
			lines = append(lines, words.Say(words.Neutral, "Enter sets no goal."))
			return prompt.Field{Lines: lines, Label: lang.Text("Goal €"), Accept: p.takeGoal}
		},
	}
	for i := 0; i < len(questions); {
		field := questions[i]()
		field.Title = tripTitle.String()
		field.Limit = money.MaxTyped
		switch err := g.ask.fill(field); {
		case err == nil:
			i++
		case errors.Is(err, prompt.ErrBack) && i > 0:
			i--
		default:
			return err
		}
	}
	return nil
}

func enterTakes(usual string) words.Line { return words.Say(words.Neutral, "Enter takes %s.", usual) }

// change takes a changed trip, unless it cannot be played.
func (p *tripPlan) change(bankroll, goal money.Cents) error {
	changed := p.Trip
	changed.Bankroll, changed.Goal = bankroll, goal
	if err := changed.Check(); err != nil {
		return err
	}
	p.Trip = changed
	return nil
}

func (p *tripPlan) takeBankroll(typed string) error {
	if lang.Word("all").Matches(strings.TrimSpace(typed)) {
		return p.change(min(p.view.Balance, money.MaxAmount), 0)
	}
	amount, err := amountOr(typed, p.Bankroll)
	if err != nil {
		return err
	}
	return p.change(amount, 0)
}

func (p *tripPlan) takeHours(typed string) error {
	if strings.TrimSpace(typed) == "" {
		return nil
	}
	hours, err := sim.ParseHours(typed)
	if err == nil {
		p.Hours = hours
	}
	return err
}

func (p *tripPlan) takeGoal(typed string) error {
	answer := strings.TrimSpace(typed)
	if _, declined := lang.Meant(answer, "no", "none"); declined || answer == "" {
		return p.change(p.Bankroll, 0)
	}
	goal, err := money.Parse(typed)
	if err != nil {
		return err
	}
	return p.change(p.Bankroll, goal)
}

// bets says what is bet on the trip.
func (p *tripPlan) bets() string {
	switch {
	case p.uneven:
		return lang.Sprintf("You bet %s, the average of your stakes, on each of %d spots at this table.", p.Unit.Short(), p.spots)
	case p.spots > 1:
		return lang.Sprintf("You bet %s on each of %d spots at this table.", p.Unit.Short(), p.spots)
	}
	return lang.Sprintf("You bet %s a round at this table.", p.Unit.Short())
}

// assumptions says what the answer rests on, and what it leaves out.
func (p *tripPlan) assumptions(report *sim.TripReport) []string {
	notes := []string{p.bets(), lang.Sprintf("You play by the strategy chart, at %d rounds an hour.", p.RoundsPerHour)}
	if len(p.view.Sides) > 0 {
		notes = append(notes, lang.Text("Your side bets are left out."))
	}
	if p.view.Shared() && len(p.view.Next.HouseRules) > 0 {
		notes = append(notes, lang.Text("This table's house rules are left out."))
	}
	if report.Rough() {
		notes = append(notes, lang.Text("So few trips give only rough figures."))
	}
	return notes
}

// play plays the trips. The seed is fixed, so that one question always has one answer.
func (p tripPlan) play(ctx context.Context) (report *sim.TripReport, err error) {
	stuck := make(chan error, 1)
	c := sim.Config{Rules: p.view.Next.Rules, Seats: 1, Spots: p.spots, Seed: 1, Threads: min(runtime.GOMAXPROCS(0), sim.MaxThreads), Stuck: stuck}
	if c.Player.Chart, err = strategy.Cached(c.Rules); err != nil {
		return nil, err
	}
	// A server keeps its scripts to itself, and their names are not files of this machine.
	if names := p.view.Next.HouseRules; len(names) > 0 && !p.view.Shared() {
		house, err := script.LoadHouse(names, nil)
		if err != nil {
			return nil, err
		}
		c.NewHook, c.HouseRules = house.InlineHooks(stuck), names
	}
	return sim.PlayTrips(ctx, c, p.Trip)
}

// show plays the trips in the background, and shows the answer. It reports whether the player wants to ask again.
func (p tripPlan) show(g *game) (again bool, err error) {
	ctx, cancel := context.WithCancel(g.ctx)
	defer cancel()
	ready := make(chan struct{})
	var report *sim.TripReport
	var failure error
	go func() {
		defer close(ready)
		report, failure = p.play(ctx)
	}()
	if g.onScreen() {
		err := g.ask.whileFollowing(ready, func(wake <-chan struct{}) error {
			return g.front.Read(&prompt.Page{Sentences: []string{lang.Text("Playing the trip, again and again…")}, Wake: wake})
		})
		if err != nil && !errors.Is(err, prompt.ErrWoken) {
			return false, err
		}
	}
	<-ready
	if failure != nil {
		return false, harmless(failure)
	}
	page := p.page(report)
	err = g.ask.whileFollowing(nil, func(wake <-chan struct{}) error {
		page.Wake = wake
		return g.front.Read(page)
	})
	return page.Followed == changeTripKey, err
}

func (p *tripPlan) page(report *sim.TripReport) *prompt.Page {
	drawn := figures.Trip{
		TripReport: report, Notes: p.assumptions(report),
		Setting: lang.Sprintf("%s, %s a round", text.Safe(words.Title(p.view.Next.Name)), (p.Unit * money.Cents(p.spots)).Short()),
	}
	shaded := drawn
	shaded.Shaded = true
	return &prompt.Page{
		Sentences: append(report.Sentences(), strings.Join(drawn.Notes, " ")), Draw: drawn.Draw, DrawOutlined: shaded.Draw,
		Links: []prompt.Link{{Key: changeTripKey, Label: lang.Text("change the trip"), Brief: lang.Text("{link}change")}},
	}
}
