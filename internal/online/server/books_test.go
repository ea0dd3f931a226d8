package server

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func (c *casino) info(name string) account.Info {
	info, err := c.options.Store.Find(name)
	c.must(err)
	return info
}

func (c *casino) path(parts ...string) string {
	return filepath.Join(c.options.Store.Dir(), filepath.Join(parts...))
}

func (c *casino) finish(token string, view answer) {
	for view.Playing {
		action := "stand"
		if !strings.Contains(strings.Join(view.Legal, " "), action) {
			action = "decline"
		}
		view = c.want(200, token, "POST /tables/1/actions", fmt.Sprintf(`{"turn":%q,"action":%q}`, view.Turn, action))
	}
}

func TestAStakeAtATableWithoutALogIsReturnedOnceItsAccountIsFree(t *testing.T) {
	c := newCasino(t, Limits{})
	ann, bo := c.player("Ann"), c.player("Bo")
	c.want(200, ann, "POST /tables", "")
	c.want(200, bo, "POST /tables/2/seat", "")
	c.want(200, ann, "POST /tables/2/actions", betOn(c.want(200, ann, "POST /tables/2/seat", "")))
	c.stop()
	c.must(os.Remove(c.path("shared", "2.log")))
	elsewhere := c.local("Ann")
	c.start()
	c.must(elsewhere.Close())
	c.time.Advance(c.limits.Upkeep)
	c.until(func() bool {
		return c.logged.has(fmt.Sprintf("finding=stake_stranded table=2 account=%s cents=1000", c.info("Ann").ID))
	})
	if info := c.info("Ann"); info.Balance != usualDeposit || info.Staked != 0 || !c.logged.has("finding=log_missing table=2") {
		t.Errorf("%+v", info)
	}
}

func TestFollowersAreToldOfAPauseWhichEndsByItself(t *testing.T) {
	c := newCasino(t, Limits{})
	ann := c.player("Ann")
	before := c.deal(ann)
	conn := c.socket(ann)
	_, err := c.next(conn)
	c.must(err)
	// With a file in the place of its folder, the log can be neither written nor made anew.
	c.must(os.Rename(c.path("shared"), c.path("away")))
	c.must(os.WriteFile(c.path("shared"), nil, 0o600))
	c.want(503, ann, "POST /tables/1/seat", "")
	frame, err := c.next(conn)
	if err != nil || frame.News[0].NoticeCodes[0].Code != words.NoticeTablePaused || frame.View.Turn != "" {
		t.Fatalf("%+v, %v", frame, err)
	}
	if _, err := c.next(conn); websocket.CloseStatus(err) != websocket.StatusTryAgainLater {
		t.Errorf("the socket: %v", err)
	}
	if reason := c.want(503, ann, "GET /tables/1", "").Reason; !strings.Contains(reason, "paused") {
		t.Error(reason)
	}
	c.must(os.Remove(c.path("shared")))
	c.time.Advance(c.limits.Upkeep)
	c.until(func() bool { return c.ask(ann, "GET /tables/1", "").status == 200 })
	if after := c.want(200, ann, "GET /tables/1", ""); after.Turn != before.Turn || after.Balance != before.Balance {
		t.Errorf("%s became %s", before.body, after.body)
	}
}

func TestTheScoreboardFollowsARenameAndADeletion(t *testing.T) {
	c := newCasino(t, Limits{})
	bo, guest := c.player("Bo"), c.watcher()
	c.finish(bo, c.deal(bo))
	c.want(200, bo, "DELETE /tables/1/seat", "")
	wantBoard := func(part string) {
		t.Helper()
		if board := c.want(200, guest, "GET /scoreboard", "").body; !strings.Contains(board, part) {
			t.Errorf("%s, want %s", board, part)
		}
	}
	wantBoard(`"Bo"`)
	a := c.local("Bo")
	c.must(a.Rename("Ada"))
	c.must(a.Close())
	wantBoard(`"Ada"`)
	c.must(c.options.Store.Delete(a.Info().ID))
	wantBoard("[]")
}

// BenchmarkFirstScoreboard has ten accounts with a long past, none of it at a shared table.
func BenchmarkFirstScoreboard(b *testing.B) {
	for _, records := range []int{1000, 10_000} {
		store, err := account.NewStore(b.TempDir())
		for i := 0; i < 10 && err == nil; i++ {
			err = playAlone(store, fmt.Sprint("P", i), records)
		}
		if err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint(records, " records each"), func(b *testing.B) {
			for b.Loop() {
				board := newScoreboard(store, slog.New(slog.DiscardHandler))
				board.rows()
				board.close()
			}
		})
	}
}

func playAlone(store *account.Store, name string, records int) error {
	info, err := store.Create(name, money.Euro)
	if err != nil {
		return err
	}
	a, err := store.Open(info.ID)
	if err != nil {
		return err
	}
	defer func() { _ = a.Close() }()
	for round := 1; round <= records && err == nil; round++ {
		err = a.Post(account.Posting{Key: account.Key{Round: round}, Note: "bet=1.00 table=classic rules=classic"})
	}
	return err
}

func TestAPlayerWhoseJournalIsLostIsToldSo(t *testing.T) {
	c := newCasino(t, Limits{})
	ann := c.player("Ann")
	c.deal(ann)
	journal := c.path("accounts", c.info("Ann").ID.String()+".journal")
	c.stop()
	c.must(os.Rename(journal, c.path("away")))
	c.start()
	for range 2 {
		if body := c.want(401, ann, "GET /tables/1", "").body; !strings.Contains(body, "cannot find your account's file") || !strings.Contains(body, `"unauthorized"`) {
			t.Error(body)
		}
	}
	c.must(os.Rename(c.path("away"), journal))
	c.want(200, ann, "POST /tables/1/seat", "")
}
