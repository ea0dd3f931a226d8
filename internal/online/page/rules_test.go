package page_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// showEvents draws and tells a round's events for one player, as the table's screen
// does, and gives what was said. A shared shoe cannot be stacked.
const showEvents = `(async (events) => {
	const [{ apply, emptyRound }, { drawRound }, { tell }] = await Promise.all(["round", "felt", "words"].map((name) => import("/assets/" + name + ".js")));
	const round = emptyRound();
	events.forEach((event) => apply(round, event));
	drawRound({ playing: true, seat: 0, seats: [{ seat: 0, place: 0, name: "Ada" }], terms: { chips_cents: [1000], beat_ms: 0 } }, round);
	return events.map((event) => tell(event, "Ada", true)).filter(Boolean).join(" ");
})(%s)`

func (b *browser) show(events []blackjack.Event) (said string) {
	b.t.Helper()
	sent, err := json.Marshal(events)
	check(b.t, err)
	return eval[string](b, fmt.Sprintf(showEvents, sent))
}

func TestTheHostSetsTheRulesOfOtherCasinos(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, newCasino(t, 0), desktop)
	b.register("Ada")
	b.read("#tables", "resplit of aces · no surrender · dealer peeks")
	b.tap("#new-table-form button")
	b.tap("#open-settings")
	b.read(`[name="rule:hole-card"]`, "original bets only")
	chosen := map[string]string{"payout": "7:5", "double-any-cards": "true", "surrender": "early-ten", "hole-card": "obo"}
	for name, value := range chosen {
		eval[string](b, fmt.Sprintf(`document.querySelector('[name="rule:%s"]').value = %q`, name, value))
	}
	b.tap("#settings-form .primary")
	b.read("#pays", "7 to 5")
	b.read("#small-print", "no hole card (original bets only) · early surrender (not against an ace) · double after hitting")

	// The first hand doubles after a hit and busts, and the second stands. The dealer has a blackjack.
	rules, err := ruleset.FromMap(chosen)
	check(t, err)
	cards, err := deck.ParseList("8s Th 8d 2c 4c Kd 9h As")
	check(t, err)
	shoe, err := deck.NewShoe(1, deck.SeedFrom(1))
	check(t, err)
	check(t, shoe.Stack(cards))
	round, events, err := blackjack.Deal(rules, shoe, blackjack.Seat{Bet: 10_00, Funds: 100_00})
	check(t, err)
	act := func(actions ...blackjack.Action) {
		for _, action := range actions {
			more, err := round.Act(action)
			check(t, err)
			events = append(events, more...)
		}
	}
	act(blackjack.Split, blackjack.Hit, blackjack.Double)
	if said := b.show(events); !strings.Contains(said, "Bust. The hand waits") {
		t.Errorf("the bust is told as %q", said)
	}
	b.read("#seats .hand", "€20 bust, waiting")
	act(blackjack.Stand)
	const refund = "A dealer's blackjack takes only the first bet, so €10 comes back."
	if said := b.show(events); strings.Count(said, refund) != 2 {
		t.Errorf("the refunds are told as %q", said)
	}
	b.read("#seats .hand", "Lose −€10")
	b.read("#seats .hand + .hand", "Push")
}
