package game

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/oldgame"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// arrive does what the command line has asked for, before the loop begins.
func arrive(g *game) error {
	switch {
	case g.Server != nil:
		return arriveAtServer(g)
	case g.Account != "":
		return arriveAs(g, g.Account)
	case g.onScreen():
		return nil
	}
	g.front.Say(Remark, aboutData(g.Store)...)
	return listAccounts(g, call{})
}

func listAccounts(g *game, _ call) error {
	accounts, err := g.Store.List()
	if len(accounts) > 0 {
		g.recite(lang.Text("Accounts:"))
	}
	for _, info := range accounts {
		line := fmt.Sprintf("%s: %s.", text.Safe(info.Name), balanceOf(info))
		if g.front.Medium() != Pipe && !isPlaying(g, info) && g.Store.InUse(info.ID) {
			line += " " + lang.Text("In use by another game.")
		}
		g.recite(line)
	}
	return err
}

// arriveAs logs in the account that the command line names. A wrong password from
// the environment ends the game, and going back from the question for one does not.
func arriveAs(g *game, ref string) error {
	info, err := g.Store.Find(ref)
	if err == nil && info.PasswordID != "" && g.Password != "" {
		err = g.Store.Verify(info.ID, g.Password)
	} else if err == nil {
		err = askPassword(g, lang.Text("Log in"), info)
	}
	if err != nil {
		return prompt.IgnoreBack(err)
	}
	return seat(g, info)
}

// logIn seats another account. Whoever sat before keeps the seat until that has worked.
func logIn(g *game, how call) error {
	if how.typed {
		return harmless(admit(g, how.rest))
	}
	list, entries, err := accountList(g)
	if err != nil {
		return harmless(err)
	}
	return g.ask.browse(list, func() []entry { return entries })
}

// admit finds an account, checks its password if it has one, and seats it.
func admit(g *game, ref string) error {
	info, err := g.Store.Find(ref)
	if err != nil {
		return err
	}
	if isPlaying(g, info) {
		return fault.Input("you are already playing as %s", text.Safe(info.Name))
	}
	if err := checkPassword(g, info); err != nil {
		return err
	}
	return seat(g, info)
}

// checkPassword tries the password from the environment, if there is one. Only a
// screen asks after that has failed.
func checkPassword(g *game, info account.Info) error {
	if info.PasswordID != "" && g.Password != "" {
		err := g.Store.Verify(info.ID, g.Password)
		if err == nil || !g.onScreen() {
			return err
		}
	}
	return askPassword(g, lang.Text("Log in"), info)
}

func askPassword(g *game, title string, info account.Info) error {
	if info.PasswordID == "" {
		return nil
	}
	name := text.Safe(info.Name)
	return g.front.Password(prompt.Password{
		Title: title, Welcome: g.sitting == nil, Name: name, Lines: sentence(words.Player, "What is the password for %s?", name),
		Accept: func(password string) error { return g.Store.Verify(info.ID, password) },
	})
}

func seat(g *game, info account.Info) error {
	s, err := sitDown(g, info.ID)
	if err != nil {
		return err
	}
	if err := g.standUp(byChoice); err != nil {
		return err
	}
	g.sitting = s
	if !g.awaitsChallenge {
		welcome(g)
	}
	return nil
}

// accountList returns the screen's list of accounts, and then the login's commands.
func accountList(g *game) (prompt.List, []entry, error) {
	const nameWidth, balanceWidth = 16, 12
	accounts, err := g.Store.List()
	// Settings that cannot be read were reported when the game started.
	settings, _ := config.LoadSettings(g.Store.Dir())
	list := prompt.List{Title: lang.Text("Who is playing?"), Welcome: true, Lines: aboutData(g.Store)}
	var entries []entry
	for i, info := range accounts {
		name := text.Pad(text.Truncate(text.Safe(info.Name), nameWidth), nameWidth)
		e := entry{Item: prompt.Item{Label: name + " " + text.PadLeft(balanceOf(info), balanceWidth)}}
		// The account is found again, as it may have gained a password while the list was shown.
		e.do = func() error { return harmless(admit(g, info.ID.String())) }
		switch {
		case isPlaying(g, info):
			e.do = func() error { return nil }
			e.Note = lang.Text("{account}you")
		case g.Store.InUse(info.ID):
			e.Note = lang.Text("{account}in use")
			e.About = lang.Text("Another game has this account open.")
		case info.Staked > 0:
			e.Note = lang.Text("round in play")
		}
		if info.ID == settings.LastAccount {
			list.Cursor = i
		}
		entries = append(entries, e)
	}
	for _, c := range commandsAt(g, atLogin) {
		if c.menu == mainMenu && c.place == atLogin {
			entries = append(entries, c.entry(g))
		}
	}
	return list, numbered(entries), err
}

func isPlaying(g *game, info account.Info) bool {
	return g.sitting != nil && g.sitting.member.id() == info.ID
}

func balanceOf(info account.Info) string {
	if info.Err != nil {
		return lang.Text("{account}damaged")
	}
	return info.Balance.String()
}

// isListedName reports whether typed is the whole name of an account, in any letter case.
func isListedName(store *account.Store, typed string) bool {
	name, err := account.CheckName(typed)
	if err != nil {
		return false
	}
	return slices.ContainsFunc(accountNames(store), func(listed string) bool { return strings.EqualFold(listed, name) })
}

// accountNames returns none if the accounts cannot be listed.
func accountNames(store *account.Store) []string {
	accounts, _ := store.List()
	names := make([]string, len(accounts))
	for i, info := range accounts {
		names[i] = text.Safe(info.Name)
	}
	return names
}

// aboutData says where accounts are kept, and points out any of the C game.
func aboutData(store *account.Store) []words.Line {
	dir := store.Dir()
	if home, err := os.UserHomeDir(); err == nil && len(home) > 1 {
		if rest, ok := strings.CutPrefix(dir, home+string(filepath.Separator)); ok {
			dir = filepath.Join("~", rest)
		}
	}
	lines := sentence(words.Neutral, "Data folder: %s", text.Safe(dir))
	if old := oldgame.Waiting(store, "data"); old > 0 {
		lines = append(lines, words.Say(words.Info, "./data holds %s of the C game. To bring them in, run: twentyone account import data", text.Count(old, "account")))
	}
	return lines
}

func quit(*game, call) error { return prompt.ErrLeave }

// confirmLeaving asks a player who would leave a bet on a shared table, or a final test. It returns
// [prompt.ErrLeave] if they go.
func confirmLeaving(g *game) error {
	if err := confirmDroppingExam(g); err != nil {
		return err
	}
	if !g.onScreen() || g.sitting == nil || !g.sitting.hasStakeInRoom() {
		return prompt.ErrLeave
	}
	err := g.ask.aside(func() error {
		return g.ask.confirm(prompt.Confirmation{Title: lang.Text("Leave in mid-round?"), Footer: lang.Text("Esc stay"), Lines: sentence(words.Info, leavingHand)})
	})
	if err == nil || errors.Is(err, prompt.ErrLeave) {
		return prompt.ErrLeave
	}
	return err
}
