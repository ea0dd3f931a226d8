package ui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// JoinPlain is [Plain] at a server's table. From a pipe, it reads a line only when
// the table waits on the player.
func JoinPlain(ctx context.Context, in io.Reader, out io.Writer, o Options, v Visit) error {
	p := &plain{Options: o, ctx: ctx, lines: newLineReader(in), in: in, out: out, visit: &visit{Visit: v}}
	p.say(explainAll(o.Warnings)...)
	err := p.findSeat()
	for err == nil {
		err = p.playRemote()
		p.seat.quit = errors.Is(err, errLeave) || errors.Is(err, io.EOF) || errors.Is(err, errSwitch)
		if errors.Is(err, errSwitch) {
			p.say(p.seat.leave()...)
			p.seat = nil
			err = p.askForSeat(p.listTables())
		}
	}
	return p.finish(err)
}

func (p *plain) findSeat() (err error) {
	switch {
	case p.visit.Watch:
		err = p.arrive(p.visit.Guest())
	case p.Account != "":
		err = p.remoteLogin(p.Account)
	}
	return p.askForSeat(err)
}

// askForSeat reads commands until one leads to a table, unless err has ended the visit.
func (p *plain) askForSeat(err error) error {
	for err == nil && p.seat == nil && p.broken == nil {
		question, words := "Who is playing?", []string{}
		if p.visit.loggedIn {
			question = "Which table?"
		}
		for _, c := range p.commands() {
			words = append(words, strings.TrimSpace(c.word+" "+c.takes))
		}
		p.print(question + " Type: " + strings.Join(words, ", "))
		err = p.take(p.lines.next(p.ctx))
	}
	if err == nil {
		return p.broken
	}
	return err
}

func (p *plain) firstStep() string {
	if p.visit != nil && p.visit.loggedIn {
		return "choose a table first"
	}
	return "choose an account first"
}

func (p *plain) remoteCommands() []command {
	always := []command{
		{"help", "", "list the commands", func(string) error { return p.help() }},
		{"quit", "", "give up your seat; a hand in play stands", func(string) error { return errLeave }},
	}
	switch {
	case !p.visit.loggedIn:
		return append([]command{
			{"new", "NAME AMOUNT", "create an account on the server, with that much play money", p.register},
			{"login", "NAME", "play as an account", p.remoteLogin},
		}, always...)
	case p.seat == nil:
		return append(p.lobbyCommands(), always...)
	}
	local := p.localCommands()
	return slices.Concat(local[:len(local)-len(always)], []command{
		{"scores", "", "read the scoreboard", func(string) error { return p.scores() }},
		{"table", "", "say who is here, the table's code, and the shoe's commitment", func(string) error { return p.aboutRoom() }},
		{"set", "NAME VALUE", "as host, change min, max, turn, pace, bots, table, or a rule such as decks", p.amend},
		{"lobby", "", "leave this table, to pick or open another", func(string) error { return p.toLobby() }},
	}, always)
}

func (p *plain) lobbyCommands() []command {
	return []command{
		{"sit", "ID", "take a seat at a table", func(id string) error { return p.join(id, p.visit.Watch) }},
		{"watch", "ID", "watch a table", func(id string) error { return p.join(id, true) }},
		{"code", "CODE", "go to a private table", func(code string) error { return p.goTo(p.visit.Enter(code)) }},
		{"open", "public|private", "open a table, as its host", p.open},
		{"tables", "", "list the tables", func(string) error { return p.listTables() }},
	}
}

func (p *plain) toLobby() error {
	if p.seat.atStake() {
		return fault.Input("you have a bet on this table").WithHint("finish the round first")
	}
	return errSwitch
}

func (p *plain) remoteLogin(name string) error {
	p.say(p.visit.warning())
	return p.arrive(p.withPassword(name, func(password string) error { return p.visit.Login(name, password) }))
}

func (p *plain) register(rest string) error {
	name, deposit, err := splitNameAndAmount(rest)
	if err != nil {
		return err
	}
	p.say(p.visit.warning())
	return p.arrive(p.withPassword(name, func(password string) error {
		if err := p.repeatPassword(password); err != nil {
			return err
		}
		return p.visit.Register(name, password, deposit)
	}))
}

// repeatPassword has a new password typed again, if it was typed unseen.
func (p *plain) repeatPassword(password string) error {
	if p.Password != "" || !p.atTerminal() {
		return nil
	}
	again, err := Passwords{p.in, p.out, p.lines}.Read(p.ctx, "Once more:")
	if err == nil && again != password {
		return fault.Input("the two passwords differ")
	}
	return err
}

// arrive goes on from a login to a table, or to the list of them.
func (p *plain) arrive(login error) error {
	if login != nil {
		return login
	}
	p.visit.loggedIn = true
	id, err := p.visit.destination()
	if err == nil && id == "" {
		return p.listTables()
	}
	return p.goTo(id, err)
}

func (p *plain) listTables() error {
	tables, err := p.visit.Tables()
	for _, t := range tables {
		p.print(fmt.Sprintf("ID %s, %s: %s.", t.ID, t.Name, aboutRoom(t)))
	}
	return err
}

func (p *plain) open(kind string) error {
	if kind = strings.ToLower(kind); kind != "public" && kind != "private" {
		return fault.Input("that command is written: open public|private")
	}
	return p.goTo(p.visit.Open(kind == "private"))
}

func (p *plain) goTo(id string, err error) error {
	if err != nil {
		return err
	}
	return p.join(id, p.visit.Watch)
}

func (p *plain) join(id string, watch bool) (err error) {
	if p.seat, err = p.visit.join(p.Options, id, watch); err != nil {
		return err
	}
	view := p.seat.View()
	if view.Room.Seated {
		p.welcome()
	}
	if view.Room.Playing && !view.Open() {
		p.describe(view)
	}
	return p.aboutRoom()
}

func (p *plain) aboutRoom() error {
	p.print(roomFacts(p.seat.View().Room)...)
	return nil
}

func (p *plain) scores() error {
	board, err := p.seat.remote.Scoreboard()
	if err != nil {
		return refuseLogin(err)
	}
	if len(board) == 0 {
		p.print("Nobody has finished a round yet.")
	}
	for i, row := range scoreRows(board) {
		line := fmt.Sprintf("%s: net %s in %s", row[0], row[1], text.Count(board[i].Rounds, "round"))
		if board[i].Accuracy != nil {
			line += ", with " + row[3] + " of decisions right by the coach, and skill rank " + fmt.Sprint(board[i].SkillRank)
		}
		p.print(line + ".")
	}
	return nil
}

func (p *plain) amend(rest string) error {
	name, value, ok := strings.Cut(rest, " ")
	if !ok {
		return fault.Input("that command is written: set NAME VALUE")
	}
	return p.seat.amend(strings.ToLower(name), value)
}

// typedLine is a line of input, or why there is none.
type typedLine struct {
	text string
	err  error
}

func (p *plain) playRemote() error {
	live := p.atTerminal()
	var typed chan typedLine // of the read under way
	seated := p.seat.View().Room.Seated
	for prompted := ""; p.broken == nil; {
		if err := p.follow(); err != nil {
			return err
		}
		room := p.seat.View().Room
		if seated && !room.Seated {
			return errUnseated
		}
		if now := fmt.Sprint(p.seat.asked(), waitsFor(room), live && room.Deadline.IsZero()); now != prompted && !room.Answered {
			prompted = now
			p.remotePrompt(room, live)
		}
		if typed == nil && (live || room.Turn != "") {
			typed = p.readAhead()
		}
		lines := typed
		if !live && room.Turn == "" {
			lines = nil
		}
		select {
		case <-p.ctx.Done():
			return context.Cause(p.ctx)
		case <-p.seat.remote.Changed():
		case line := <-lines:
			if err := p.take(line.text, line.err); err != nil {
				return err
			}
			typed, prompted = nil, ""
		}
	}
	return p.broken
}

func (p *plain) readAhead() chan typedLine {
	typed := make(chan typedLine, 1)
	go func() {
		line, err := p.lines.next(p.ctx)
		typed <- typedLine{line, err}
	}()
	return typed
}

func (p *plain) remotePrompt(room table.Room, live bool) {
	if waits := waitsFor(room); waits != "" {
		p.print(waits + ".")
	}
	if room.Turn == "" {
		return
	}
	if live && !room.Deadline.IsZero() {
		p.print("You have " + text.Count(secondsTo(room.Deadline), "second") + ".")
	}
	p.prompt()
}

// follow tells all that has happened at the table.
func (p *plain) follow() error {
	for {
		p.say(p.seat.takeNotices()...)
		connected := p.seat.View().Room.Retry.IsZero()
		update, ok, err := p.seat.next()
		if !ok {
			return err
		}
		view := p.seat.View()
		if connected && !view.Room.Retry.IsZero() {
			p.print("The connection is lost. Trying again until it is back.")
		}
		if err := p.show(update, nil); err != nil {
			return err
		}
		if update.Skipped {
			p.say(p.seat.takeNotices()...)
			p.describe(view)
		}
	}
}
