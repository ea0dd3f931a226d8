package script

import (
	"context"
	"fmt"
	"math"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/script/sandbox"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// NewBot starts a bot, with a memory of its own.
func NewBot(ctx context.Context, s Source, rules blackjack.Rules, seed uint64) (strategy.Bot, error) {
	if s.Text == "" {
		return strategy.NewLevel(ctx, s.Name, rules, seed)
	}
	b, err := newScriptBot(s, rules, seed)
	if err != nil {
		return nil, err
	}
	return b, nil
}

// scriptBot is a strategy script in a seat. The functions that it leaves out are nil.
type scriptBot struct {
	program *sandbox.Program
	table   tableValue
	// args is reused for every call, which saves an allocation.
	args     [1]starlark.Value
	roundNet money.Cents

	play, bet, insure, seen, shuffled, result *starlark.Function
}

var strategyEntries = []string{"play", "bet", "insure", "seen", "shuffled", "result"}

func newScriptBot(s Source, rules blackjack.Rules, seed uint64) (*scriptBot, error) {
	b := &scriptBot{table: newTableValue(rules)}
	b.table.counting = s.counting
	p, err := compileStrategy(s, strategyNames(&b.table, seed))
	if err != nil {
		return nil, explainWrongKind(s, KindStrategy, err)
	}
	b.program = p
	b.play = p.Function("play")
	b.bet = p.Function("bet")
	b.insure = p.Function("insure")
	b.seen = p.Function("seen")
	b.shuffled = p.Function("shuffled")
	b.result = p.Function("result")
	return b, nil
}

func compileStrategy(s Source, given starlark.StringDict) (*sandbox.Program, error) {
	p, err := compile(s, given)
	if err != nil {
		return nil, err
	}
	if err := p.CheckEntries(strategyEntries...); err != nil {
		return nil, err
	}
	if !p.Has("play") {
		return nil, p.ErrorAt(syntax.Position{}, "a strategy needs a function play", "add `def play(hand):`, which returns a move")
	}
	return p, checkParameters(p)
}

// checkParameters refuses a function that could not be called as the game calls it.
func checkParameters(p *sandbox.Program) error {
	parameters := map[string][]string{"play": {"hand"}, "bet": {"table"}, "insure": {"hand"}, "seen": {"card"}, "result": {"net"}}
	for _, name := range strategyEntries {
		fn := p.Function(name)
		given := len(parameters[name])
		if fn == nil || fn.HasVarargs() || fn.HasKwargs() {
			continue
		}
		if fn.NumParams() < given || (fn.NumParams() > given && fn.ParamDefault(given) == nil) {
			return p.ErrorAt(fn.Position(), name+" has the wrong parameters", "write `"+entry{name: name, params: parameters[name]}.signature()+"`")
		}
	}
	return nil
}

func (b *scriptBot) ask(fn *starlark.Function, about sandbox.Subject, arg starlark.Value) (starlark.Value, error) {
	if err := b.program.Busy(); err != nil {
		return nil, err
	}
	b.args[0] = arg
	return b.program.Call(fn, about, b.args[:])
}

// show brings the script's table up to date, unless an abandoned call may still read it.
func (b *scriptBot) show(sight *strategy.Sight) error {
	if err := b.program.Busy(); err != nil {
		return err
	}
	b.table.sight = *sight
	return nil
}

func (b *scriptBot) Bet(sight *strategy.Sight) (money.Cents, error) {
	if err := b.show(sight); err != nil {
		return 0, err
	}
	most := sight.Limits.Most(sight.Balance)
	if b.bet == nil || most == 0 {
		return min(max(sight.Unit, sight.Limits.Min), most), nil
	}
	answer, err := b.ask(b.bet, nil, &b.table)
	if err != nil {
		return 0, err
	}
	units, ok := starlark.AsFloat(answer)
	if !ok || math.IsNaN(units) || units < 0 {
		return 0, b.program.BadReturn("bet", nil, answer, "which is not a number of units", "return a number above 0, or 0 to sit out")
	}
	cents := math.Round(units*float64(sight.Unit)/float64(blackjack.BetStep)) * float64(blackjack.BetStep)
	if units != 0 && (cents < float64(sight.Limits.Min) || cents > float64(most)) {
		problem := fmt.Sprintf("but the table and the balance allow %s to %s units", inUnits(sight.Limits.Min, sight.Unit), inUnits(most, sight.Unit))
		return 0, b.program.BadReturn("bet", nil, answer, problem, "return max(table.min_bet, min(units, table.max_bet))")
	}
	return money.Cents(cents), nil
}

func (b *scriptBot) Act(turn *strategy.Turn) (blackjack.Action, error) {
	if err := b.show(&turn.Sight); err != nil {
		return 0, err
	}
	for _, action := range turn.Legal {
		if action == blackjack.AceEleven {
			return action, nil
		}
		if action == blackjack.Insure || action == blackjack.EvenMoney {
			return b.answerOffer(turn, action)
		}
	}
	if len(turn.Legal) == 1 {
		return turn.Legal[0], nil
	}
	hand := newTurnValue(turn)
	answer, err := b.ask(b.play, hand.about, hand)
	if err != nil {
		return 0, err
	}
	action := actionOf(answer)
	switch {
	case hand.may(action):
		return action, nil
	case action != 0 && hand.may(blackjack.Decline): // This declines an early surrender. The move is asked for again.
		return blackjack.Decline, nil
	case action == blackjack.Hit && hand.split && hand.cards[0].Rank == deck.Ace && !turn.Rules.HitSplitAces:
		return blackjack.Stand, nil
	}
	return 0, b.badMove(hand, answer)
}

// actionOf returns the answer of play that a value names, or 0.
func actionOf(v starlark.Value) blackjack.Action {
	if name, ok := v.(starlark.String); ok {
		for _, action := range [...]blackjack.Action{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender, blackjack.Decline} {
			if actionNames[action] == name {
				return action
			}
		}
		// The loop above spares a simulation this slower reading.
		if action, err := notation.ParseMove(string(name)); err == nil && (action <= blackjack.Surrender || action == blackjack.Decline) {
			return action
		}
	}
	return 0
}

func (b *scriptBot) badMove(hand *turnValue, answer starlark.Value) error {
	var legal []string
	for _, action := range hand.legal {
		legal = append(legal, action.String())
	}
	problem := "which is not a move"
	hint := "return one of hand.legal, here " + text.List(legal, "or")
	if actionOf(answer) != 0 {
		problem = "which is not legal"
		rules := b.table.sight.Rules
		switch surrenders := actionOf(answer) == blackjack.Surrender; {
		case surrenders && rules.Surrender == blackjack.SurrenderNone:
			hint = "this table has no surrender: look in hand.legal first, or add --surrender late"
		case surrenders && !rules.MaySurrender(blackjack.Value(hand.up)):
			hint = "this table has no surrender against an ace: look in hand.legal first"
		}
	} else if typed, ok := answer.(starlark.String); ok && len(typed) < sandbox.QuoteWidth {
		if near := sandbox.DidYouMean(string(typed), append(legal, "hit", "double", "split", "surrender")); near != "" {
			hint = near
		}
	}
	return b.program.BadReturn("play", hand.about, answer, problem, hint)
}

func (b *scriptBot) answerOffer(turn *strategy.Turn, offer blackjack.Action) (blackjack.Action, error) {
	if b.insure == nil {
		return blackjack.Decline, nil
	}
	hand := newTurnValue(turn)
	switch answer, err := b.ask(b.insure, hand.about, hand); {
	case err != nil:
		return 0, err
	case answer == starlark.True:
		return offer, nil
	case answer == starlark.False:
		return blackjack.Decline, nil
	default:
		return 0, b.program.BadReturn("insure", hand.about, answer, "which is not True or False", "return True to insure, and False to decline")
	}
}

func (b *scriptBot) Watch(events []blackjack.Event, seat int) (err error) {
	if b.seen == nil && b.result == nil {
		return nil
	}
	for i := 0; i < len(events) && err == nil; i++ {
		switch e := &events[i]; {
		case b.seen != nil && (e.Kind == blackjack.EventCard || e.Kind == blackjack.EventReveal):
			_, err = b.ask(b.seen, func() string { return "the card " + e.Card.String() }, newCard(e.Card))
		case b.result == nil || seat < 0:
		case e.Kind == blackjack.EventOver:
			net := inUnits(b.roundNet, b.table.sight.Unit)
			b.roundNet = 0
			_, err = b.ask(b.result, func() string { return "a net of " + net.String() }, net)
		case e.Seat >= seat && e.Seat <= seat+b.table.sight.ExtraSpots:
			b.roundNet += e.Change
		}
	}
	return err
}

func (b *scriptBot) Shuffled() error {
	if b.shuffled == nil {
		return nil
	}
	_, err := b.program.Call(b.shuffled, nil, nil)
	return err
}
