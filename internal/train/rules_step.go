package train

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// rulesLesson explains the table's game to someone who has never played, so no page uses a word before one has taught it.
// Where the words of the help allow that, they are used.
func rulesLesson(rules blackjack.Rules) []Page {
	says := map[string]string{}
	for _, topic := range ruleset.HowToPlay(ruleset.Classic().WithRules(rules)) {
		says[topic.Key] = topic.Text
	}
	hidden := showing("Dealer", "9c")
	if !rules.NoHoleCard {
		hidden.Cards = append(hidden.Cards, deck.Card{})
	}
	pages := []Page{
		{Text: says["Goal"], Hands: []Showing{showing("You: 20", "Kh Qs"), showing("Dealer: 18", "Td 8c")},
			Example: "your 20 beats the dealer's 18."},
		{Text: "A number counts as itself, and a picture (jack, queen or king) 10. An ace counts 11 while that fits, and the total is then soft. Any other total is hard, and its aces count 1.",
			Hands:   []Showing{showing("Soft 17", "As 6h"), showing("Hard 17", "Ad 6c Kh")},
			Example: "an ace and a six make soft 17. With a king as well, they make hard 17."},
		{Text: "You bet, get two cards, and see one of the dealer's. Hit to take a card, as often as you like. Stand to keep what you have.",
			Hands: []Showing{showing("You: 13", "8h 5s"), hidden}},
		{Text: fmt.Sprintf("An ace with a ten or a picture, as your first two cards, is a blackjack. It pays %s.", rules.Payout),
			Hands: []Showing{showing("Blackjack", "As Kh")}, Example: "an ace and a king are a blackjack."},
		{Text: dealerLesson(rules), Hands: []Showing{showing("Draws", "Ts 6d"), showing("Stands", "Jh 7c")},
			Example: "the dealer draws to a ten and a six, and stands on a jack and a seven."},
	}
	if rules.MaxHands > 1 {
		pages = append(pages, Page{Text: "Split: " + says["Split"] + " A split 21 is no blackjack.",
			Hands:   []Showing{showing("One hand", "8s 3d"), showing("The other", "8h Jc")},
			Example: "two eights become two hands, and each gets a second card."})
	}
	pages = append(pages, Page{Text: "Double: " + says["Double"], Hands: []Showing{showing("11", "6d 5s"), showing("One card", "Qh")},
		Example: "you double on 11, and your one card is a queen: 21."})
	if rules.Surrender != blackjack.SurrenderNone {
		pages = append(pages, Page{Text: "Surrender: " + says["Surrender"], Hands: []Showing{showing("You: 16", "Th 6s"), showing("Dealer", "Kd")},
			Example: "you might give up 16 against the dealer's king."})
	}
	return append(pages, Page{Text: "Insurance: " + says["Insurance"] + " It is a poor bet, so say no.", Hands: []Showing{showing("Dealer", "Ad")}})
}

func dealerLesson(rules blackjack.Rules) string {
	onSoft17 := "stands on"
	if rules.HitSoft17 {
		onSoft17 = "hits"
	}
	draws := "The dealer plays last, with no choice: draws to 17, and " + onSoft17 + " soft 17. "
	switch {
	case rules.OriginalBetsOnly:
		return draws + "The dealer's second card comes only then. If it makes a blackjack, you lose just your first bet."
	case rules.NoHoleCard:
		return draws + "The dealer's second card comes only then. If it makes a blackjack, you lose all that you have bet."
	}
	return draws + "Before you play, the dealer may check the face-down card (a peek): a blackjack ends the round."
}

// ChoicePresenter puts the questions about the rules.
type ChoicePresenter interface {
	// Ask returns the index of one of the question's choices.
	Ask(q ChoiceQuestion) (int, error)
	ShowVerdict(q ChoiceQuestion, right bool, verdict words.Line) error
}

// ChoiceQuestion is a question about some cards, with answers to choose from.
type ChoiceQuestion struct {
	Page
	Choices []string

	right, reason string
}

func runRulesQuiz(s *Session, presenter ChoicePresenter) error {
	s.Drill = 0
	questions, err := rulesQuestions(s.Rules, countRandom(deck.SeedFrom(s.Seed)))
	if err != nil {
		return err
	}
	s.Seed++
	for _, q := range questions {
		choice, err := presenter.Ask(q)
		if err != nil {
			return err
		}
		grade := numberGrade{right: q.Choices[choice] == q.right, reason: q.reason}
		s.Score.add(grade.right, q.reason)
		if err := presenter.ShowVerdict(q, grade.right, grade.verdict()); err != nil {
			return err
		}
	}
	return nil
}

func rulesQuestions(rules blackjack.Rules, random *rand.Rand) ([]ChoiceQuestion, error) {
	between := func(low, high deck.Rank) deck.Card {
		suited := showing("", "2s 2h 2d 2c").Cards[random.IntN(4)]
		suited.Rank = low + deck.Rank(random.IntN(int(high-low)+1)) //nolint:gosec // at most a king
		return suited
	}
	ace := between(deck.Ace, deck.Ace)
	showdown, err := playOut(rules, holding{{Rank: deck.Ten}, {Rank: between(deck.Seven, deck.Ten).Rank}}, random)
	if err != nil {
		return nil, err
	}
	natural, err := playOut(rules, holding{{Rank: deck.Ace}, {Rank: deck.Ten}}, random)
	if err != nil {
		return nil, err
	}
	return []ChoiceQuestion{
		totalQuestion(random, between(deck.Jack, deck.King), between(deck.Two, deck.Nine)),
		totalQuestion(random, ace, between(deck.Two, deck.Four), between(deck.Five, deck.Six)),
		totalQuestion(random, ace, between(deck.Five, deck.Nine), between(deck.Jack, deck.King)),
		showdownQuestion(showdown),
		dealerQuestion(rules, ace, between(deck.Six, deck.Six)),
		payoutQuestion(rules, natural),
	}, nil
}

// playOut has the engine settle a hand that stands against a nine.
func playOut(rules blackjack.Rules, cards holding, random *rand.Rand) (blackjack.View, error) {
	shoe, err := stackedShoe(rules, cards, deck.Nine, random)
	if err != nil {
		return blackjack.View{}, err
	}
	round, _, err := blackjack.Deal(rules, shoe, blackjack.Seat{Bet: handBet, Funds: handBet})
	for err == nil && !round.Over() {
		move := blackjack.Stand
		if slices.Contains(round.Legal(), blackjack.Decline) {
			move = blackjack.Decline
		}
		_, err = round.Act(move)
	}
	if err != nil {
		return blackjack.View{}, err
	}
	return round.View(), nil
}

func totalQuestion(random *rand.Rand, cards ...deck.Card) ChoiceQuestion {
	total, soft := blackjack.Total(cards)
	why := "a picture counts 10"
	if soft {
		why = "the ace counts 11, as that fits"
	} else if cards[0].Rank == deck.Ace {
		why = "the ace counts 1, as 11 would bust"
	}
	q := ChoiceQuestion{
		Page:  Page{Text: "What is this hand worth?", Hands: []Showing{{"You", cards}}},
		right: strconv.Itoa(total), reason: fmt.Sprintf("%s make %d: %s.", words.Faces(cards), total, why),
	}
	// The wrong totals are those of an ace counted the other way, and of a near miss.
	wrong := total + 10
	if soft || cards[0].Rank != deck.Ace {
		wrong = total - 10
	}
	totals := []int{total, wrong, total + 2*random.IntN(2) - 1}
	slices.Sort(totals)
	for _, n := range totals {
		q.Choices = append(q.Choices, strconv.Itoa(n))
	}
	return q
}

func showdownQuestion(round blackjack.View) ChoiceQuestion {
	seat := round.Seats[0]
	yours, _ := blackjack.Total(seat.Hands[0].Cards)
	dealers, _ := blackjack.Total(round.Dealer.Cards)
	choices := []string{"Lose", "Push", "Win"}
	outcome := 1 + cmp.Compare(seat.Net, 0)
	return ChoiceQuestion{
		Page:    Page{Text: "You have both finished. How does your hand do?", Hands: []Showing{{"You", seat.Hands[0].Cards}, {"Dealer", round.Dealer.Cards}}},
		Choices: choices, right: choices[outcome],
		reason: fmt.Sprintf("Your %d against the dealer's %d is a %s.", yours, dealers, [...]string{"loss", "push", "win"}[outcome]),
	}
}

func dealerQuestion(rules blackjack.Rules, cards ...deck.Card) ChoiceQuestion {
	q := ChoiceQuestion{
		Page:    Page{Text: "What does the dealer do with these?", Hands: []Showing{{"Dealer", cards}}},
		Choices: []string{"Hit", "Stand"}, right: "Stand", reason: "At this table the dealer stands on soft 17.",
	}
	if rules.DealerDraws(holding(cards).score()) {
		q.right = "Hit"
		q.reason = "At this table the dealer hits soft 17."
	}
	return q
}

func payoutQuestion(rules blackjack.Rules, round blackjack.View) ChoiceQuestion {
	seat := round.Seats[0]
	q := ChoiceQuestion{
		Page:  Page{Text: fmt.Sprintf("You bet %s, and get these. What do you win?", handBet.Short()), Hands: []Showing{{"You", seat.Hands[0].Cards}}},
		right: seat.Net.Short(), reason: fmt.Sprintf("A blackjack pays %s, so %s wins %s.", rules.Payout, handBet.Short(), seat.Net.Short()),
	}
	amounts := []money.Cents{handBet, handBet * 3 / 2, 2 * handBet, seat.Net}
	slices.Sort(amounts)
	for _, amount := range slices.Compact(amounts) {
		q.Choices = append(q.Choices, amount.Short())
	}
	return q
}
