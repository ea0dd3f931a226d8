package game

import (
	"errors"
	"slices"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// arriveAtServer logs in as the command line says, if it does. What is refused ends
// plain mode, whose next lines would go astray. A screen goes on to its menus.
func arriveAtServer(g *game) error {
	var err error
	switch {
	case g.Server.Watch:
		err = enterAsGuest(g, call{})
	case g.Account != "":
		err = enterServer(g, sendLogin(g, g.Account))
	}
	if g.onScreen() {
		return g.survive(err)
	}
	return err
}

func enterAsGuest(g *game, _ call) error {
	g.Server.Watch = true
	return enterServer(g, g.Server.Guest())
}

func logInToServer(g *game, how call) error {
	if how.typed {
		return enterServer(g, sendLogin(g, how.rest))
	}
	return enterServer(g, askServerName(g, lang.Text("Log in"), func(name string) error { return sendLogin(g, name) }))
}

func register(g *game, how call) error {
	if !how.typed {
		return enterServer(g, askServerName(g, lang.Text("New account"), func(name string) error { return sendRegistration(g, name, UsualDeposit) }))
	}
	chosen, err := readNewAccount(g, how.rest)
	if err != nil {
		return err
	}
	return enterServer(g, sendRegistration(g, chosen.name, chosen.amount))
}

func askServerName(g *game, title string, then func(name string) error) error {
	return g.ask.fill(prompt.Field{
		Title: title, Welcome: true, Label: lang.Text("Name:"), Limit: typedNameLimit, KeepRefused: true, Lines: sentence(words.Player, "What is your name?"),
		Accept: func(typed string) error {
			name, err := account.CheckName(typed)
			if err != nil {
				return err
			}
			return then(name)
		},
	})
}

func sendLogin(g *game, name string) error {
	return sendPassword(g, prompt.Password{
		Title: lang.Text("Log in"), Welcome: true, Name: text.Safe(name), Lines: sentence(words.Player, "What is the password for %s?", text.Safe(name)),
		Accept: func(password string) error { return g.Server.Login(name, password) },
	})
}

// sendRegistration ends as soon as the name turns out to be taken, which no other password would mend.
func sendRegistration(g *game, name string, deposit money.Cents) error {
	var taken error
	err := sendPassword(g, prompt.Password{
		Title: lang.Text("New account"), Welcome: true, Name: text.Safe(name), New: true,
		Lines: sentence(words.Player, "Choose a password. %s starts with %s of play money.", text.Safe(name), deposit.Short()),
		Accept: func(password string) error {
			err := g.Server.Register(name, password, deposit)
			if errors.Is(err, account.ErrExists) {
				taken = err
				return prompt.ErrBack
			}
			return err
		},
	})
	if taken != nil {
		return taken
	}
	return err
}

// sendPassword warns of a connection that others can read. Then it tries the
// password from the environment, if there is one. Only a screen asks after that has failed.
func sendPassword(g *game, question prompt.Password) error {
	var above []words.Line
	if g.Server.Exposed() {
		above = sentence(words.Loss, "Warning: %s is not encrypted, so others on the network can read your password. Use one that you use nowhere else.", g.Server.Address())
	}
	if !g.onScreen() {
		g.front.Say(Remark, above...)
	}
	if g.Password != "" {
		if g.onScreen() && g.Server.Exposed() {
			if err := g.ask.confirm(prompt.Confirmation{Title: lang.Text("Send your password?"), Lines: above}); err != nil {
				return err
			}
		}
		err := question.Accept(g.Password)
		if !g.onScreen() || !fault.IsInput(err) {
			return err
		}
		above = append(above, prompt.Explain(err))
	}
	question.Lines = slices.Concat(above, question.Lines)
	return g.front.Password(question)
}

// enterServer goes on from a login, unless that failed: to the player's table, or else to the lobby.
func enterServer(g *game, loginErr error) error {
	if loginErr != nil {
		return loginErr
	}
	g.loggedIn = true
	id, err := destination(g.Server)
	switch {
	case err != nil:
		return err
	case id == "":
		return listSharedTables(g, call{})
	}
	return joinTable(g, id, g.Server.Watch)
}

// destination returns the table to go to without asking, or "".
func destination(server *Server) (id string, err error) {
	switch {
	case server.Code != "":
		return server.Enter(server.Code)
	case server.Table != "":
		return server.Table, nil
	case !server.Watch:
		id, err := server.Seated()
		if id != "" || err != nil {
			return id, err
		}
	}
	tables, err := server.Tables()
	if len(tables) == 1 && (server.Watch || tables[0].Free > 0) {
		return tables[0].ID, err
	}
	return "", err
}
