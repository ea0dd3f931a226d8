package felt_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
	"github.com/twentyone-cli/twentyone/internal/words"
)

var themes = []*theme.Theme{theme.New(theme.Outline), theme.New(theme.Colors256), theme.New(theme.TrueColor)}

// drawFramed draws a scene with a blank margin all round, into which nothing may stray.
func drawFramed(scene felt.Scene, th *theme.Theme, width, height int) (*canvas.Canvas, canvas.Rect, felt.Drawn) {
	const margin = 2
	c := canvas.New(width+2*margin, height+2*margin, &th.Inks)
	area := c.Bounds().Inset(margin, margin)
	return c, area, scene.Draw(c, th, area)
}

func TestNothingOverlapsOrLeavesTheTable(t *testing.T) {
	t.Parallel()
	for seed := range longtest.Size[uint64](1500, 20_000) {
		random := rand.New(rand.NewPCG(seed, 0))
		scene, th := randomScene(t, random), pick(random, themes...)
		// Most sizes are small, where a fault is likeliest.
		width, height := 1+random.IntN(pick(random, 45, 90, 90, 250)), 1+random.IntN(pick(random, 14, 24, 24, 64))
		c, area, drawn := drawFramed(scene, th, width, height)
		for i, part := range drawn.Parts {
			overlaps := func(other canvas.Rect) bool { return !part.Within(other).Empty() }
			if j := slices.IndexFunc(drawn.Parts[:i], overlaps); j >= 0 {
				t.Fatalf("seed %d: %v lies on %v at %dx%d:\n%s", seed, part, drawn.Parts[j], width, height, c)
			}
		}
		for y := range c.Bounds().H {
			for x, cell := range c.Row(y) {
				if !area.Has(x, y) && cell != (canvas.Cell{Glyph: " ", Style: th.Inks.Plain}) {
					t.Fatalf("seed %d: column %d of row %d is off the table at %dx%d:\n%s", seed, x, y, width, height, c)
				}
			}
		}
	}
}

func TestTextHasContrast(t *testing.T) {
	t.Parallel()
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		th := pick(random, themes[1:]...)
		size := pick(random, [2]int{40, 13}, [2]int{80, 17}, [2]int{88, 28}, [2]int{160, 44})
		c, area, _ := drawFramed(randomScene(t, random), th, size[0], size[1])
		tray := felt.Tray{Chips: []money.Cents{1_00, 5_00, 10_00, 20_00, 50_00, 100_00, 200_00, 500_00, 1000_00, 5000_00}, Chosen: 10_00, Most: pick[money.Cents](random, 50_00, 5000_00)}
		tray.Draw(c, th, canvas.Rect{X: area.X, Y: area.Bottom() - 2, W: area.W, H: felt.TrayHeight})
		for y := range c.Bounds().H {
			for _, cell := range c.Row(y) {
				isText := strings.ContainsFunc(cell.Glyph, func(r rune) bool {
					return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("♠♥♦♣€", r)
				})
				if ratio := canvas.Contrast(cell.Fg, cell.Bg); isText && ratio < 4.5 {
					t.Fatalf("seed %d: %q in %x on %x has a contrast of %.2f:\n%s", seed, cell.Glyph, cell.Fg, cell.Bg, ratio, c)
				}
			}
		}
	}
}

// A counter is asked about every card unless the drawing says that it hid one.
func TestEveryCardIsShownUnlessSaidToBeHidden(t *testing.T) {
	t.Parallel()
	hidden := 0
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 2))
		scene := randomScene(t, random)
		scene.Motion, scene.Verdict, scene.Placard = felt.Motion{}, words.Verdict{}, nil
		kings := makeEveryCardAKing(&scene.Round)
		size := pick(random, [2]int{40, 13}, [2]int{80, 17}, [2]int{88, 28})
		c, _, drawn := drawFramed(scene, pick(random, themes...), size[0], size[1])
		printed := strings.NewReplacer("BLACKJACK", "", "B L A C K J A C K", "").Replace(c.String())
		if drawn.HidCards {
			hidden++
		} else if shown := strings.Count(printed, "K"); shown < kings {
			t.Fatalf("seed %d: %d of %d cards show:\n%s", seed, shown, kings, c)
		}
	}
	if hidden == 0 || hidden > 500 {
		t.Errorf("%d of 1,000 crowded scenes hid cards", hidden)
	}
}

func TestASeatsNetIsNotWordedAsItsHandsOutcome(t *testing.T) {
	t.Parallel()
	ace, king := deck.Card{Rank: deck.Ace, Suit: deck.Spades}, deck.Card{Rank: deck.King, Suit: deck.Spades}
	natural := blackjack.Hand{Cards: []deck.Card{ace, king}, Bet: 10_00, Outcome: blackjack.OutcomeBlackjack, Net: 15_00}
	won := blackjack.Hand{Cards: []deck.Card{king, king}, Bet: 10_00, Split: true, Outcome: blackjack.OutcomeWin, Net: 10_00}
	natural.Total, won.Total = 21, 20
	lost := won
	lost.Outcome, lost.Net = blackjack.OutcomeLose, -10_00
	for _, c := range []struct {
		seat blackjack.SeatView
		want string
	}{
		{blackjack.SeatView{Hands: []blackjack.Hand{natural}}, "€15"},
		{blackjack.SeatView{Hands: []blackjack.Hand{natural}, Net: -5_00}, "€15"},
		{blackjack.SeatView{Hands: []blackjack.Hand{won, lost}}, "€0"},
	} {
		scene := felt.Scene{Rules: blackjack.Classic(), Names: []string{"Bob"}, Round: blackjack.View{Seats: []blackjack.SeatView{c.seat}}}
		for _, size := range [][2]int{{40, 13}, {80, 17}, {160, 44}} {
			drawn, _, _ := drawFramed(scene, themes[0], size[0], size[1])
			if got := drawn.String(); !strings.Contains(got, c.want) || strings.Contains(got, "Push") || strings.Contains(got, "Lose") {
				t.Errorf("at %v, want %s, and neither a push nor a loss:\n%s", size, c.want, got)
			}
		}
	}
}

func makeEveryCardAKing(round *blackjack.View) (count int) {
	crown := func(cards []deck.Card) {
		for i := range cards {
			cards[i].Rank = deck.King
			count++
		}
	}
	crown(round.Dealer.Cards)
	for _, seat := range round.Seats {
		for _, hand := range seat.Hands {
			crown(hand.Cards)
		}
	}
	return count
}

// randomScene is some moment of a round of up to seven seats, up to three of them the player's.
func randomScene(t *testing.T, random *rand.Rand) felt.Scene {
	seats := pick(random, 1, 1, 2, 3, 4, 5, 6, 7, 7)
	events := randomRound(t, random, seats)
	scene := felt.Scene{
		Rules: blackjack.Classic(), Shoe: felt.Shoe{Left: random.IntN(417), Size: 416}, Bets: []money.Cents{10 * money.Euro, 25 * money.Euro, 1234_50}, Only: random.IntN(4),
		Title: "Vegas Strip", Placard: []string{"bets €1 to €500", "8 decks", "dealer hits soft 17"}, Corner: []string{"running +12 · true +3", "RC +12"},
		Names: []string{"Ada", "Novice", "山田 太郎", "Wolfeschlegelsteinhausen", "Bo", "Basic", "Basic"}[:seats],
	}
	spots := min(pick(random, 0, 1, 1, 1, 2, 3), seats)
	for i, first := 0, random.IntN(seats-spots+1); i < spots; i++ {
		scene.Own = append(scene.Own, first+i)
	}
	shown := pick(random, len(events), random.IntN(len(events)))
	for _, e := range events[:shown] {
		scene.Round.Apply(e)
	}
	scene.Verdict = words.VerdictOf(scene.Round, scene.Own)
	if shown < len(events) && events[shown].Kind == blackjack.EventCard {
		scene.Motion = felt.Motion{Kind: felt.Slide, Seat: events[shown].Seat, Hand: events[shown].Hand, Progress: random.Float64()}
	} else if scene.Round.HoleCard && random.IntN(4) == 0 {
		scene.Motion = felt.Motion{Kind: felt.Turn, Progress: random.Float64()}
	}
	return scene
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

func randomRound(t *testing.T, random *rand.Rand, players int) []blackjack.Event {
	t.Helper()
	rules := blackjack.Classic()
	rules.HitSplitAces, rules.NoHoleCard = pick(random, true, false), pick(random, true, false)
	if !rules.NoHoleCard {
		rules.Surrender = pick(random, blackjack.SurrenderNone, blackjack.SurrenderLate, blackjack.SurrenderEarly)
	}
	source := someRanks{random, pick(random,
		[]deck.Rank{deck.Ace, deck.Two}, []deck.Rank{deck.Ace, deck.Ten}, []deck.Rank{deck.Two, deck.Three},
		[]deck.Rank{deck.Ten, deck.King, deck.Two}, []deck.Rank{deck.Ace, deck.Four, deck.Six, deck.Nine, deck.Ten},
		[]deck.Rank{deck.Five, deck.Seven, deck.Eight, deck.Jack, deck.Queen})}
	seats := make([]blackjack.Seat, players)
	for i := range seats {
		bet := pick(random, money.Euro, 12*money.Euro+50, 100*money.Euro, 500*money.Euro, 4999*money.Euro+90)
		seats[i] = blackjack.Seat{Bet: bet, Funds: 10 * bet, Aces: pick(random, blackjack.AcesAuto, blackjack.AcesAsk)}
	}
	round, events, err := blackjack.Deal(rules, source, seats...)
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
