package game

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const usualTopUp = 500 * money.Euro

// amountOr reads a typed amount. If usual is not 0, nothing at all means that much.
func amountOr(typed string, usual money.Cents) (money.Cents, error) {
	if strings.TrimSpace(typed) == "" && usual > 0 {
		return usual, nil
	}
	return money.Parse(typed)
}

// transfer is money going into an account or out of it.
type transfer struct {
	title    lang.Phrase
	question []words.Line
	// check asks whether to go ahead, and done is the reply. Each is a format for the amount.
	check, done lang.Phrase
	usual       money.Cents
	// all, if not 0, is what the word "all" means.
	all money.Cents
	// sign is +1 for money going in, and -1 for money going out.
	sign money.Cents
	move func(money.Cents) error
}

func topUp(g *game, how call) error {
	return transfer{
		title: "Top up", check: "Top up %s?", done: "Topped up %s.", usual: usualTopUp, sign: +1, move: g.sitting.TopUp,
		question: sentence(words.Neutral, "How much play money? Enter takes %s.", usualTopUp.Short()),
	}.run(g, how)
}

func withdraw(g *game, how call) error {
	balance := g.sitting.View().Balance
	if balance == 0 {
		return fault.Input("there is nothing to withdraw")
	}
	return transfer{
		title: "Withdraw", check: "Withdraw %s?", done: "Withdrew %s.", usual: balance, all: balance, sign: -1, move: g.sitting.own.Withdraw,
		question: sentence(words.Neutral, "How much of your %s? Enter takes it all.", balance),
	}.run(g, how)
}

// run moves the amount that was typed. Or it asks for one, and shows the new balance before it is confirmed.
func (t transfer) run(g *game, how call) error {
	if how.typed {
		amount, err := t.read(how.rest, 0)
		if err == nil {
			_, err = t.outcome(g, amount)
		}
		if err != nil {
			return err
		}
		return t.carryOut(g, amount)
	}
	field := prompt.Field{Title: t.title.String(), Lines: t.question, Label: lang.Text("Amount €"), Limit: money.MaxTyped}
	field.Preview = func(typed string) words.Line {
		amount, err := t.read(typed, t.usual)
		if err != nil {
			return words.Line{}
		}
		outcome, _ := t.outcome(g, amount)
		return outcome
	}
	field.Accept = func(typed string) error {
		amount, err := t.read(typed, t.usual)
		if err != nil {
			return err
		}
		outcome, err := t.outcome(g, amount)
		if err != nil {
			return err
		}
		lines := append(sentence(words.Neutral, string(t.check), amount.Short()), outcome)
		if err := g.ask.confirm(prompt.Confirmation{Title: t.title.String(), Lines: lines, StartOnYes: t.sign > 0}); err != nil {
			return err
		}
		return t.carryOut(g, amount)
	}
	return g.ask.fill(field)
}

// read is [amountOr], but takes "all" too where that means something.
func (t transfer) read(typed string, usual money.Cents) (money.Cents, error) {
	if t.all > 0 && lang.Word("all").Matches(strings.TrimSpace(typed)) {
		return t.all, nil
	}
	return amountOr(typed, usual)
}

// outcome says what the balance would be.
func (t transfer) outcome(g *game, amount money.Cents) (words.Line, error) {
	balance := g.sitting.View().Balance
	after := balance + t.sign*amount
	if after < 0 {
		return words.Line{}, fault.Input("you have only %s", balance).WithHint("type a smaller amount")
	}
	return words.Say(words.Info, "Your balance will be %s.", after), nil
}

func (t transfer) carryOut(g *game, amount money.Cents) error {
	if err := t.move(amount); err != nil {
		return err
	}
	done := lang.Sprintf(string(t.done), amount.Short())
	if g.onScreen() && isBroke(g) {
		// The next menu gives the balance.
		g.reply("%s", done)
	} else {
		g.reply("{transfer}%s You have %s.", done, g.sitting.View().Balance)
	}
	return nil
}
