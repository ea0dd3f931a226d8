//go:build unix

package loadtest

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
)

var (
	tables  = flag.Int("tables", 2, "how many tables to fill, up to 200")
	playFor = flag.Duration("for", time.Second/2, "how long to play, up to 5m")
	think   = flag.Duration("think", 0, "how long a bot thinks on average, up to 1s")
)

const botsPerTable = 5

// TestLoad reports the speed, and checks only the money.
func TestLoad(t *testing.T) {
	if *tables < 1 || *tables > 200 || *playFor > 5*time.Minute || *think > time.Second {
		t.Fatal("a flag is out of its range")
	}
	dir := t.TempDir()
	s := serve(t, dir, "127.0.0.1:0", "--turn", "10m", "--decks", "6")
	bots := register(t, s, *tables)
	for _, b := range bots {
		must(t, b.call("POST", b.table+"/seat", "{}", new(view)))
	}
	var playing errgroup.Group
	end := time.Now().Add(*playFor)
	for _, b := range bots {
		playing.Go(func() error {
			err := b.play(end, *think)
			if err != nil {
				t.Error(err)
				_ = s.cmd.Process.Kill() // or the others would wait for this bot
			}
			return err
		})
	}
	must(t, playing.Wait())
	var scores []score
	must(t, bots[0].call("GET", "/scoreboard", "", &scores))
	bots[0].hangUp()
	report(t, bots, s.stop(t))

	sums := audit(t, dir)
	for _, row := range scores {
		if sum := sums[row.Name]; row.Net != sum.Net || row.Rounds != sum.Rounds {
			t.Errorf("the scoreboard has %+v, and the journal %s in %d rounds", row, sum.Net, sum.Rounds)
		}
		delete(sums, row.Name)
	}
	for name, sum := range sums {
		if sum.Rounds > 0 {
			t.Errorf("the scoreboard lacks %s", name)
		}
	}
}

// register makes the accounts, and has the first bot of each table open it.
func register(t *testing.T, s *served, tables int) []*bot {
	bots := make([]*bot, tables*botsPerTable)
	var group errgroup.Group
	group.SetLimit(4)
	for n := range tables {
		group.Go(func() error {
			v := view{ID: "1"}
			for i := n * botsPerTable; i < (n+1)*botsPerTable; i++ {
				b := &bot{address: s.address()}
				err := b.call("POST", "/accounts", fmt.Sprintf(`{"name":"Bot %d","password":"correct horse","deposit_cents":100000000}`, i), &v)
				if b.token = v.Token; err == nil && n > 0 && i%botsPerTable == 0 {
					err = b.call("POST", "/tables", "{}", &v)
				}
				if b.hangUp(); err != nil {
					return err
				}
				b.table, bots[i] = "/tables/"+v.ID, b
			}
			return nil
		})
	}
	must(t, group.Wait())
	return bots
}

func report(t *testing.T, bots []*bot, peak int64) {
	var took []time.Duration
	for _, b := range bots {
		took = append(took, b.took...)
	}
	if len(took) == 0 {
		t.Log("no action was saved in time")
		return
	}
	slices.Sort(took)
	t.Logf("%d bots: %.0f saved actions a second, median %s, 99th percentile %s, peak memory %d MB", len(bots),
		float64(len(took))/playFor.Seconds(), took[len(took)/2].Round(10*time.Microsecond), took[len(took)*99/100].Round(10*time.Microsecond), peak/1e6)
}
