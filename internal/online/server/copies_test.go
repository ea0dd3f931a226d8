//go:build unix

package server

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/disk"
)

func TestReservedNamesHaveNoDisguise(t *testing.T) {
	c := newCasino(t, Limits{})
	for _, name := range []string{"Dealer", "Dea\u200dler", "Dealer\ufe0f", "Dealer \u3164", "Ｄｅａｌｅｒ", "Y\u200cou", "𝐘𝐨𝐮"} {
		c.want(422, "", "POST /accounts", `{"name":"`+name+`","password":"x"}`)
	}
	c.want(200, "", "POST /accounts", "{\"name\":\"علی\u200cرضا\",\"password\":\"x\"}")
}

func TestTheStartTellsOfACopy(t *testing.T) {
	c := newCasino(t, Limits{})
	c.player("Ann")
	journals, err := filepath.Glob(filepath.Join(c.options.Store.Dir(), "accounts", "*.journal"))
	c.must(err)
	c.must(os.Link(journals[0], journals[0]+".bak"))
	logs := filepath.Join(c.options.Store.Dir(), "shared")
	c.must(os.Link(filepath.Join(logs, "1.log"), filepath.Join(logs, "1-LAPTOP.log")))
	c.restart()
	if !c.logged.has("with the same records") || !c.logged.has("1-LAPTOP.log is a copy") {
		t.Error("a copy was not logged")
	}
	c.want(404, c.player("Bob"), "GET /tables/1-LAPTOP", "")
}

func TestASwappedLockIsTakenAgainOrEndsTheServing(t *testing.T) {
	c := newCasino(t, Limits{})
	path := filepath.Join(c.options.Store.Dir(), "server", "lock")
	c.must(os.Remove(path))
	c.time.Advance(c.limits.Upkeep)
	c.until(func() bool {
		locks, _ := filepath.Glob(path)
		return len(locks) == 1
	})
	c.restart() // This waits for the upkeep.

	c.must(os.Remove(path))
	other, err := disk.OS.Lock(path, 0)
	c.must(err)
	defer func() { _ = other.Close() }()
	c.time.Advance(c.limits.Upkeep)
	c.until(func() bool { return c.logged.has("another server now uses it") && c.life.ctx.Err() != nil })
}
