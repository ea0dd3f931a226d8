//go:build unix

package mishaptest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/google/uuid"
)

// loss is records that are gone from one file, as another file shows.
type loss struct {
	what string
	// report matches a warning or an error about it.
	report *regexp.Regexp
	// since is how much had been said before it happened.
	since int
}

// key names a posting of the shared table.
type key struct{ Round, Step int }

func (k key) after(other key) bool {
	return cmp.Or(cmp.Compare(k.Round, other.Round), cmp.Compare(k.Step, other.Step)) > 0
}

// loggedState is the part of a log's record that shows what the journals must hold.
type loggedState struct {
	Round int
	Due   []struct {
		key
		Account uuid.UUID
	}
}

// lossesShown works out, from the files alone, what a mishap took that the others still show.
func (h *house) lossesShown(before, after snapshot, since int) []loss {
	var losses []loss
	logChanged := !bytes.Equal(before[tableLog], after[tableLog])
	log := h.statesIn(after[tableLog])
	reached := 0
	if len(log) > 0 {
		reached = log[len(log)-1].Round
	}
	for _, p := range h.people {
		had, has := h.lastKey(before[p.journal()]), h.lastKey(after[p.journal()])
		if logChanged && had != has {
			// Both may be from one snapshot, whose own losses were reported in their time.
			since = 0
		}
		if had.after(has) && postedAfter(log, p.id, has) {
			losses = append(losses, loss{p.name + "'s journal", warningAbout(p.id.String()), since})
		}
		if has.Round > reached && logChanged {
			losses = append(losses, loss{"the table's log", warningAbout(`table=1\b`), since})
		}
	}
	return losses
}

func warningAbout(subject string) *regexp.Regexp {
	return regexp.MustCompile(`level=(WARN|ERROR).*` + subject)
}

var sharedPosting = regexp.MustCompile(`\tplay\t[^\n]*?\t1/(\d+\.\d+)\t`)

// lastKey is zero for a journal that has no posting of the shared table, or is gone.
func (h *house) lastKey(journal []byte) (last key) {
	for _, match := range sharedPosting.FindAllSubmatch(journal, -1) {
		_, err := fmt.Sscanf(string(match[1]), "%d.%d", &last.Round, &last.Step)
		h.must(err)
	}
	return last
}

func (h *house) statesIn(log []byte) []loggedState {
	var states []loggedState
	for line := range strings.Lines(string(log)) {
		record := strings.Split(line, "\t")[1]
		var state loggedState
		h.must(json.Unmarshal([]byte(strings.TrimPrefix(record, "format-2 ")), &state))
		states = append(states, state)
	}
	return states
}

// postedAfter reports whether a log shows a later posting to an account. The last
// record's do not count, as a crash could have kept them from being made.
func postedAfter(log []loggedState, id uuid.UUID, held key) bool {
	return slices.ContainsFunc(log[:max(len(log)-1, 0)], func(state loggedState) bool {
		for _, due := range state.Due {
			if due.Account == id && due.after(held) {
				return true
			}
		}
		return false
	})
}

func (h *house) wantReported(losses []loss) {
	h.tb.Helper()
	for _, lost := range losses {
		if !lost.report.MatchString(h.told.String()[lost.since:]) {
			h.tb.Fatalf("%s lost records, and nobody was told", lost.what)
		}
	}
}
