//go:build unix

package loadtest

import (
	"flag"
	"fmt"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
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
	// The bots' collections would count in the server's latency.
	defer debug.SetGCPercent(debug.SetGCPercent(800))
	dir := t.TempDir()
	s := serve(t, dir, "127.0.0.1:0", "--turn", "10m", "--decks", "6")
	bots := register(t, s, *tables)
	for _, b := range bots {
		_, err := call[wire.View](b, "POST", b.table+"/seat", wire.Sit{})
		must(t, err)
	}
	var playing errgroup.Group
	end := time.Now().Add(*playFor)
	for _, b := range bots {
		playing.Go(func() error {
			err := b.play(end, *think)
			if err != nil {
				t.Error(err)
				_ = s.cmd.Process.Kill() // Otherwise the others would wait for this bot.
			}
			return err
		})
	}
	must(t, playing.Wait())
	scores, err := call[[]wire.Score](bots[0], "GET", "/scoreboard", wire.Empty{})
	must(t, err)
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
			id := "1"
			for i := n * botsPerTable; i < (n+1)*botsPerTable; i++ {
				b := &bot{address: s.address()}
				who := wire.Credentials{Name: fmt.Sprint("Bot ", i), Password: "correct horse", Deposit: new(1_000_000 * money.Euro)}
				login, err := call[wire.Token](b, "POST", "/accounts", who)
				b.token = login.Token
				if err == nil && n > 0 && i%botsPerTable == 0 {
					var opened wire.OpenedTable
					opened, err = call[wire.OpenedTable](b, "POST", "/tables", wire.NewTable{})
					id = opened.ID
				}
				b.hangUp()
				if err != nil {
					return err
				}
				b.table = "/tables/" + id
				bots[i] = b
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
