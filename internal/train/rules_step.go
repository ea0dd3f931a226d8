package train

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// rulesLesson explains the table's game to someone who has never played, so no page uses a word before one has taught it.
// Where the words of the help allow that, they are used.
func rulesLesson(rules blackjack.Rules) []Page {
	says := helpTopics(rules)
	hidden := showing("{caption}Dealer", "9♣")
	if !rules.NoHoleCard {
		hidden.Cards = append(hidden.Cards, deck.Card{})
	}
	pages := []Page{
		{Text: says.goal, Hands: []Showing{showing("{caption}You: 20", "K♥ Q♠"), showing("{caption}Dealer: 18", "10♦ 8♣")},
			Example: lang.Text("your 20 beats the dealer's 18.")},
		{Text: lang.Text("A number counts as itself, and a picture (jack, queen or king) 10. An ace counts 11 while that fits, and the total is then soft. Any other total is hard, and its aces count 1."),
			Hands:   []Showing{showing("{caption}Soft 17", "A♠ 6♥"), showing("{caption}Hard 17", "A♦ 6♣ K♥")},
			Example: lang.Text("an ace and a six make soft 17. With a king as well, they make hard 17.")},
		{Text: lang.Text("You bet, get two cards, and see one of the dealer's. Hit to take a card, as often as you like. Stand to keep what you have."),
			Hands: []Showing{showing("{caption}You: 13", "8♥ 5♠"), hidden}},
		{Text: lang.Sprintf("An ace with a ten or a picture, as your first two cards, is a blackjack. It pays %s.", rules.Payout),
			Hands: []Showing{showing("{caption}Blackjack", "A♠ K♥")}, Example: lang.Text("an ace and a king are a blackjack.")},
		{Text: dealerLesson(rules), Hands: []Showing{showing("{caption}Draws", "10♠ 6♦"), showing("{caption}Stands", "J♥ 7♣")},
			Example: lang.Text("the dealer draws to a ten and a six, and stands on a jack and a seven.")},
	}
	if rules.MaxHands > 1 {
		pages = append(pages, Page{Text: lang.Sprintf("Split: %s A split 21 is no blackjack.", says.split),
			Hands:   []Showing{showing("{caption}One hand", "8♠ 3♦"), showing("{caption}The other", "8♥ J♣")},
			Example: lang.Text("two eights become two hands, and each gets a second card.")})
	}
	pages = append(pages, Page{Text: lang.Sprintf("{lesson}Double: %s", says.double), Hands: []Showing{showing("11", "6♦ 5♠"), showing("{caption}One card", "Q♥")},
		Example: lang.Text("you double on 11, and your one card is a queen: 21.")})
	if rules.Surrender != blackjack.SurrenderNone {
		pages = append(pages, Page{Text: lang.Sprintf("{lesson}Surrender: %s", says.surrender), Hands: []Showing{showing("{caption}You: 16", "10♥ 6♠"), showing("{caption}Dealer", "K♦")},
			Example: lang.Text("you might give up 16 against the dealer's king.")})
	}
	return append(pages, Page{Text: lang.Sprintf("Insurance: %s It is a poor bet, so say no.", says.insurance), Hands: []Showing{showing("{caption}Dealer", "A♦")}})
}

// ruleHelp has the paragraphs of the table's help that the lesson uses.
type ruleHelp struct{ goal, split, double, surrender, insurance string }

//lang:english A topic's key is the same in every language.
func helpTopics(rules blackjack.Rules) ruleHelp {
	says := map[string]string{}
	for _, topic := range ruleset.HowToPlay(ruleset.Classic().WithRules(rules)) {
		says[topic.Key] = topic.Text
	}
	return ruleHelp{says["Goal"], says["Split"], says["Double"], says["Surrender"], says["Insurance"]}
}

func dealerLesson(rules blackjack.Rules) string {
	draws := lang.Text("The dealer plays last, with no choice: draws to 17, and stands on soft 17.")
	if rules.HitSoft17 {
		draws = lang.Text("The dealer plays last, with no choice: draws to 17, and hits soft 17.")
	}
	switch {
	case rules.OriginalBetsOnly:
		return draws + " " + lang.Text("The dealer's second card comes only then. If it makes a blackjack, you lose just your first bet.")
	case rules.NoHoleCard:
		return draws + " " + lang.Text("The dealer's second card comes only then. If it makes a blackjack, you lose all that you have bet.")
	}
	return draws + " " + lang.Text("Before you play, the dealer may check the face-down card (a peek): a blackjack ends the round.")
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
	Choices []Choice

	// right is the index of the right choice.
	right  int
	reason string
}

// Choice is one of a question's answers.
type Choice struct {
	Label string
	// phrase is the label before it was translated, and word is another name for it. Either may be empty.
	phrase lang.Phrase
	word   lang.Word
	// amount is 0 unless the answer is money.
	amount money.Cents
}

func choiceOf(phrase lang.Phrase, word lang.Word) Choice {
	return Choice{Label: phrase.String(), phrase: phrase, word: word}
}

// Matches reports whether typed is this answer, in any language and letter case.
func (c Choice) Matches(typed string) bool {
	typed = strings.TrimSpace(typed)
	switch {
	case typed == "":
		return false
	case strings.EqualFold(typed, c.Label), c.word.Matches(typed):
		return true
	case c.amount != 0:
		amount, err := money.Parse(typed)
		return err == nil && amount == c.amount
	}
	return slices.ContainsFunc(lang.All(), func(l *lang.Language) bool { return strings.EqualFold(typed, l.Text(string(c.phrase))) })
}

func yourHand(cards []deck.Card) Showing {
	return Showing{Caption: lang.Text("{caption}You"), Cards: cards}
}

func dealersHand(cards []deck.Card) Showing {
	return Showing{Caption: lang.Text("{caption}Dealer"), Cards: cards, Dealers: true}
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
		grade := numberGrade{right: choice == q.right, reason: q.reason}
		s.Score.add(grade.right, q.reason)
		if err := presenter.ShowVerdict(q, grade.right, grade.verdict()); err != nil {
			return err
		}
	}
	return nil
}

func rulesQuestions(rules blackjack.Rules, random *rand.Rand) ([]ChoiceQuestion, error) {
	between := func(low, high deck.Rank) deck.Card {
		suited := showing("", "2♠ 2♥ 2♦ 2♣").Cards[random.IntN(4)]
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
	why := lang.Text("a picture counts 10")
	if soft {
		why = lang.Text("the ace counts 11, as that fits")
	} else if cards[0].Rank == deck.Ace {
		why = lang.Text("the ace counts 1, as 11 would bust")
	}
	q := ChoiceQuestion{
		Page:   Page{Text: lang.Text("What is this hand worth?"), Hands: []Showing{yourHand(cards)}},
		reason: lang.Sprintf("%s make %d: %s.", words.Faces(cards), total, why),
	}
	// The wrong totals are those of an ace counted the other way, and of a near miss.
	wrong := total + 10
	if soft || cards[0].Rank != deck.Ace {
		wrong = total - 10
	}
	totals := []int{total, wrong, total + 2*random.IntN(2) - 1}
	slices.Sort(totals)
	q.right = slices.Index(totals, total)
	for _, n := range totals {
		q.Choices = append(q.Choices, Choice{Label: strconv.Itoa(n)})
	}
	return q
}

func showdownQuestion(round blackjack.View) ChoiceQuestion {
	seat := round.Seats[0]
	yours, _ := blackjack.Total(seat.Hands[0].Cards)
	dealers, _ := blackjack.Total(round.Dealer.Cards)
	choices := []Choice{choiceOf("{answer}Lose", ""), choiceOf("{answer}Push", ""), choiceOf("{answer}Win", "")}
	reasons := [...]string{
		lang.Sprintf("Your %d against the dealer's %d is a loss.", yours, dealers),
		lang.Sprintf("Your %d against the dealer's %d is a push.", yours, dealers),
		lang.Sprintf("Your %d against the dealer's %d is a win.", yours, dealers),
	}
	outcome := 1 + cmp.Compare(seat.Net, 0)
	return ChoiceQuestion{
		Page:    Page{Text: lang.Text("You have both finished. How does your hand do?"), Hands: []Showing{yourHand(seat.Hands[0].Cards), dealersHand(round.Dealer.Cards)}},
		Choices: choices, right: outcome, reason: reasons[outcome],
	}
}

func dealerQuestion(rules blackjack.Rules, cards ...deck.Card) ChoiceQuestion {
	const hits, stands = 0, 1
	q := ChoiceQuestion{
		Page:    Page{Text: lang.Text("What does the dealer do with these?"), Hands: []Showing{dealersHand(cards)}},
		Choices: []Choice{hits: choiceOf("{dealer}Hit", "hit"), stands: choiceOf("{dealer}Stand", "stand")},
		right:   stands, reason: lang.Text("At this table the dealer stands on soft 17."),
	}
	if rules.DealerDraws(holding(cards).score()) {
		q.right = hits
		q.reason = lang.Text("At this table the dealer hits soft 17.")
	}
	return q
}

func payoutQuestion(rules blackjack.Rules, round blackjack.View) ChoiceQuestion {
	seat := round.Seats[0]
	q := ChoiceQuestion{
		Page:   Page{Text: lang.Sprintf("You bet %s, and get these. What do you win?", handBet.Short()), Hands: []Showing{yourHand(seat.Hands[0].Cards)}},
		reason: lang.Sprintf("A blackjack pays %s, so %s wins %s.", rules.Payout, handBet.Short(), seat.Net.Short()),
	}
	amounts := []money.Cents{handBet, handBet * 3 / 2, 2 * handBet, seat.Net}
	slices.Sort(amounts)
	amounts = slices.Compact(amounts)
	q.right = slices.Index(amounts, seat.Net)
	for _, amount := range amounts {
		q.Choices = append(q.Choices, Choice{Label: amount.Short(), amount: amount})
	}
	return q
}
