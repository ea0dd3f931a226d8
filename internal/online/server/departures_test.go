package server

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

func TestTheLastLoginTakesTheSeatWithIt(t *testing.T) {
	c := newCasino(t, Limits{})
	ann, bo := c.player("Ann"), c.player("Bo")
	annAgain := c.want(200, "", "POST /login", loginOf("Ann")).Token
	c.deal(ann)
	c.want(200, bo, "POST /tables/1/seat", "")

	c.want(200, ann, "POST /logout", "")
	if view := c.want(200, bo, "GET /tables/1", ""); !view.Playing || !view.Seats[0].Host {
		t.Fatalf("with a login left: %s", view.body)
	}
	c.want(200, annAgain, "POST /logout", "")
	if view := c.want(200, bo, "GET /tables/1", ""); view.Playing || view.People != 1 || !view.Seats[0].Host {
		t.Fatalf("with none: %s", view.body)
	}

	c.want(200, "", "POST /login", loginOf("Bo"))
	c.want(200, bo, "POST /logout", `{"all":true}`)
	if view := c.want(200, c.watcher(), "GET /tables/1", ""); view.People != 0 {
		t.Errorf("after ending all at once: %s", view.body)
	}
}

func TestALoginThatExpiresTakesTheSeatWithIt(t *testing.T) {
	c := newCasino(t, Limits{TokenLife: time.Minute})
	guest := c.watcher()
	c.want(200, c.player("Ann"), "POST /tables/1/seat", "")
	c.time.Advance(time.Minute)
	c.until(func() bool { return c.want(200, guest, "GET /tables/1", "").People == 0 })
}

func TestRestoringTheMaximumRestoresTheChips(t *testing.T) {
	c := newCasino(t, Limits{})
	ann := c.player("Ann")
	c.want(200, ann, "POST /tables", `{"max_bet_cents":3000}`)
	before := c.want(200, ann, "PATCH /tables/2", `{"table":"vegas-strip"}`).Terms
	c.want(200, ann, "PATCH /tables/2", `{"max_bet_cents":2000}`)
	c.restart()
	after := c.want(200, ann, "PATCH /tables/2", fmt.Sprintf(`{"max_bet_cents":%d}`, before.MaxBet)).Terms
	if !slices.Equal(after.Chips, before.Chips) {
		t.Errorf("the chips were %v, and are %v", before.Chips, after.Chips)
	}
}
