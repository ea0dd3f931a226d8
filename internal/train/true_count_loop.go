package train

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// usualSteps are those of the ramp that is drilled if the pupil gives none.
var usualSteps = []strategy.Step{{Count: 1, Units: 1}, {Count: 2, Units: 2}, {Count: 3, Units: 4}, {Count: 4, Units: 8}}

// trayPart is which questions are asked about a tray. The course teaches the count and the bet apart.
type trayPart uint8

const (
	countAndBet trayPart = iota
	countAlone
	betAlone
)

// runTrueCount asks three questions about each tray: the decks left, the true count, and the bet.
func runTrueCount(quiz numberQuiz) error {
	var briefing []words.Line
	rules := quiz.Rules
	if rules.Decks == 1 && !quiz.DecksChosen {
		rules.Decks = 6
		briefing = append(briefing, words.Say(words.Neutral, "This drill uses 6 decks, as one leaves little to judge; --decks changes that."))
	}
	trays, err := NewTrays(rules, quiz.Counter, deck.SeedFrom(quiz.Seed))
	if err != nil {
		return err
	}
	ramp := quiz.Ramp
	if len(ramp.Steps) == 0 && !ramp.SitsOut {
		ramp.Steps = usualSteps
	}
	marking := lang.Text("After a wrong step, you go on from the right value.")
	if quiz.Test {
		marking = lang.Text("Each step is marked from your own answer to the one before.")
	}
	briefing = append(briefing,
		words.Say(words.Info, "%s", quiz.Counter.Convention(rules.Decks)),
		words.Say(words.Neutral, "Judge the decks left, convert, and bet. %s", marking))
	// A step of the course has had its lesson.
	if quiz.trayPart == countAndBet {
		err = quiz.presenter.Brief(briefing...)
	}
	for err == nil && quiz.WantsMore() {
		err = askTray(quiz, trays.Next(), ramp)
	}
	return err
}

func askTray(quiz numberQuiz, tray Tray, ramp strategy.Ramp) error {
	if quiz.trayPart == betAlone {
		_, err := quiz.ask(betByHeartQuestion(ramp, tray), 0)
		return err
	}
	decks, err := quiz.ask(decksQuestion(tray), 0)
	if err != nil || !quiz.WantsMore() {
		return err
	}
	if !quiz.Test && !tray.Accepts(decks) {
		decks = tray.Estimate()
	}
	count, err := quiz.ask(conversionQuestion(tray, decks), 0)
	if err != nil || !quiz.WantsMore() || quiz.trayPart == countAlone {
		return err
	}
	if !quiz.Test {
		count = float64(tray.Convert(decks))
	}
	_, err = quiz.ask(betQuestion(ramp, int(count)), 0)
	return err
}

func decksQuestion(tray Tray) NumberQuestion {
	question := [...]lang.Phrase{
		strategy.HalfDeck:    "How many decks are left to deal, to the nearest half deck?",
		strategy.QuarterDeck: "How many decks are left to deal, to the nearest quarter deck?",
		strategy.WholeDeck:   "How many decks are left to deal, to the nearest deck?",
		strategy.ExactCards:  "How many decks are left to deal, to the nearest tenth?",
	}[tray.Counter.Estimate]
	truth := lang.Sprintf("%s left make %s", text.Count(tray.Left, "card"), decksText(tray.Estimate()))
	return NumberQuestion{
		Prompt: question.String(),
		Label:  lang.Text("Decks left"),
		Tray:   &tray,
		Facts:  NumberFacts{Question: SkillDecks, Decks: float64(tray.Decks), DecksDealt: math.Round(100*tray.Dealt()) / 100},
		check:  tray.CheckEstimate,
		grade: func(answer float64) numberGrade {
			return numberGrade{
				skill:   SkillDecks,
				right:   tray.Accepts(answer),
				inexact: answer != tray.Estimate(),
				reason:  truth + ".",
				miss:    lang.Sprintf("%s, not %s", truth, DecimalText(answer)) + ".",
			}
		},
	}
}

func conversionQuestion(tray Tray, decks float64) NumberQuestion {
	running := tray.Counter.Points(tray.Running)
	want := float64(tray.Convert(decks))
	given := lang.Sprintf("A running count of %s with %s left", CountText(running), decksText(decks))
	reason := lang.Sprintf("%s is a true count of %s.", given, CountText(want))
	if running/decks != want {
		reason = lang.Sprintf("%s is %s a deck, which counts as %s.", given, CountText(running/decks), CountText(want))
	}
	return NumberQuestion{
		Prompt: lang.Sprintf("The running count is %s, with %s left. What is the true count?", CountText(running), decksText(decks)),
		Label:  lang.Text("True count"),
		Facts:  NumberFacts{Question: SkillConversion, Running: &running, DecksLeft: decks},
		check:  checkWhole,
		grade: func(answer float64) numberGrade {
			return numberGrade{
				skill:  SkillConversion,
				right:  answer == want,
				reason: reason,
				miss:   lang.Sprintf("%s counts as %s, not %s.", given, CountText(want), CountText(answer)),
			}
		},
	}
}

func betQuestion(ramp strategy.Ramp, count int) NumberQuestion {
	wager := ramp.At(count)
	truth := lang.Sprintf("At %s the ramp bets %s", CountText(float64(count)), onSpots(text.Count(wager.Units, "unit"), wager))
	asked := lang.Sprintf("How many units do you bet at a true count of %s?", CountText(float64(count)))
	if slices.ContainsFunc(ramp.Steps, func(s strategy.Step) bool { return s.Spots > 1 }) {
		asked = lang.Sprintf("How many units do you bet on each spot at a true count of %s?", CountText(float64(count)))
	}
	return NumberQuestion{
		Prompt: aboutRamp(ramp) + " " + asked,
		Label:  lang.Text("Units"),
		Facts:  NumberFacts{Question: SkillBet, Count: &count},
		check:  checkWhole,
		grade: func(answer float64) numberGrade {
			return numberGrade{
				skill:  SkillBet,
				right:  answer == float64(wager.Units),
				reason: truth + ".",
				miss:   lang.Sprintf("%s, not %s", truth, DecimalText(answer)) + ".",
			}
		},
	}
}

// betByHeartQuestion gives neither the ramp nor the true count, as a table does not.
func betByHeartQuestion(ramp strategy.Ramp, tray Tray) NumberQuestion {
	decks := tray.Estimate()
	q := betQuestion(ramp, tray.Convert(decks))
	q.Prompt = lang.Sprintf("The running count is %s, with %s left. How many units do you bet?",
		RunningText(tray.Counter.System, tray.Running), decksText(decks))
	q.Tray = &tray
	return q
}

func checkWhole(answer float64) error {
	if answer != math.Trunc(answer) {
		return fault.Input("round it to a whole number")
	}
	return nil
}

func decksText(decks float64) string {
	if decks == 1 {
		return text.Count(1, "deck")
	}
	return lang.Sprintf("{fraction}%s decks", DecimalText(decks))
}

// onSpots adds a wager's spots to the words for its units, if it has several.
func onSpots(units string, wager strategy.Wager) string {
	if wager.Spots < 2 {
		return units
	}
	return lang.Sprintf("%s on each of %d spots", units, wager.Spots)
}

func aboutRamp(ramp strategy.Ramp) string {
	lowest := ramp.At(strategy.MinCount)
	steps := []string{onSpots(text.Count(lowest.Units, "unit"), lowest)}
	for count := strategy.MinCount + 1; count <= strategy.MaxCount; count++ {
		if wager := ramp.At(count); wager != ramp.At(count-1) {
			steps = append(steps, lang.Sprintf("{ramp}%s from %s", onSpots(strconv.Itoa(wager.Units), wager), CountText(float64(count))))
		}
	}
	return lang.Sprintf("The ramp is %s.", strings.Join(steps, ", "))
}
