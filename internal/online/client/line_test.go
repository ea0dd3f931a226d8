package client

import (
	"net/http/httptest"
	"testing"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/linetest"
	"github.com/twentyone-cli/twentyone/internal/dev/seedtest"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// overALine is [newRig] through a proxy, with a real clock for the client.
func overALine(t *testing.T, noSockets bool) (*rig, *linetest.Line) {
	t.Parallel()
	r := &rig{t: t, dir: t.TempDir(), clock: clockwork.NewFakeClock(), random: seedtest.Sequence(1)}
	r.start()
	site := httptest.NewServer(r.server.Load())
	t.Cleanup(func() {
		r.server.Load().Close()
		site.Close()
	})
	line := linetest.New(t, site.Listener.Addr().String())
	line.NoSockets.Store(noSockets)
	c, err := New(t.Context(), line.URL, nil)
	ok(t, err)
	ok(t, c.Register("Ada", "correct horse", 1000*money.Euro))
	r.Seat, err = c.Sit("1", blackjack.AcesAuto)
	ok(t, err)
	return r, line
}

func TestADeadSocketIsNoticedAndReplaced(t *testing.T) {
	r, line := overALine(t, false)
	line.KillSockets()
	ok(t, r.Bet(10*money.Euro))
	r.until(func(v table.View) bool { return !v.Room.Retry.IsZero() })
	r.until(func(v table.View) bool { return v.Room.Retry.IsZero() && v.Room.Turn != "" })
	if v := r.View(); !v.Room.Playing && v.Sitting.Rounds != 1 {
		t.Errorf("the bet does not show in %+v", v)
	}
}

func TestWithoutWebSocketsEveryCardIsStillSeen(t *testing.T) {
	r, _ := overALine(t, true)
	for !r.heard("verified") && r.View().Sitting.Rounds < 100 {
		r.step()
	}
	if v := r.View(); !r.heard("verified") || v.Room.Unfair || len(r.Events()) == 0 || v.Balance > 1000*money.Euro+v.Sitting.Net {
		t.Errorf("got %+v, after %q", v.Sitting, r.said)
	}
}

func TestATopUpWhoseReplyIsLostCountsOnce(t *testing.T) {
	r, line := overALine(t, false)
	line.LoseTopUps.Store(true)
	for range 2 {
		if r.TopUp(50*money.Euro) == nil {
			t.Fatal("a lost reply went unnoticed")
		}
	}
	line.LoseTopUps.Store(false)
	for _, want := range []money.Cents{1050 * money.Euro, 1100 * money.Euro} {
		ok(t, r.TopUp(50*money.Euro))
		if v := r.View(); v.Balance != want || v.Sitting.ToppedUp != want-1000*money.Euro {
			t.Errorf("%s after top-ups of %s, want %s", v.Balance, v.Sitting.ToppedUp, want)
		}
	}
}
