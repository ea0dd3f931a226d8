//go:build unix

package mishaptest

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ruleset/rulesettest"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/table/local"
)

// play makes some moves. Any may be refused, as the files may be in any state.
func (h *house) play(moves int) {
	for range moves {
		p := h.people[h.random.IntN(len(h.people))]
		switch dice := h.random.IntN(40); {
		case dice == 0:
			h.standUp(p)
		case dice == 1 && h.server != nil:
			h.ask(p, "DELETE /tables/1/seat", "")
		case h.server == nil || p.seat != nil || dice == 2:
			h.moveAlone(p)
		default:
			h.moveTogether(p, true)
		}
	}
}

// randomBet differs from round to round, so that one round's money cannot pass for another's.
func (h *house) randomBet() money.Cents { return money.Cents(1+h.random.IntN(50)) * money.Euro }

func (h *house) randomStakes() []money.Cents {
	stakes := make([]money.Cents, 1+h.random.IntN(table.MaxSpots))
	for i := range stakes {
		stakes[i] = h.randomBet()
	}
	return stakes
}

// randomTable is the classic one half of the time, so that some files stay in format 1.
func (h *house) randomTable() ruleset.Table {
	t := ruleset.Classic()
	if h.random.IntN(2) == 0 {
		t.Rules = rulesettest.Random(h.random)
	}
	return t
}

// moveTogether answers the shared table's question for p, and reports whether the answer was taken.
func (h *house) moveTogether(p *person, mayBet bool) bool {
	view := h.ask(p, "GET /tables/1", "")
	if view.ok() && view.Own == nil && mayBet {
		view = h.ask(p, "POST /tables/1/seat", "")
	}
	if !view.ok() || view.Own == nil || view.Turn == "" || (!view.Playing && !mayBet) {
		return false
	}
	body := fmt.Sprintf(`{"turn":%q,"action":"bet","amount_cents":%d}`, view.Turn, h.randomBet())
	if view.Playing {
		body = fmt.Sprintf(`{"turn":%q,"action":%q}`, view.Turn, view.Legal[h.random.IntN(len(view.Legal))])
	}
	h.note("%s sends %s", p.name, body)
	after := h.ask(p, "POST /tables/1/actions", body)
	// A seat whose journal is gone shows no money.
	if after.ok() && after.Own != nil && after.Balance != view.Balance && (after.Balance != 0 || h.hasJournal(p)) {
		h.wantOnDisk(p, after.Balance)
	}
	return after.ok()
}

// moveAlone makes a move at p's own table, and reports whether it was taken.
func (h *house) moveAlone(p *person) bool {
	err := h.sitAlone(p)
	if err == nil && p.seat.View().Open() {
		legal := p.seat.View().Legal
		err = p.seat.Act(legal[h.random.IntN(len(legal))])
	} else if err == nil {
		err = p.seat.Bet(h.randomStakes()...)
	}
	h.note("%s moves alone: %v", p.name, err)
	if err != nil {
		fmt.Fprintln(&h.told, "error:", err)
		h.standUp(p)
		return false
	}
	h.wantOnDisk(p, p.seat.View().Balance)
	return true
}

func (h *house) sitAlone(p *person) (err error) {
	if p.seat != nil {
		return nil
	}
	if p.account, err = h.store().Open(p.id); err != nil {
		return err
	}
	practice := table.Practice{Seed: new(h.random.Uint64())}
	p.seat, err = local.Sit(p.account, local.Options{Table: h.randomTable(), Dir: h.dir, Practice: practice})
	return err
}

func (h *house) standUp(p *person) {
	if p.account != nil {
		_ = p.account.Close() // Its file may be gone, and every record was synced.
	}
	p.account = nil
	p.seat = nil
}

// wantOnDisk checks that a balance that was shown is in the file that now has the journal's name.
func (h *house) wantOnDisk(p *person, shown money.Cents) {
	h.tb.Helper()
	if info, err := h.store().Find(p.id.String()); err != nil || info.Balance != shown {
		h.tb.Fatalf("%s was shown %s, and the journal has %s (%v)", p.name, shown, info.Balance, err)
	}
}
