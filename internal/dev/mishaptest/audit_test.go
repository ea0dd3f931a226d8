//go:build unix

package mishaptest

import (
	"fmt"
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// closeTheBooks has everyone who still has an account bet once more at the shared
// table, which no mishap may have shut, and then plays every round out.
func (h *house) closeTheBooks() {
	present := slices.DeleteFunc(slices.Clone(h.people), func(p *person) bool { return !h.hasJournal(p) })
	if len(present) == 0 {
		return
	}
	h.finishSharedRound(present)
	for _, p := range present {
		h.until(p.name+" can bet", func() bool {
			if h.moveTogether(p, true) {
				return true
			}
			h.finishSharedRound(present)
			return false
		})
	}
	h.finishSharedRound(present)
	h.stopServer()
	for _, p := range present {
		h.must(h.sitAlone(p))
		for p.seat.View().Open() {
			if !h.moveAlone(p) {
				h.tb.Fatalf("%s cannot finish the local round", p.name)
			}
		}
	}
}

// finishSharedRound lets the clock answer for whoever does not.
func (h *house) finishSharedRound(present []*person) {
	h.until("the shared round ends", func() bool {
		view := h.ask(present[0], "GET /tables/1", "")
		if view.ok() && !slices.ContainsFunc(view.Seats, func(seat wire.Seat) bool { return seat.Bet > 0 }) {
			return true
		}
		if !slices.ContainsFunc(present, func(p *person) bool { return h.moveTogether(p, false) }) {
			h.clock.Advance(turn)
		}
		return false
	})
}

// until tries again and again, as the table's clock acts on a goroutine of its own.
func (h *house) until(what string, done func() bool) {
	const mostTries = 2000
	for tries := 0; !done(); tries++ {
		if tries == mostTries {
			h.tb.Fatalf("gave up waiting until %s", what)
		}
		time.Sleep(time.Duration(tries/100) * time.Millisecond)
	}
}

func (h *house) audit() {
	h.stopAll()
	for _, p := range h.people {
		if h.hasJournal(p) {
			h.auditJournal(p)
			h.auditRounds(p)
		}
	}
}

// auditJournal checks that a journal is whole, and that each stake at the shared
// table was settled, or returned to the cent.
func (h *house) auditJournal(p *person) {
	store := h.store()
	report, err := store.Check(p.id)
	info, _ := store.Find(p.id.String())
	if err != nil || len(report.Damage) > 0 || info.Staked != 0 {
		h.tb.Fatalf("%s has %s staked, and the damage %v (%v)", p.name, info.Staked, report.Damage, err)
	}
	var last account.Record
	for record, err := range store.Records(p.id) {
		h.must(err)
		switch {
		case record.Kind == account.KindReturn:
			if record.Change != last.Staked {
				h.tb.Fatalf("line %d of %s's journal returns %s of a stake of %s", record.Seq, p.name, record.Change, last.Staked)
			}
			last.Staked = 0
		case record.Key.Table != "" && record.Key.Table != "1":
			h.tb.Fatalf("line %d of %s's journal is of the table %q, which nobody opened", record.Seq, p.name, record.Key.Table)
		case record.Key.Table != "":
			if record.Key.Round != last.Key.Round && last.Staked > 0 {
				h.tb.Fatalf("line %d of %s's journal drops a stake of %s", record.Seq, p.name, last.Staked)
			}
			last = record
		}
	}
}

// auditRounds checks that each round moved just the money that its cards make, that
// none was played twice, and that the statistics can be read.
func (h *house) auditRounds(p *person) {
	store := h.store()
	played := map[string]bool{}
	for round, err := range history.Rounds(store.Records(p.id)) {
		h.must(err)
		entry := round.Entry()
		if round.Time.IsZero() {
			h.tb.Fatalf("%s's round %d has no date", p.name, round.Number)
		}
		if entry.Incomplete {
			if round.Net > 0 && !round.Shared() {
				h.tb.Fatalf("%s's round %d was called off, and won %s", p.name, round.Number, round.Net)
			}
			continue
		}
		var made money.Cents
		var cards []string
		for _, e := range entry.Events {
			if round.Owns(e.Seat) {
				made += e.Change
			}
			if e.Card.Rank != 0 {
				cards = append(cards, e.Card.String())
			}
		}
		if made != round.Net {
			h.tb.Fatalf("%s's round %d moved %s, and its cards make %s", p.name, round.Number, round.Net, made)
		}
		dealt := fmt.Sprint(cards[:4])
		if round.Shared() && played[dealt] {
			h.tb.Fatalf("%s's round %d deals %s again", p.name, round.Number, dealt)
		}
		played[dealt] = true
	}
	_, err := coach.Summarize(store, p.id)
	h.must(err)
}
