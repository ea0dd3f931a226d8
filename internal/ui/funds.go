package ui

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const usualTopUp = 500 * money.Euro

// amountOr reads a typed amount. Nothing at all means usual.
func amountOr(typed string, usual money.Cents) (money.Cents, error) {
	if strings.TrimSpace(typed) == "" && usual > 0 {
		return usual, nil
	}
	return money.Parse(typed)
}

// transfer is money going into an account or out of it.
type transfer struct {
	title, done string
	about       words.Line
	usual       money.Cents
	sign        money.Cents
	move        func(money.Cents) error
}

func (s *screen) topUp() error {
	return s.transfer(transfer{
		title: "Top up", done: "Topped up", usual: usualTopUp, sign: 1, move: s.seat.TopUp,
		about: words.Say(words.Neutral, "How much play money? Enter takes %s.", usualTopUp.Short()),
	})
}

func (s *screen) withdraw() error {
	if s.shown.Balance == 0 {
		return s.reply(words.Say(words.Info, "There is nothing to withdraw."))
	}
	return s.transfer(transfer{
		title: "Withdraw", done: "Withdrew", usual: s.shown.Balance, sign: -1, move: s.seat.local.Withdraw,
		about: words.Say(words.Neutral, "How much of your %s? Enter takes it all.", s.shown.Balance),
	})
}

// transfer asks for an amount, and shows the new balance before it is confirmed.
func (s *screen) transfer(t transfer) error {
	balance := s.shown.Balance
	read := func(typed string) (money.Cents, words.Line, error) {
		amount, err := amountOr(typed, t.usual)
		after := balance + t.sign*amount
		if err == nil && after < 0 {
			err = fault.Input("you have only %s", balance).WithHint("type a smaller amount")
		}
		if err != nil {
			return 0, words.Line{}, err
		}
		return amount, words.Say(words.Info, "Your balance will be %s.", after), nil
	}
	return s.fill(form{
		page: s.sheet(t.title, typingKeys), about: t.about, label: "Amount €", limit: money.MaxTyped,
		preview: func(typed string) words.Line {
			_, outcome, _ := read(typed)
			return outcome
		},
		accept: func(typed string) error {
			amount, outcome, err := read(typed)
			if err != nil {
				return err
			}
			page := s.sheet(t.title, backKeys)(words.Say(words.Neutral, "%s %s?", t.title, amount.Short()), outcome)
			if err := s.confirm(page, t.sign > 0); err != nil {
				return err
			}
			if err := t.move(amount); err != nil {
				return err
			}
			if view := s.seat.View(); view.Next.Limits.Most(view.Balance) == 0 && !view.Open() { // the next menu gives the balance
				return s.reply(words.Say(words.Info, "%s %s.", t.done, amount.Short()))
			}
			return s.reply(words.Say(words.Info, "%s %s. You have %s.", t.done, amount.Short(), s.seat.View().Balance))
		},
	})
}
