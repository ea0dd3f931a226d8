package game

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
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
	// title heads its questions, and done begins the reply.
	title, done string
	question    []words.Line
	usual       money.Cents
	// sign is +1 for money going in, and -1 for money going out.
	sign money.Cents
	move func(money.Cents) error
}

func topUp(g *game, how call) error {
	return transfer{
		title: "Top up", done: "Topped up", usual: usualTopUp, sign: +1, move: g.sitting.TopUp,
		question: sentence(words.Neutral, "How much play money? Enter takes %s.", usualTopUp.Short()),
	}.run(g, how)
}

func withdraw(g *game, how call) error {
	balance := g.sitting.View().Balance
	if balance == 0 {
		return fault.Input("there is nothing to withdraw")
	}
	if strings.EqualFold(how.rest, "all") {
		how.rest = balance.Decimal()
	}
	return transfer{
		title: "Withdraw", done: "Withdrew", usual: balance, sign: -1, move: g.sitting.own.Withdraw,
		question: sentence(words.Neutral, "How much of your %s? Enter takes it all.", balance),
	}.run(g, how)
}

// run moves the amount that was typed. Or it asks for one, and shows the new balance before it is confirmed.
func (t transfer) run(g *game, how call) error {
	if how.typed {
		amount, err := money.Parse(how.rest)
		if err == nil {
			_, err = t.outcome(g, amount)
		}
		if err != nil {
			return err
		}
		return t.carryOut(g, amount)
	}
	field := prompt.Field{Title: t.title, Lines: t.question, Label: "Amount €"}
	field.Preview = func(typed string) words.Line {
		amount, err := amountOr(typed, t.usual)
		if err != nil {
			return words.Line{}
		}
		outcome, _ := t.outcome(g, amount)
		return outcome
	}
	return g.ask.amount(field, t.usual, func(amount money.Cents) error {
		outcome, err := t.outcome(g, amount)
		if err != nil {
			return err
		}
		lines := append(sentence(words.Neutral, "%s %s?", t.title, amount.Short()), outcome)
		if err := g.ask.confirm(prompt.Confirmation{Title: t.title, Lines: lines, StartOnYes: t.sign > 0}); err != nil {
			return err
		}
		return t.carryOut(g, amount)
	})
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
	if g.onScreen() && isBroke(g) {
		// The next menu gives the balance.
		g.reply("%s %s.", t.done, amount.Short())
	} else {
		g.reply("%s %s. You have %s.", t.done, amount.Short(), g.sitting.View().Balance)
	}
	return nil
}
