package game

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// UsualDeposit opens an account when no other amount is given.
const UsualDeposit = 1000 * money.Euro

// typedNameLimit is how much of a name can be typed: enough to be told that it is too long.
const typedNameLimit = 128

func createAccount(g *game, how call) error {
	if !how.typed {
		return askNewAccount(g, "", nil)
	}
	chosen, err := readNewAccount(g, how.rest)
	if err != nil {
		return err
	}
	info, err := g.Store.Create(chosen.name, chosen.amount)
	if err != nil {
		return err
	}
	g.recite(lang.Sprintf("Created %s, with %s.", info.Name, info.Balance))
	return seat(g, info)
}

// createFirstAccount goes straight to a new account where there is none to choose.
func createFirstAccount(g *game) error {
	deleted := g.deleted
	g.deleted = nil
	accounts, err := g.Store.List()
	if err != nil || len(accounts) > 0 {
		return err
	}
	if deleted != nil {
		// It is said with the question, and must not follow the new account to its table.
		g.front.Say(Reply)
	}
	err = askNewAccount(g, lang.Text("Enter accept   Esc leave"), append(prompt.ExplainAll(g.Warnings), deleted...))
	if errors.Is(err, prompt.ErrBack) {
		return prompt.ErrLeave
	}
	if err != nil {
		return err
	}
	return follow(g)
}

// askNewAccount asks for a name and then a deposit, and seats the new account.
func askNewAccount(g *game, footer string, warnings []words.Line) error {
	var name string
	for {
		err := g.ask.fill(prompt.Field{
			Title: lang.Text("New account"), Welcome: true, Label: lang.Text("Name:"), Initial: name, Limit: typedNameLimit, Footer: footer, KeepRefused: true,
			Lines: slices.Concat(aboutData(g.Store), warnings, sentence(words.Player, "What is your name?")),
			Accept: func(typed string) (err error) {
				name, err = freeName(g.Store, typed)
				return err
			},
		})
		if err != nil {
			return err
		}
		info, err := askFirstDeposit(g, name)
		switch {
		case err == nil:
			return harmless(seat(g, info))
		case errors.Is(err, account.ErrExists):
			warnings = []words.Line{prompt.Explain(err)}
		case !errors.Is(err, prompt.ErrBack):
			return err
		}
	}
}

// freeName refuses a bad or taken name before anything more is asked. The store has the last word.
func freeName(store *account.Store, typed string) (string, error) {
	name, err := account.CheckName(typed)
	if err != nil {
		return "", err
	}
	if other, _ := store.Find(name); strings.EqualFold(other.Name, name) {
		return "", fault.Input("an account named %s already exists", other.Name).WithHint("type another name, or press Esc to log in")
	}
	return name, nil
}

func askFirstDeposit(g *game, name string) (info account.Info, err error) {
	field := prompt.Field{
		Title: lang.Text("New account"), Welcome: true, Label: lang.Text("Deposit €"),
		Lines: sentence(words.Player, "How much play money will %s start with? Enter takes %s.", name, UsualDeposit.Short()),
	}
	err = g.ask.amount(field, UsualDeposit, func(deposit money.Cents) (err error) {
		info, err = g.Store.Create(name, deposit)
		if errors.Is(err, account.ErrExists) {
			return finalError{err}
		}
		return err
	})
	return info, err
}

// readNewAccount reads "Ada Lovelace 1 000 eur". Both the name and the amount may have spaces.
func readNewAccount(g *game, typed string) (reading, error) {
	parts := strings.Fields(typed)
	if len(parts) < 2 {
		return reading{}, misspelt("new", "NAME AMOUNT")
	}
	var readings []reading
	for split := len(parts) - 1; split > 0; split-- {
		amount, err := money.Parse(strings.Join(parts[split:], " "))
		if err != nil {
			continue
		}
		found := reading{name: strings.Trim(strings.Join(parts[:split], " "), `"`), amount: amount}
		if len(readings) > 0 && !strings.ContainsFunc(parts[split], unicode.IsDigit) {
			// The word before the amount is its currency, and no part of the name.
			readings[len(readings)-1] = found
			continue
		}
		readings = append(readings, found)
	}
	if len(readings) == 0 {
		_, err := money.Parse(parts[len(parts)-1])
		return reading{}, err
	}
	return chooseReading(g, readings, func(r reading) string {
		return lang.Sprintf("the name %q with %s", text.Safe(r.name), r.amount.Short())
	})
}
