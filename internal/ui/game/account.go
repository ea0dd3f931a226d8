package game

import (
	"errors"
	"strings"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func ownInfo(g *game) account.Info { return g.sitting.member.account.Info() }

func hasPassword(g *game) bool { return ownInfo(g).PasswordID != "" }

// proveOwner asks for the account's password, if it has one, so that whoever finds a
// game left open cannot change the account. The password from the environment will do.
func proveOwner(g *game, title string) error {
	info := ownInfo(g)
	if g.Password != "" && info.PasswordID != "" && g.Store.Verify(info.ID, g.Password) == nil {
		return nil
	}
	return harmless(askPassword(g, title, info))
}

func renameAccount(g *game, how call) error {
	title := lang.Text("Change name")
	if err := proveOwner(g, title); err != nil {
		return err
	}
	rename := func(name string) error {
		err := g.sitting.own.Rename(name)
		if errors.Is(err, account.ErrInUse) {
			return harmless(err)
		}
		if err == nil {
			g.reply("You now play as %s.", text.Safe(ownInfo(g).Name))
		}
		return err
	}
	if how.typed {
		return rename(strings.Trim(how.rest, `"`))
	}
	return g.ask.fill(prompt.Field{
		Title: title, Label: lang.Text("Name:"), Initial: ownInfo(g).Name, Limit: typedNameLimit, KeepRefused: true, Accept: rename,
		Lines: sentence(words.Player, "What is your new name?"),
	})
}

func showPassword(g *game, item *prompt.Item) {
	if hasPassword(g) {
		item.Label = lang.Text("Change password")
	}
}

func setPassword(g *game, how call) error {
	title := lang.Text("Password")
	switch {
	case strings.EqualFold(how.rest, "remove"):
		return removePassword(g, how)
	case how.rest != "":
		return fault.Input("that command is written: password [remove]").WithHint("the password is asked for next, and is not shown")
	}
	if err := proveOwner(g, title); err != nil {
		return err
	}
	g.recite(lang.Text("Choose a new password."))
	err := g.front.Password(prompt.Password{
		Title: title, Name: text.Safe(ownInfo(g).Name), New: true, Accept: g.sitting.member.account.SetPassword,
		Lines: sentence(words.Player, "Choose a new password."),
	})
	if err == nil {
		g.reply("The password is set. It keeps others out of the game, and does not encrypt the account's file.")
	}
	return err
}

func removePassword(g *game, _ call) error {
	if !hasPassword(g) {
		return fault.Input("the account has no password")
	}
	if err := proveOwner(g, lang.Text("Remove password")); err != nil {
		return err
	}
	if err := g.sitting.member.account.RemovePassword(); err != nil {
		return err
	}
	g.reply("The account has no password now.")
	return nil
}

const deleteTitle lang.Phrase = "Delete account"

// deleteAccount moves the account to the trash, and returns to the login.
func deleteAccount(g *game, how call) error {
	info := ownInfo(g)
	if err := confirmDeleting(g, info, how.rest); err != nil {
		return err
	}
	if err := proveOwner(g, deleteTitle.String()); err != nil {
		return err
	}
	// An account that is open cannot be deleted.
	if err := g.standUp(byChoice); err != nil {
		return seatLostError{err}
	}
	if refusal := g.Store.Delete(info.ID); refusal != nil {
		if err := seat(g, info); err != nil {
			return seatLostError{refusal}
		}
		return harmless(refusal)
	}
	moved := words.Say(words.Info, "Moved %s to the trash. To undo that, run: twentyone account restore %s", text.Safe(info.Name), info.ID)
	g.front.Say(Farewell, moved)
	g.front.Say(Remark, words.Line{Brief: moved.Brief, Tone: moved.Tone})
	g.deleted = []words.Line{moved}
	return nil
}

// confirmDeleting asks, unless the command was followed by yes. A script cannot be asked.
func confirmDeleting(g *game, info account.Info, rest string) error {
	switch {
	case strings.EqualFold(rest, "yes"):
		return nil
	case rest != "":
		return misspelt("delete-account", "[yes]")
	case g.front.Medium() == Pipe:
		return fault.Input("there is no terminal on which to ask before deleting %s", text.Safe(info.Name)).WithHint("type delete-account yes")
	}
	return g.ask.confirm(prompt.Confirmation{
		Title: deleteTitle.String(), Lines: []words.Line{
			words.Say(words.Info, "Move %s, with %s, to the trash?", text.Safe(info.Name), info.Balance+info.Staked),
			words.Say(words.Neutral, "You can bring it back with: twentyone account restore"),
		},
	})
}
