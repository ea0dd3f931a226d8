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

// rulesLesson explains the game in the words of its help, so that both follow the table's rules.
func rulesLesson(rules blackjack.Rules) []Page {
	says := map[string]string{}
	for _, topic := range ruleset.HowToPlay(ruleset.Classic().WithRules(rules)) {
		says[topic.Title] = topic.Text
	}
	hidden := showing("Dealer", "9c")
	if !rules.NoHoleCard {
		hidden.Cards = append(hidden.Cards, deck.Card{})
	}
	pages := []Page{
		{Text: says["Goal"], Hands: []Showing{showing("You: 20", "Kh Qs"), showing("Dealer: 18", "Td 8c")}},
		{Text: "A number counts as itself. " + says["Cards"], Hands: []Showing{showing("Soft 17", "As 6h"), showing("Hard 17", "Ad 6c Kh")}},
		{Text: "You bet, get two cards, and see one of the dealer's. Hit to take a card, as often as you like. Stand to keep what you have.",
			Hands: []Showing{showing("You: 13", "8h 5s"), hidden}},
		{Text: "The dealer plays last, and has no choice. " + says["Dealer"], Hands: []Showing{showing("Draws", "Ts 6d"), showing("Stands", "Jh 7c")}},
		{Text: "Blackjack: " + says["Blackjack"], Hands: []Showing{showing("Blackjack", "As Kh")}},
		{Text: "Double: " + says["Double"], Hands: []Showing{showing("11", "6d 5s"), showing("One card", "Qh")}},
	}
	if rules.MaxHands > 1 {
		pages = append(pages, Page{Text: "Split: " + says["Split"], Hands: []Showing{showing("One hand", "8s 3d"), showing("The other", "8h Jc")}})
	}
	if rules.Surrender != blackjack.SurrenderNone {
		pages = append(pages, Page{Text: "Surrender: " + says["Surrender"], Hands: []Showing{showing("You: 16", "Th 6s"), showing("Dealer", "Kd")}})
	}
	return append(pages, Page{Text: "Insurance: " + says["Insurance"] + " Decline it until you count.", Hands: []Showing{showing("Dealer", "Ad")}})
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
