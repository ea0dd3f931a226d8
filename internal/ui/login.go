package ui

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/oldgame"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// UsualDeposit opens an account when no other amount is given.
const UsualDeposit = 1000 * money.Euro

// nameLimit is how much can be typed: enough to be told that it is too long.
const nameLimit = 128

// login asks who is playing, until someone is seated.
func (s *screen) login() error {
	for s.seat == nil {
		accounts, err := s.Store.List()
		if err != nil {
			return err
		}
		if len(accounts) > 0 {
			err = back(s.chooseAccount(accounts, nil))
		} else if err = s.newAccount("Enter accept   Esc leave"); errors.Is(err, term.ErrBack) {
			err = errLeave
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// aboutData says where accounts are kept, and points out any of the C game.
func aboutData(store *account.Store) []words.Line {
	dir := store.Dir()
	if home, err := os.UserHomeDir(); err == nil && len(home) > 1 {
		if rest, ok := strings.CutPrefix(dir, home+string(filepath.Separator)); ok {
			dir = filepath.Join("~", rest)
		}
	}
	lines := []words.Line{words.Say(words.Neutral, "Data folder: %s", text.Safe(dir))}
	if old := oldgame.Waiting(store, "data"); old > 0 {
		lines = append(lines, words.Say(words.Info, "./data holds %s of the C game. To bring them in, run: twentyone account import data", text.Count(old, "account")))
	}
	return lines
}

// TornRecord warns of a last record that opening an account has set aside, or is nil.
func TornRecord(a *account.Account) error {
	if a.SetAside() == "" {
		return nil
	}
	return fault.New("the account's last record was unreadable, as after a crash, so it does not count").
		WithHint("it is kept in %s", filepath.Join("accounts", filepath.Base(a.SetAside())))
}

// switchAccount keeps the player's seat until someone else has one, and then
// ends in errSwitch. Esc, or the same account, steps back to that seat.
func (s *screen) switchAccount() error {
	seat, shown, said := s.seat, s.shown, s.said
	s.seat, s.shown, s.said = nil, table.View{}, nil
	for s.seat == nil {
		accounts, err := s.Store.List()
		if err == nil {
			err = s.chooseAccount(accounts, seat)
		}
		if err != nil {
			s.seat, s.shown, s.said = seat, shown, said
			return err
		}
	}
	s.farewell = append(s.farewell, seat.leave()...)
	return errSwitch
}

// chooseAccount offers the accounts once. Held is the seat to step back to, if any.
func (s *screen) chooseAccount(accounts []account.Info, held *sitting) error {
	settings, _ := config.LoadSettings(s.Store.Dir()) // reported when the game started
	const nameWidth = 16
	var m menu
	for i, info := range accounts {
		label := text.Pad(text.Truncate(text.Safe(info.Name), nameWidth), nameWidth) + " " + text.PadLeft(standing(info), 12)
		e := item(label, 0, func() error { return back(s.admit(info)) })
		if held != nil && held.account.Info().ID == info.ID {
			e.do = goBack
		}
		if info.Staked > 0 {
			e.Note = "round in play"
		}
		if m.entries = append(m.entries, e); info.ID == settings.LastAccount {
			m.cursor = i
		}
	}
	m.entries = numbered(append(m.entries, item("New account", 0, func() error {
		s.said = nil
		return back(s.newAccount(typingKeys))
	}))...)
	keys := lobbyKeys
	if held != nil {
		keys = backKeys
	}
	m.layout = s.sheet("Who is playing?", keys)(slices.Concat(aboutData(s.Store), s.said)...)
	return s.ask(&m)
}

func standing(info account.Info) string {
	if info.Err != nil {
		return "damaged"
	}
	return info.Balance.String()
}

// sitDown seats an account, or says why not and leaves the others on offer.
func (s *screen) sitDown(info account.Info) error {
	seat, err := sit(s.Options, info.ID, true)
	if err != nil {
		return s.reply(explain(err))
	}
	s.seat, s.said = seat, nil
	return nil
}

func (s *screen) newAccount(keys string) error {
	about := aboutData(s.Store)
	page := func(lines ...words.Line) term.Layout {
		return s.sheet("New account", keys)(slices.Concat(about, s.said, lines)...)
	}
	for name := ""; ; {
		err := s.fill(form{
			page: page, about: words.Say(words.Player, "What is your name?"), label: "Name:", initial: name, limit: nameLimit, mend: true,
			accept: func(typed string) (err error) {
				name, err = s.freeName(typed)
				return err
			},
		})
		if err != nil {
			return err
		}
		if err := s.firstDeposit(name); !errors.Is(err, term.ErrBack) {
			return err
		}
	}
}

// freeName refuses a bad or taken name before anything more is asked. The store
// has the last word.
func (s *screen) freeName(typed string) (string, error) {
	name, err := account.CheckName(typed)
	if err != nil {
		return "", err
	}
	if other, _ := s.Store.Find(name); strings.EqualFold(other.Name, name) {
		return "", fault.Input("an account named %s already exists", other.Name).WithHint("type another name, or press Esc to log in")
	}
	return name, nil
}

func (s *screen) firstDeposit(name string) error {
	return s.fill(form{
		page: s.sheet("New account", typingKeys), label: "Deposit €", limit: money.MaxTyped,
		about: words.Say(words.Player, "How much play money will %s start with? Enter takes %s.", name, UsualDeposit.Short()),
		accept: func(typed string) error {
			deposit, err := amountOr(typed, UsualDeposit)
			if err != nil {
				return err
			}
			info, err := s.Store.Create(name, deposit)
			if errors.Is(err, account.ErrExists) {
				s.said = []words.Line{explain(err)}
				return term.ErrBack
			}
			if err != nil {
				return err
			}
			return s.sitDown(info)
		},
	})
}
