package felt_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
)

const narrowest, widest = 38, 96

func TestSceneNeverExceedsItsWidth(t *testing.T) {
	t.Parallel()
	fourHands := 0
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		var view blackjack.View
		for _, e := range randomRound(t, random) {
			view.Apply(e)
			// Half of the frames are at the narrowest, where a fault is likeliest.
			width, height := narrowest+random.IntN(2)*random.IntN(widest-narrowest+1), 6+random.IntN(16)
			rows := felt.Scene{Round: view, Corner: "shoe " + felt.Bar(300, 416, 8) + " 300"}.Draw(width, height)
			for _, row := range rows {
				if text.Width(row) > width {
					t.Fatalf("seed %d: a row of %d cells in %dx%d:\n%s", seed, text.Width(row), width, height, strings.Join(rows, "\n"))
				}
			}
		}
		if len(view.Seats[0].Hands) == 4 {
			fourHands++
		}
	}
	if fourHands < 10 {
		t.Errorf("only %d rounds had four hands", fourHands)
	}
}

// someRanks deals few ranks, which makes splits and long hands common.
type someRanks struct {
	random *rand.Rand
	ranks  []deck.Rank
}

func (s someRanks) Draw() (deck.Card, error) {
	return deck.Card{Rank: pick(s.random, s.ranks...), Suit: deck.Spades + deck.Suit(s.random.IntN(4))}, nil
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func randomRound(t *testing.T, random *rand.Rand) []blackjack.Event {
	t.Helper()
	rules := blackjack.Classic()
	rules.HitSplitAces, rules.NoHoleCard = pick(random, true, false), pick(random, true, false)
	rules.Surrender = pick(random, blackjack.SurrenderNone, blackjack.SurrenderLate, blackjack.SurrenderEarly)
	if rules.NoHoleCard {
		rules.Surrender = blackjack.SurrenderNone
	}
	source := someRanks{random, pick(random,
		[]deck.Rank{deck.Ace, deck.Two}, []deck.Rank{deck.Ace, deck.Ten}, []deck.Rank{deck.Two, deck.Three},
		[]deck.Rank{deck.Ten, deck.King, deck.Two}, []deck.Rank{deck.Ace, deck.Four, deck.Six, deck.Nine, deck.Ten})}
	bet := pick(random, money.Euro, 12*money.Euro+50, 500*money.Euro, 4999*money.Euro+90)
	seat := blackjack.Seat{Bet: bet, Funds: 10 * bet, Aces: pick(random, blackjack.AcesAuto, blackjack.AcesAsk)}
	round, events, err := blackjack.Deal(rules, source, seat)
	for err == nil && !round.Over() {
		action := pick(random, round.Legal()...)
		if bold := pick(random, blackjack.Split, blackjack.Split, blackjack.Hit); round.Check(bold) == nil {
			action = bold
		}
		var more []blackjack.Event
		more, err = round.Act(action)
		events = append(events, more...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return events
}

func TestFullTableFitsFromEverySeat(t *testing.T) {
	t.Parallel()
	names := []string{"Ada", "novice", "basic", "basic", "counter", "perfect", "a-script-with-a-long-name"}
	for seed := range uint64(140) {
		random := rand.New(rand.NewPCG(seed, 1))
		var table blackjack.View
		for range names {
			var one blackjack.View
			events := randomRound(t, random)
			for _, e := range events[:len(events)-random.IntN(4)] {
				one.Apply(e)
			}
			one.Seats[0].Sides = []blackjack.SideView{{SideBet: blackjack.SideBet{Name: "perfect-pairs", Stake: 5 * money.Euro}}}
			table.Dealer, table.Seats = one.Dealer, append(table.Seats, one.Seats[0])
		}
		for _, room := range [][2]int{{76, 13}, {narrowest, 9}} {
			seat := int(seed)%(len(names)+1) - 1
			rows := felt.Scene{Round: table, Seat: seat, Names: names}.Draw(room[0], room[1])
			drawn := text.Plain(strings.Join(rows, "\n"))
			tooWide := slices.ContainsFunc(rows, func(row string) bool { return text.Width(row) > room[0] })
			if tooWide || len(rows) > room[1] || (seat != 4 && !strings.Contains(drawn, "coun")) || (seat >= 0) != strings.Contains(drawn, "perfect-pairs €5") {
				t.Fatalf("seed %d, from seat %d, in %v:\n%s", seed, seat, room, drawn)
			}
		}
	}
}

func TestTheSmallestTableSaysWhichHandIsYours(t *testing.T) {
	cards, err := deck.ParseList("Ks 7d")
	if err != nil {
		t.Fatal(err)
	}
	seat := blackjack.SeatView{Hands: []blackjack.Hand{{Cards: cards}}}
	scene := felt.Scene{Round: blackjack.View{Seats: []blackjack.SeatView{seat, seat}}, Names: []string{"Ada", "Bob"}}
	if rows := scene.Draw(narrowest, 6); !strings.Contains(rows[len(rows)-1], "You") {
		t.Errorf("no hand is the player's:\n%s", strings.Join(rows, "\n"))
	}
}

func TestASideBetHidesNobodysCards(t *testing.T) {
	cards, err := deck.ParseList("Ks 7d")
	if err != nil {
		t.Fatal(err)
	}
	seats := slices.Repeat([]blackjack.SeatView{{Hands: []blackjack.Hand{{Cards: cards}}}}, blackjack.MaxSeats)
	seats[0].Sides = []blackjack.SideView{{SideBet: blackjack.SideBet{Name: "21+3", Stake: 5 * money.Euro}}}
	rows := felt.Scene{Round: blackjack.View{Seats: seats}}.Draw(narrowest, 9)
	if drawn := text.Plain(strings.Join(rows, "\n")); strings.Count(drawn, "K♠ 7♦") != len(seats) || !strings.Contains(drawn, "21+3 €5") {
		t.Errorf("drew:\n%s", drawn)
	}
}
