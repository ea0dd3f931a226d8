package ui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// command is a word of plain mode.
type command struct {
	word, takes, about string
	run                func(rest string) error
}

func (p *plain) commands() []command {
	if p.visit != nil {
		return p.remoteCommands()
	}
	return p.localCommands()
}

func (p *plain) localCommands() []command {
	always := []command{
		{"help", "", "list the commands", func(string) error { return p.help() }},
		{"quit", "", "leave; an open round waits for you", func(string) error { return errLeave }},
	}
	if p.seat == nil {
		return append([]command{
			{"new", "NAME AMOUNT", "create an account, with that much play money", p.create},
			{"login", "ACCOUNT", "play as an account", func(ref string) error { return refuseLogin(p.login(ref)) }},
		}, always...)
	}
	return append([]command{
		{"bet", "AMOUNT", "start a round", p.bet},
		{"again", "", "repeat your last opening bet", func(string) error { return p.again() }},
		{"sides", "", "list the table's side bets, and what they pay", func(string) error { return p.sides() }},
		{"side", "NAME AMOUNT|off", "stake a side bet with every bet, or take it down", p.side},
		{"yes", "", "take an open offer", func(string) error { return p.answer(true) }},
		{"no", "", "decline it", func(string) error { return p.answer(false) }},
		{"hint", "", "ask the coach for the best move", func(string) error { return p.hint() }},
		{"topup", "AMOUNT", "add play money", p.topUp},
		{"look", "", "describe the table", func(string) error { return p.look() }},
		{"count", "", "say the running and true count", func(string) error { return p.sayCount() }},
		{"balance", "", "say your balance", func(string) error { return p.balance() }},
		{"rules", "", "explain how to play at this table", func(string) error { return p.rules() }},
		{"aces", "auto|ask", "choose who values your aces", p.aces},
		{"coach", "off|review|always", "choose when the coach speaks", p.setCoach},
	}, always...)
}

var synonyms = map[string]string{"c": "hint", "y": "yes", "n": "no", "q": "quit", "exit": "quit", "?": "help", "top-up": "topup"}

// outside has the command line for what the screen's menus do and plain mode does not.
var outside = map[string]string{
	"train": "train --plain --account NAME", "stats": "stats --account NAME", "history": "history --account NAME",
	"replay": "replay --plain --account NAME", "withdraw": "account withdraw NAME AMOUNT", "chart": "chart",
}

// obey carries out a line, or says why not and changes nothing.
func (p *plain) obey(line string) error {
	if line == "" {
		return nil
	}
	word := strings.Fields(line)[0]
	rest := strings.TrimSpace(line[len(word):])
	if word = strings.ToLower(word); synonyms[word] != "" {
		word = synonyms[word]
	}
	if command := outside[word]; command != "" {
		return fault.Input("%s is a command of its own", word).WithHint("type quit, and then run twentyone %s", command)
	}
	var parts []string
	for _, c := range p.commands() {
		switch parts = append(parts, c.word); {
		case c.word != word:
		case (c.takes == "") != (rest == ""):
			return fault.Input("that command is written: %s", strings.TrimSpace(c.word+" "+c.takes))
		default:
			return c.run(rest)
		}
	}
	if p.seat == nil {
		return unknown(line, word, parts, p.firstStep())
	}
	if p.visit != nil && slices.ContainsFunc(p.lobbyCommands(), func(c command) bool { return c.word == word }) {
		return fault.Input("%s is a command of the lobby", word).WithHint("type lobby first, which leaves this table")
	}
	if action, err := words.ParseAction(line); err == nil {
		return p.show(p.seat.Act(action))
	}
	if _, err := money.Parse(line); err == nil {
		return fault.Input("an amount needs a word before it").WithHint("type bet %[1]s or topup %[1]s", line)
	}
	return unknown(line, word, append(parts, words.Names(p.seat.View().Legal)...), "type help for the commands")
}

func unknown(line, word string, parts []string, otherwise string) error {
	err := fault.Input("%q is not understood here", text.Truncate(line, 40))
	if near, ok := text.Nearest(word, parts); ok {
		return err.WithHint("did you mean %s?", near)
	}
	return err.WithHint("%s", otherwise)
}

func (p *plain) help() error {
	if p.seat != nil {
		p.print("hit, stand, double, split, surrender, or h, s, d, p, r: play a hand.")
	}
	for _, c := range p.commands() {
		p.print(fmt.Sprintf("%s: %s.", strings.TrimSpace(c.word+" "+c.takes), c.about))
	}
	return nil
}

func (p *plain) listAccounts() error {
	accounts, err := p.Store.List()
	p.say(aboutData(p.Store)...)
	if len(accounts) > 0 {
		p.print("Accounts:")
	}
	for _, info := range accounts {
		p.print(fmt.Sprintf("%s: %s.", text.Safe(info.Name), standing(info)))
	}
	return err
}

// refusedLogin is a failure that leaves the game able to go on.
type refusedLogin struct{ error }

func (r refusedLogin) Unwrap() error { return r.error }

func refuseLogin(err error) error {
	if err == nil || errors.Is(err, term.ErrInterrupt) || errors.Is(err, context.Canceled) || errors.As(err, new(term.SignalError)) {
		return err
	}
	return refusedLogin{err}
}

func (p *plain) login(ref string) error {
	info, err := p.Store.Find(ref)
	if err != nil {
		return err
	}
	if err := p.admit(info); err != nil {
		return err
	}
	if p.seat, err = sit(p.Options, info.ID, false); err != nil {
		return err
	}
	p.startPricing()
	p.welcome()
	return nil
}

func (p *plain) create(rest string) error {
	name, deposit, err := splitNameAndAmount(rest)
	if err != nil {
		return err
	}
	info, err := p.Store.Create(name, deposit)
	if err != nil {
		return err
	}
	p.print(fmt.Sprintf("Created %s, with %s.", info.Name, info.Balance))
	return p.login(info.ID.String())
}

// splitNameAndAmount reads "Ada Lovelace 1 000 eur". Both parts may have spaces,
// so the amount is the fewest last words that make one, with its currency.
func splitNameAndAmount(rest string) (name string, amount money.Cents, err error) {
	parts := strings.Fields(rest)
	tail := func(from int) (money.Cents, error) { return money.Parse(strings.Join(parts[from:], " ")) }
	for i := len(parts) - 1; i > 0; i-- {
		if amount, err = tail(i); err != nil {
			continue
		}
		if _, err := tail(i - 1); err == nil && i > 1 && !strings.ContainsFunc(parts[i-1], unicode.IsDigit) {
			i--
		}
		return strings.Trim(strings.Join(parts[:i], " "), `"`), amount, nil
	}
	if len(parts) < 2 {
		return "", 0, fault.Input("that command is written: new NAME AMOUNT")
	}
	_, err = tail(len(parts) - 1)
	return "", 0, err
}

func (p *plain) bet(typed string) error {
	amount, err := money.Parse(typed)
	if err != nil {
		return err
	}
	return p.show(p.seat.Bet(amount))
}

func (p *plain) again() error {
	last := p.seat.View().LastBet
	if last == 0 {
		return fault.Input("there is no bet to repeat yet").WithHint("type bet AMOUNT")
	}
	return p.show(p.seat.Bet(last))
}

func (p *plain) topUp(typed string) error {
	amount, err := money.Parse(typed)
	if err == nil {
		err = p.seat.TopUp(amount)
	}
	if err == nil {
		p.seat.note("Topped up %s. You have %s.", amount.Short(), p.seat.View().Balance)
	}
	return err
}

func (p *plain) look() error {
	view := p.seat.View()
	p.describe(view)
	p.print(fmt.Sprintf("The shoe has %d of its %d cards left.", view.Shoe.Left, view.Shoe.Size))
	return nil
}

func (p *plain) balance() error {
	view := p.seat.View()
	p.print(fmt.Sprintf("Balance %s, with %s on the table. This sitting: %s, net %s.",
		view.Balance, view.Mine().Staked, text.Count(view.Sitting.Rounds, "round"), view.Sitting.Net.Signed()))
	return nil
}

func (p *plain) rules() error {
	for _, topic := range howToPlay(p.seat.View()) {
		p.print(topic.Title + ": " + topic.Text)
	}
	return nil
}

func (p *plain) aces(typed string) error {
	var mode blackjack.AceMode
	if err := mode.UnmarshalText([]byte(typed)); err != nil {
		return err
	}
	p.seat.setAces(mode)
	p.seat.note("Aces are set to %s, from the next round.", mode)
	return nil
}
