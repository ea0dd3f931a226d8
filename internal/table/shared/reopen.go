package shared

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// lostState stands for a log that does not exist: a closed table that has played no round.
func lostState() state {
	return state{Closed: true, Round: 1, Setup: Setup{Table: ruleset.Classic(), Turn: table.MaxTurn}, seen: map[uuid.UUID]mark{}}
}

// load gives a table the game that its log holds, reconciled with the journals of
// the log's accounts and the survey's. It saves nothing. The caller holds the lock.
func load(t *Table, survey Survey) error {
	s, err := t.log.open()
	behind := LogOlder
	if errors.Is(err, fs.ErrNotExist) {
		s, behind = lostState(), LogMissing
	} else if err != nil {
		return err
	}
	all, g, b := t.tables, &t.game, &t.books
	*g = game{state: s, tableID: t.id, clock: all.options.Clock, random: all.options.Random, returns: &all.returns}
	*b = books{game: g, tables: all}
	for _, p := range g.Players {
		p.place = -1
		p.activeAt = g.clock.Now()
	}
	if !g.Closed {
		g.current = all.reload(&g.Setup, &g.news)
	}
	if g.Next != nil {
		g.next = all.reload(g.Next, &g.news)
	}
	witnessed := t.log.witness.version()
	if witnessed > g.Version {
		b.report(Finding{Kind: behind})
		g.Version = witnessed
		b.callOff(0)
	} else if err := g.resume(all.options.Store.Dir()); err != nil {
		b.report(Finding{Kind: RoundUnplayable, Err: err})
		b.callOff(0)
	}
	// Without a witness the log may be a backup, whose shoe has since been dealt and revealed.
	g.ShoeDoubted = g.ShoeDoubted || witnessed == 0
	b.reconcile(g.accounts(survey.at(t.id)), behind)
	return nil
}

// goOn saves and shows a game that has been loaded.
func goOn(t *Table, notice words.NoticeCode) error {
	g := &t.game
	g.Version++ // The gap tells followers that they have missed something.
	g.news.notices = slices.Insert(g.news.notices, 0, words.Notice{Code: notice})
	if g.anyBet() {
		g.startTurn()
	}
	return t.commit()
}

// recoverFromFiles brings back a table whose last change failed, at whatever point.
func recoverFromFiles(t *Table) error {
	t.letGo()
	all := t.tables
	if hold := all.options.HoldFolder; hold != nil {
		if err := hold(); err != nil {
			return err
		}
	}
	// A folder that is being swapped must not be made anew meanwhile.
	accounts := filepath.Join(all.options.Store.Dir(), "accounts")
	if _, err := all.options.FS.List(accounts); err != nil && len(t.game.seen)+len(t.game.Players) > 0 {
		return disk.ReadError(accounts, err)
	}
	restored, err := t.log.restore()
	if err != nil {
		return err
	}
	var survey Survey
	if restored {
		t.books.report(Finding{Kind: LogReplaced})
		// The new log has forgotten where the journals stood.
		for id, seen := range t.game.seen {
			if held, err := all.held(id, t.id); err == nil && seen.after(held) && t.game.player(id) == nil {
				t.books.report(Finding{Kind: JournalOlder, Account: id})
			}
		}
		survey = all.Survey()
	}
	finished := t.game.news.finished
	if err := load(t, survey); err != nil {
		return err
	}
	g := &t.game
	g.news.finished = slices.DeleteFunc(finished, func(r Result) bool {
		seen := g.seen[r.Account]
		return seen.Round != r.Round || g.Round <= r.Round || len(g.Owed.to(r.Account)) > 0 || seen.Staked > 0
	})
	g.Version = max(g.Version, t.feed.latest().public.Version)
	return goOn(t, words.NoticeTableResumed)
}

// reload loads a stored setup. If its files are gone, it takes the scripts and
// the bots out of it, so that the table goes on.
func (all *Tables) reload(setup *Setup, pending *news) loadedSetup {
	loaded, err := all.load(*setup)
	if err == nil {
		return loaded
	}
	pending.failures = append(pending.failures, err)
	pending.announce(words.Notice{Code: words.NoticeScriptsDropped})
	setup.Bots = nil
	setup.Table.HouseRules = nil
	setup.Table.SideBets = nil
	return loadedSetup{}.describing(*setup)
}
