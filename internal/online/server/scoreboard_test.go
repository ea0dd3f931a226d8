package server

import (
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/dev/seedtest"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

func TestTheScoreboardCountsEachSharedRoundOnce(t *testing.T) {
	ok := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	store, err := account.NewStore(t.TempDir())
	ok(err)
	ada, err := store.Create("Ada", 1000*money.Euro)
	ok(err)
	classic, _, err := config.ResolveTable(store.Dir(), "")
	ok(err)
	board := newScoreboard(store, slog.New(slog.DiscardHandler))
	board.close() // the test does the readings
	tables := shared.NewTables(shared.Options{Store: store, Random: seedtest.Sequence(1), OnChange: func(_ string, results []shared.Result, _ []error) { board.finished(results) }})
	table, err := tables.Create("1", shared.Spec{Setup: shared.Setup{Table: classic, Turn: time.Minute}})
	ok(err)
	defer table.Stop()
	ok(table.Sit(ada.ID, blackjack.AcesAuto))
	ok(table.TopUp(ada.ID, 500*money.Euro, ""))

	const rounds = 20
	view, _ := table.View(ada.ID)
	for ; view.Rounds < rounds; view, _ = table.View(ada.ID) {
		answer := shared.Answer{Turn: view.Turn, Bet: 10 * money.Euro}
		if slices.Contains(view.Legal, "hit") {
			answer.Action = blackjack.Hit
		} else if view.Playing {
			answer.Action = blackjack.Decline
		}
		ok(table.Answer(ada.ID, answer))
		if view.Rounds == rounds/2 {
			board.read(t.Context(), ada.ID, 0)
		}
	}
	check := func(b *scoreboard) wire.Score {
		t.Helper()
		rows := b.rows()
		if len(rows) != 1 || rows[0].Name != "Ada" || rows[0].Rounds != rounds || rows[0].Net != view.Balance-1500*money.Euro {
			t.Fatalf("%+v, with a balance of %s", rows, view.Balance)
		}
		return rows[0]
	}
	if row := check(board); row.Accuracy != nil {
		t.Errorf("an accuracy before any pricing: %+v", row)
	}
	board.read(t.Context(), ada.ID, time.Hour)
	board.finished([]shared.Result{{Account: ada.ID, Table: "1", Round: 1, Net: money.Euro}})
	priced := check(board)

	restarted := newScoreboard(store, slog.New(slog.DiscardHandler))
	defer restarted.close()
	if row := check(restarted); row.Mistakes == 0 || row.Cost != priced.Cost || row.Decisions != priced.Decisions || *row.Accuracy == 100 {
		t.Errorf("always hitting scores %+v, and before the restart %+v", row, priced)
	}
}

func TestRanks(t *testing.T) {
	var rows []wire.Score
	for _, s := range []score{
		{name: "Lucky", past: coach.SharedPast{Tally: coach.Tally{Net: 900, Decisions: 2}}},
		{name: "Steady", past: coach.SharedPast{Tally: coach.Tally{Net: -100, Decisions: 100, Mistakes: 5}}},
		{name: "New", past: coach.SharedPast{Tally: coach.Tally{Net: 900}}},
	} {
		rows = append(rows, s.row())
	}
	want := []struct {
		name        string
		rank, skill int
	}{{"Lucky", 1, 2}, {"New", 1, 3}, {"Steady", 3, 1}}
	for i, row := range ranked(rows) {
		if w := want[i]; row.Name != w.name || row.Rank != w.rank || row.SkillRank != w.skill {
			t.Errorf("row %d is %+v, want %+v", i, row, w)
		}
	}
}
