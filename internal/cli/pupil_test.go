package cli

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// pupil takes the course in plain mode. It knows no chart, index or ramp but those
// that the lessons have said, and no card but those that have been named.
type pupil struct {
	// chart has a move for each row and up card, as "Hard 12 v 4".
	chart   map[string]string
	indices map[string]taughtIndex
	ramp    map[int]int
	// dealerAt17 is the dealer's move on soft 17, and pays is what a blackjack wins on €10.
	dealerAt17, pays string

	running int
	decks   float64
	// last is the line before the one that is being read.
	last string
}

type taughtIndex struct {
	move string
	from int
}

func newPupil() *pupil {
	return &pupil{chart: map[string]string{}, indices: map[string]taughtIndex{}, ramp: map[int]int{}}
}

var (
	cardName   = regexp.MustCompile(`(?i)\bthe (\w+) of (?:spades|hearts|diamonds|clubs)`)
	chartRow   = regexp.MustCompile(`^(Hard|Soft|A pair of) (\d+|ace)s?(?: (?:to|or) (\d+)s?)? ((?:always|hits|stands|doubles|splits) .*)\.$`)
	chartPlay  = regexp.MustCompile(`(?:(\w+)s against ([-0-9A, toand]+), )|(?:(?:else|always) (\w+)s$)`)
	indexLine  = regexp.MustCompile(`^(?:(.+): (\w+)|Take (insurance)) at a true count of (\S+) or more\.$`)
	rampStep   = regexp.MustCompile(`From a true count of (\+\d+), bet (\d+) units`)
	newCards   = regexp.MustCompile(`^(The \w+ of|Dealer (shows|turns)|You have the|basic( 2)? has the)|\b(draws?|gets?|takes?) the `)
	tableHand  = regexp.MustCompile(`(?:have|has) (soft )?(\d+) against`)
	numberWord = regexp.MustCompile(`[+-]?\d+(?:\.\d+)?`)
)

func cardsIn(line string) (values []int) {
	names := strings.Fields("ace two three four five six seven eight nine ten jack queen king")
	for _, card := range cardName.FindAllStringSubmatch(line, -1) {
		values = append(values, min(slices.Index(names, card[1])+1, 10))
	}
	return values
}

func numbersIn(line string) (numbers []float64) {
	for _, word := range numberWord.FindAllString(line, -1) {
		n, _ := strconv.ParseFloat(word, 64)
		numbers = append(numbers, n)
	}
	return numbers
}

// rankOf reads a number, or an ace as 11.
func rankOf(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return 11
}

func totalOf(cards []int) (total int, soft bool) {
	for _, card := range cards {
		total += card
	}
	if slices.Contains(cards, 1) && total <= 11 {
		return total + 10, true
	}
	return total, false
}

func cellName(kind string, total, up int) string {
	if up == 1 || up == 11 {
		return fmt.Sprintf("%s %d v A", kind, total)
	}
	return fmt.Sprintf("%s %d v %d", kind, total, up)
}

// read takes in a line, and returns the answer if it is a question.
func (p *pupil) read(line string) (answer string) {
	defer func() { p.last = line }()
	if question, choices, asks := strings.Cut(line, "Type: "); asks {
		return p.answer(question, choices)
	}
	p.learn(line)
	if strings.HasPrefix(line, "A fresh shoe") || strings.HasPrefix(line, "Step ") {
		p.running = 0
	}
	if newCards.MatchString(line) {
		for _, card := range cardsIn(line) {
			switch {
			case card == 1 || card == 10:
				p.running--
			case card <= 6:
				p.running++
			}
		}
	}
	return ""
}

func (p *pupil) learn(line string) {
	if row := chartRow.FindStringSubmatch(line); row != nil {
		kind := strings.Replace(row[1], "A pair of", "Pair", 1)
		last := rankOf(row[2])
		if row[3] != "" {
			last = rankOf(row[3])
		}
		for total := rankOf(row[2]); total <= last; total++ {
			p.learnRow(kind, total, row[4])
		}
	}
	if index := indexLine.FindStringSubmatch(line); index != nil {
		p.indices[index[1]+index[3]] = taughtIndex{index[2], rankOf(index[4])}
	}
	for _, step := range rampStep.FindAllStringSubmatch(line, -1) {
		p.ramp[rankOf(step[1])] = rankOf(step[2])
	}
	if _, rest, found := strings.Cut(line, "draws to 17, and "); found {
		p.dealerAt17, _, _ = strings.Cut(rest, "s ")
	}
	if _, rest, found := strings.Cut(line, "is a blackjack. It pays "); found {
		odds := numbersIn(rest)
		p.pays = fmt.Sprint(10 * odds[0] / odds[1])
	}
}

func (p *pupil) learnRow(kind string, total int, plays string) {
	// The "else" comes last, and is learnt first so that the others overwrite it.
	for _, play := range slices.Backward(chartPlay.FindAllStringSubmatch(plays, -1)) {
		ups := strings.ReplaceAll(play[2], " and ", ", ")
		if ups == "" {
			ups = "2 to A"
		}
		for run := range strings.SplitSeq(ups, ", ") {
			ends := strings.Split(run, " to ")
			for up := rankOf(ends[0]); up <= rankOf(ends[len(ends)-1]); up++ {
				p.chart[cellName(kind, total, up)] = play[1] + play[3]
			}
		}
	}
}

func (p *pupil) answer(question, choices string) string {
	has := func(phrase string) bool { return strings.Contains(question, phrase) }
	numbers := numbersIn(question)
	trueCount := func(running, decks float64) int { return int(math.Floor(running / decks)) }
	switch {
	case has("Which step?") && strings.HasPrefix(choices, "next"):
		return "next"
	case has("Which step?"):
		return "quit"
	case has("hand worth?"):
		total, _ := totalOf(cardsIn(question))
		return fmt.Sprint(total)
	case has("How does your hand do?"):
		mine, dealers, _ := strings.Cut(question, "Dealer")
		my, _ := totalOf(cardsIn(mine))
		their, _ := totalOf(cardsIn(dealers))
		return []string{"lose", "push", "win"}[1+max(min(my-their, 1), -1)]
	case has("the dealer do"):
		return p.dealerAt17
	case has("What do you win?"):
		return p.pays
	case has("the running count?") || p.last == "What is the running count?":
		return fmt.Sprint(p.running)
	case has("How many decks"):
		tray := numbersIn(p.last)
		return fmt.Sprint(math.Round(2*(tray[0]-tray[1])) / 2)
	case has("What is the true count?"):
		return fmt.Sprint(trueCount(numbers[0], numbers[1]))
	case has("How many units"):
		return fmt.Sprint(p.units(trueCount(numbers[0], numbers[1])))
	case has("Your bet"):
		p.decks = numbers[1]
		return fmt.Sprint("bet ", 10*p.units(trueCount(float64(p.running), p.decks)))
	case has("Your cards:"):
		cards := cardsIn(question)
		total, soft := totalOf(cards[:len(cards)-1])
		var count *int
		if has("The true count is") {
			count = new(int(numbers[len(numbers)-1]))
		}
		return p.move(total, soft, cards[len(cards)-1], choices, count)
	}
	count := trueCount(float64(p.running), p.decks)
	if hand := tableHand.FindStringSubmatch(question); hand != nil && strings.Contains(choices, "stand") {
		return p.move(rankOf(hand[2]), hand[1] != "", cardsIn(question)[0], choices, &count)
	}
	return p.move(0, false, 1, choices, &count)
}

func (p *pupil) units(count int) int {
	for ; count > 0; count-- {
		if units, taught := p.ramp[count]; taught {
			return units
		}
	}
	return 1
}

// move plays by the chart, and by the indices unless count is nil.
func (p *pupil) move(total int, soft bool, up int, choices string, count *int) string {
	may := func(move string) bool { return strings.Contains(choices, move) }
	if !may("stand") {
		if *count >= p.indices["insurance"].from {
			return "yes"
		}
		return "no"
	}
	cell := cellName("Hard", max(total, 5), up)
	if soft {
		cell = cellName("Soft", max(total, 13), up)
	}
	pair := cellName("Pair", total/2, up)
	if soft {
		pair = cellName("Pair", 11, up)
	}
	if may("split") && (p.chart[pair] == "split" || p.indices[pair].move != "") {
		cell = pair
	}
	move := p.chart[cell]
	if index, taught := p.indices[cell]; taught && count != nil {
		if *count >= index.from {
			move = index.move
		} else if index.move == "stand" {
			move = "hit"
		}
	}
	switch {
	case may(move):
		return move
	case soft && total == 18:
		return "stand"
	}
	return "hit"
}
