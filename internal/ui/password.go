package ui

import (
	"errors"
	"io"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// loginAs seats the account named on the command line, unless it has to be asked
// for its password, which waits for the terminal.
func (s *screen) loginAs(ref string) error {
	info, err := s.Store.Find(ref)
	switch {
	case err != nil:
		return err
	case info.PasswordID != "" && s.Password == "":
		s.expected = &info
		return nil
	case info.PasswordID != "":
		if err := s.Store.Verify(info.ID, s.Password); err != nil {
			return err
		}
	}
	s.seat, err = sit(s.Options, info.ID, true)
	return err
}

// admit seats an account that was chosen from the list.
func (s *screen) admit(info account.Info) error {
	// The list may have been on the screen since before a password was set.
	info, err := s.Store.Find(info.ID.String())
	if err != nil {
		return s.reply(explain(err))
	}
	if info.PasswordID == "" || s.Password != "" && s.Store.Verify(info.ID, s.Password) == nil {
		return s.sitDown(info)
	}
	return s.askPassword(info)
}

func (s *screen) askPassword(info account.Info) error {
	return s.fill(form{
		page: s.sheet("Log in", typingKeys), label: "Password:", masked: true,
		about: words.Say(words.Player, "What is the password for %s?", text.Safe(info.Name)),
		accept: func(typed string) error {
			switch err := s.Store.Verify(info.ID, typed); {
			case errors.Is(err, account.ErrPassword):
				return err
			case err != nil:
				return s.reply(explain(err))
			}
			return s.sitDown(info)
		},
	})
}

// admit checks an account's password, if it has one.
func (p *plain) admit(info account.Info) error {
	if info.PasswordID == "" {
		return nil
	}
	return p.withPassword(info.Name, func(password string) error { return p.Store.Verify(info.ID, password) })
}

// withPassword gives try the password for a name. A terminal is asked again after a
// refusal, or what is typed next would show.
func (p *plain) withPassword(name string, try func(password string) error) error {
	const tries = 3
	if p.Password != "" {
		return try(p.Password)
	}
	for tried := 1; ; tried++ {
		password, err := Passwords{p.in, p.out, p.lines}.Read(p.ctx, "Password for "+text.Safe(name)+":")
		if errors.Is(err, io.EOF) {
			return fault.Input("%s needs a password, and none was given", text.Safe(name)).
				WithHint("give it on the next line, or in TWENTYONE_PASSWORD")
		}
		if err != nil {
			return err
		}
		if err = try(password); !errors.Is(err, account.ErrPassword) || !p.atTerminal() || tried == tries {
			return err
		}
		p.say(explain(err))
	}
}
