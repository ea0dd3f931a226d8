package ui

import (
	"fmt"
	"math"
	"strings"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func (t *training) runTrueCount(room countRoom) error {
	rules, shoe := t.Rules, words.Line{}
	if rules.Decks == 1 && !t.DecksChosen {
		rules.Decks = 6
		shoe = words.Say(words.Neutral, "This drill uses 6 decks, as one leaves little to judge; --decks changes that.")
	}
	steps := "After a wrong step, you go on from the right value."
	if t.Test {
		steps = "Each step is marked from your own answer to the one before."
	}
	trays, err := train.NewTrays(rules, t.Counter, deck.SeedFrom(t.Seed))
	if err != nil {
		return err
	}
	ramp := t.Ramp
	if len(ramp.Steps) == 0 && !ramp.SitsOut {
		ramp.Steps = []strategy.Step{{Count: 1, Units: 1}, {Count: 2, Units: 2}, {Count: 3, Units: 4}, {Count: 4, Units: 8}}
	}
	err = room.brief(shoe, words.Say(words.Info, "%s", t.Counter.Convention(rules.Decks)),
		words.Say(words.Neutral, "Judge the decks left, convert, and bet. %s", steps))
	for err == nil && t.wantsMore() {
		err = t.poseTray(room, trays.Next(), ramp)
	}
	return err
}

func (t *training) poseTray(room countRoom, tray train.Tray, ramp strategy.Ramp) error {
	decks, err := t.pose(room, decksQuestion(tray), 0)
	if err != nil || !t.wantsMore() {
		return err
	}
	if !t.Test && !tray.Judges(decks) {
		decks = tray.Estimate()
	}
	count, err := t.pose(room, conversionQuestion(tray, decks), 0)
	if err != nil || !t.wantsMore() {
		return err
	}
	if !t.Test {
		count = float64(tray.Convert(decks))
	}
	_, err = t.pose(room, betQuestion(ramp, int(count)), 0)
	return err
}

func decksText(decks float64) string {
	if decks == 1 {
		return "1 deck"
	}
	return train.DecimalText(decks) + " decks"
}

func decksQuestion(tray train.Tray) numberQuestion {
	step := [...]string{
		strategy.HalfDeck: "half deck", strategy.QuarterDeck: "quarter deck", strategy.WholeDeck: "deck", strategy.ExactCards: "tenth",
	}[tray.Counter.Estimate]
	truth := fmt.Sprintf("%s left make %s", text.Count(tray.Left, "card"), decksText(tray.Estimate()))
	return numberQuestion{
		skill: train.SkillDecks, label: "Decks left", tray: &tray, check: tray.CheckEstimate,
		data:  countPrompt{Question: "decks-left", Decks: float64(tray.Decks), Dealt: math.Round(100*tray.Dealt()) / 100},
		ask:   "How many decks are left to deal, to the nearest " + step + "?",
		grade: tray.Judges, exact: exactly(tray.Estimate()),
		why:  func(bool) string { return truth + "." },
		miss: func(answer float64) string { return truth + ", not " + train.DecimalText(answer) + "." },
	}
}

func conversionQuestion(tray train.Tray, decks float64) numberQuestion {
	running, want := tray.Counter.Points(tray.Running), float64(tray.Convert(decks))
	sum := "A running count of " + train.CountText(running) + " with " + decksText(decks) + " left"
	return numberQuestion{
		skill: train.SkillConversion, label: "True count", check: wholeNumber, grade: exactly(want),
		data: countPrompt{Question: "true-count", Running: &running, Left: decks},
		ask:  fmt.Sprintf("The running count is %s, with %s left. What is the true count?", train.CountText(running), decksText(decks)),
		why: func(bool) string {
			if running/decks == want {
				return fmt.Sprintf("%s is a true count of %s.", sum, train.CountText(want))
			}
			return fmt.Sprintf("%s is %s a deck, which counts as %s.", sum, train.CountText(running/decks), train.CountText(want))
		},
		miss: func(answer float64) string {
			return fmt.Sprintf("%s counts as %s, not %s.", sum, train.CountText(want), train.CountText(answer))
		},
	}
}

func betQuestion(ramp strategy.Ramp, count int) numberQuestion {
	at := train.CountText(float64(count))
	truth := fmt.Sprintf("At %s the ramp bets %s", at, text.Count(ramp.Units(count), "unit"))
	return numberQuestion{
		skill: train.SkillBet, label: "Units", check: wholeNumber, grade: exactly(float64(ramp.Units(count))),
		data: countPrompt{Question: "bet", Count: &count},
		ask:  fmt.Sprintf("%s How many units do you bet at a true count of %s?", aboutRamp(ramp), at),
		why:  func(bool) string { return truth + "." },
		miss: func(answer float64) string { return truth + ", not " + train.DecimalText(answer) + "." },
	}
}

func wholeNumber(answer float64) error {
	if answer != math.Trunc(answer) {
		return fault.Input("round it to a whole number")
	}
	return nil
}

func aboutRamp(ramp strategy.Ramp) string {
	steps := []string{text.Count(ramp.Units(strategy.MinCount), "unit")}
	for count := strategy.MinCount + 1; count <= strategy.MaxCount; count++ {
		if units := ramp.Units(count); units != ramp.Units(count-1) {
			steps = append(steps, fmt.Sprintf("%d from %s", units, train.CountText(float64(count))))
		}
	}
	return "The ramp is " + strings.Join(steps, ", ") + "."
}

// drawTray stacks the discards against a mark for each deck, in at most height
// rows if that leaves each deck one.
func drawTray(tray train.Tray, height int) (rows []string) {
	const width = 12
	levels := []rune(" ▁▂▃▄▅▆▇█")
	perDeck := max((height-2)/tray.Decks, 1)
	eighths := int(math.Round(tray.Dealt() * float64(perDeck) * 8))
	for row := tray.Decks * perDeck; row >= 0; row-- {
		stack := strings.Repeat(string(levels[max(0, min(eighths-8*row, 8))]), width)
		mark := ""
		if row > 0 && row%perDeck == 0 {
			mark = "__ " + text.Count(row/perDeck, "deck")
		}
		rows = append(rows, paint.Dim("│")+paint.Dealer(stack)+paint.Dim("│"+mark))
	}
	return append(rows, paint.Dim("╰"+strings.Repeat("─", width)+"╯ discards"))
}
