package ui

import (
	"cmp"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const lobbyKeys = "Enter choose   q leave"

// lobby is the screen on a server, outside a seat.
type lobby struct {
	*screen
	visit visit
}

// JoinScreen is [Screen] at a server's table.
func JoinScreen(in, out *os.File, o Options, v Visit) error {
	l := &lobby{&screen{Options: o, said: explainAll(o.Warnings)}, visit{Visit: v}}
	return l.finish(out, l.run(in, out))
}

func (l *lobby) run(in, out *os.File) (err error) {
	defer l.standUp()
	if l.term, err = term.Open(in, out, term.Options{Color: l.Color, ASCII: !term.Unicode()}); err != nil {
		return err
	}
	defer l.term.Close()
	if err := l.arrive(); err != nil {
		return err
	}
	for {
		for l.seat == nil {
			if err := back(l.chooseRoom()); fault.IsInput(err) {
				l.said = []words.Line{explain(err)}
			} else if err != nil {
				return err
			}
		}
		if err := l.playRemote(); !errors.Is(err, errSwitch) {
			return err
		}
		l.seat.quit = true
		l.standUp()
		l.say(words.Say(words.Neutral, "You have left the table. Choose one, or press q to leave the game."))
	}
}

func (l *lobby) arrive() (err error) {
	switch {
	case l.visit.Watch:
		err = l.guest()
	case l.Account != "":
		err = back(l.logIn(l.Account))
	}
	for err == nil && !l.visit.loggedIn {
		page := l.sheet("Who is playing?", lobbyKeys)(append([]words.Line{words.Say(words.Neutral, "Server: %s", l.visit.Address())}, l.said...)...)
		err = back(l.ask(&menu{layout: page, entries: numbered(
			item("Log in", 0, func() error { return l.askName("Log in", l.logIn) }),
			item("New account", 0, func() error { return l.askName("New account", l.register) }),
			item("Watch", 0, l.guest),
		)}))
	}
	if err != nil {
		return err
	}
	id, err := l.visit.destination()
	if err == nil && id != "" {
		err = l.join(id, l.visit.Watch)
	}
	if fault.IsInput(err) {
		return l.reply(explain(err))
	}
	return err
}

func (l *lobby) guest() error {
	l.visit.Watch, l.visit.loggedIn = true, true
	return l.visit.Guest()
}

func (l *lobby) askName(title string, then func(name string) error) error {
	return l.fill(form{
		page: l.sheet(title, typingKeys), about: words.Say(words.Player, "What is your name?"), label: "Name:", limit: nameLimit, mend: true,
		accept: func(typed string) error {
			name, err := account.CheckName(typed)
			if err != nil {
				return err
			}
			return then(name)
		},
	})
}

func (l *lobby) logIn(name string) error {
	return l.withPassword("Log in", "What is the password for "+text.Safe(name)+"?", func(password string) error { return l.visit.Login(name, password) })
}

// register leaves a taken name for the question before to refuse.
func (l *lobby) register(name string) error {
	var taken error
	err := l.withPassword("New account", "Choose a password. "+name+" starts with "+UsualDeposit.Short()+" of play money.", func(password string) error {
		if password != l.Password {
			if err := l.repeatPassword(password); err != nil {
				return err
			}
		}
		err := l.visit.Register(name, password, UsualDeposit)
		if errors.Is(err, account.ErrExists) {
			taken, err = err, term.ErrBack
		}
		return err
	})
	return cmp.Or(taken, err)
}

func (l *lobby) repeatPassword(password string) error {
	again, err := l.term.Input(term.Input{Layout: l.sheet("New account", typingKeys)(words.Say(words.Player, "Type it once more.")), Label: "Again:", Mask: true})
	if err == nil && again != password {
		return fault.Input("the two passwords differ")
	}
	return err
}

// withPassword tries the password that was given, and then asks for one.
func (l *lobby) withPassword(title, question string, try func(password string) error) (err error) {
	defer func() { l.visit.loggedIn = err == nil }()
	above := []words.Line{l.visit.warning()}
	if l.Password != "" {
		if l.visit.Exposed() {
			if err := l.confirm(l.sheet("Send your password?", backKeys)(above...), false); err != nil {
				return err
			}
		}
		if err = try(l.Password); !fault.IsInput(err) {
			return err
		}
		above = append(above, explain(err))
	}
	return l.fill(form{
		page: func(lines ...words.Line) term.Layout {
			return l.sheet(title, typingKeys)(slices.Concat(above, lines)...)
		},
		about: words.Say(words.Player, "%s", question), label: "Password:", masked: true, accept: try,
	})
}

func (l *lobby) join(id string, watch bool) (err error) {
	if l.seat, err = l.visit.join(l.Options, id, watch); err == nil {
		l.said = nil
	}
	return err
}

func (l *lobby) chooseRoom() error {
	tables, err := l.visit.Tables()
	if err != nil {
		return fault.New("cannot list the tables: %s", err.Error()).WithHint("%s", fault.Hint(err))
	}
	entries := append(l.rooms(tables, l.visit.Watch), item("Enter a code", 0, l.askCode))
	if !l.visit.Watch {
		watch := func() error {
			return l.ask(&menu{layout: l.sheet("Watch", backKeys)(), entries: numbered(l.rooms(tables, true)...)})
		}
		entries = append(entries, item("Open a table", 0, l.open(false)), item("Open a private table", 0, l.open(true)), item("Watch a table", 0, watch))
	}
	return l.ask(&menu{layout: l.sheet("Which table?", lobbyKeys)(l.said...), entries: numbered(entries...)})
}

func (l *lobby) rooms(tables []wire.Summary, watch bool) (entries []entry) {
	for _, t := range tables {
		entries = append(entries, item(text.Truncate(t.Name, 24), 0, func() error { return l.join(t.ID, watch) }).noted(aboutRoom(t)))
	}
	return entries
}

func (l *lobby) open(private bool) func() error {
	return func() error {
		id, err := l.visit.Open(private)
		if err != nil {
			return err
		}
		return l.join(id, false)
	}
}

func (l *lobby) askCode() error {
	return l.fill(form{
		page: l.sheet("Private table", typingKeys), about: words.Say(words.Player, "What is its code?"), label: "Code:", limit: nameLimit, mend: true,
		accept: func(typed string) error {
			id, err := l.visit.Enter(strings.TrimSpace(typed))
			if err != nil {
				return err
			}
			return l.join(id, l.visit.Watch)
		},
	})
}
