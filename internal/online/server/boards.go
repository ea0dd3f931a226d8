package server

import (
	"context"
	"maps"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// showScores answers with the board of the table that the query names, or else of all tables.
func (api *tableAPI) showScores(scores *scoreboard) handler {
	ofTable := api.at(func(c call, t *openTable) error { return reply(c, scores.rowsAt(t.ID(), t.OpenedAfter())) })
	return func(c call) error {
		query := c.URL.Query()
		if !query.Has("table") {
			return reply(c, scores.rows())
		}
		c.SetPathValue("id", query.Get("table"))
		return ofTable(c)
	}
}

// rows returns everyone who has finished a shared round, by net winnings.
func (b *scoreboard) rows() []wire.Score { return b.board((*score).row) }

// rowsAt is [scoreboard.rows] for one table. It leaves out the rounds up to
// openedAfter, which are those of earlier tables with the same ID.
func (b *scoreboard) rowsAt(table string, openedAfter int) []wire.Score {
	b.startAfter(table, openedAfter)
	b.load()
	for _, id := range b.players() {
		b.mu.Lock()
		past := b.scores[id].past
		b.mu.Unlock()
		if past.Last[table] > openedAfter && past.After[table] != openedAfter {
			b.read(context.Background(), id, 0)
		}
	}
	return b.board(func(s *score) wire.Score { return s.rowAt(table, openedAfter) })
}

// startAfter has later readings count a table's rounds from after this one.
func (b *scoreboard) startAfter(table string, round int) {
	b.reading.Lock()
	defer b.reading.Unlock()
	after := map[string]int{}
	maps.Copy(after, b.openedAfter)
	after[table] = round
	b.openedAfter = after
}

func (b *scoreboard) players() []uuid.UUID {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Collect(maps.Keys(b.scores))
}

// board ranks the players whose rows have a round.
func (b *scoreboard) board(rowFor func(*score) wire.Score) []wire.Score {
	b.load()
	b.refreshing.Lock()
	defer b.refreshing.Unlock()
	for _, id := range b.players() {
		b.refresh(id)
	}
	b.mu.Lock()
	rows := make([]wire.Score, 0, len(b.scores))
	for _, s := range b.scores {
		if row := rowFor(s); s.file != nil && row.Rounds > 0 {
			rows = append(rows, row)
		}
	}
	b.mu.Unlock()
	return ranked(rows)
}

func (s *score) row() wire.Score {
	tally := s.past.Tally
	for _, unread := range s.unread.stretches {
		tally = unread.addedTo(tally)
	}
	return rowOf(s.name, tally)
}

func (s *score) rowAt(table string, openedAfter int) wire.Score {
	var tally coach.Tally
	if s.past.After[table] == openedAfter {
		tally = s.past.Tables[table]
	}
	for _, unread := range s.unread.stretches {
		if unread.table == table && unread.lastRound > openedAfter {
			tally = unread.addedTo(tally)
		}
	}
	return rowOf(s.name, tally)
}

func rowOf(name string, t coach.Tally) wire.Score {
	row := wire.Score{Name: name, Rounds: t.Rounds, Net: t.Net, Decisions: t.Decisions, Mistakes: t.Mistakes, Cost: t.Cost}
	if t.Decisions > 0 {
		// Rounded down, so that 100 means no mistake at all.
		row.Accuracy = new(float64(1000*(t.Decisions-t.Mistakes)/t.Decisions) / 10)
	}
	return row
}
