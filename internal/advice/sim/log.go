package sim

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// MaxLogRounds is the longest run that can be logged.
const MaxLogRounds = 100_000

// LogHeader is the first line of a log.
const LogHeader = "round,shoe,cards_left,running_count,count,spots,bet,insurance,net,hands,moves,outcomes,dealer,dealer_total,others"

// A Log keeps a CSV row for each round of a run. Such a run goes through the engine, on one thread.
type Log struct {
	// Unit is what one unit is written as.
	Unit money.Cents

	// mutex guards rows, since an interrupted run does not wait for its thread.
	mutex sync.Mutex
	rows  []string

	shoes int
	// moves are the player's in the round in play.
	moves []string
}

// Write writes the heading and the first so many rounds.
func (l *Log) Write(w io.Writer, rounds int64) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	_, err := io.WriteString(w, LogHeader+"\n"+strings.Join(l.rows[:rounds], ""))
	return err
}

// watch notes the moves that are made from a seat on.
func (l *Log) watch(events []blackjack.Event, firstSpot int) {
	for _, e := range events {
		if e.Kind == blackjack.EventAction && e.Seat >= firstSpot {
			l.moves = append(l.moves, e.Action.String())
		}
	}
}

// add notes the round that a table has just finished. The hands of a round that was sat
// out are those of others.
func (l *Log) add(t *engineTable) {
	view, counter := t.round.View(), t.config.Player.Counter
	others, own := view.Seats[:t.firstSpot()], view.Seats[t.firstSpot():]
	net, moves := t.net, l.moves
	if !t.hasBet {
		others, own, net, moves = view.Seats, nil, 0, nil
	}
	if t.sight.Unseen == odds.Fresh(t.config.Rules.Decks) {
		l.shoes++
	}
	var running, count string
	if counter.Counts() {
		running = decimal(counter.Points(t.sight.Running(counter.System)))
		count = strconv.Itoa(t.level + strategy.MinCount)
	}
	var insurance money.Cents
	for _, seat := range own {
		insurance += seat.Insurance
	}
	wagered := t.seats[t.firstSpot()].Bet * money.Cents(len(own))
	amount := func(c money.Cents) string { return nearestCent(t.inUnits(c) * float64(l.Unit)).Decimal() }
	outcome := func(h blackjack.Hand) string { return h.Outcome.String() }

	l.mutex.Lock()
	defer l.mutex.Unlock()
	var row strings.Builder
	_ = csv.NewWriter(&row).WriteAll([][]string{{ // A Builder cannot fail.
		strconv.Itoa(len(l.rows) + 1), strconv.Itoa(l.shoes), strconv.Itoa(t.sight.InShoe), running, count,
		strconv.Itoa(len(own)), amount(wagered), amount(insurance), amount(net),
		eachHand(own, cardsOf), strings.Join(moves, " "), eachHand(own, outcome),
		cardsOf(view.Dealer), strconv.Itoa(view.Dealer.Total), eachHand(others, cardsOf),
	}})
	l.rows = append(l.rows, row.String())
	l.moves = l.moves[:0]
}

// eachHand writes something of every hand of some seats, with bars between them.
func eachHand(seats []blackjack.SeatView, write func(blackjack.Hand) string) string {
	var hands []string
	for _, seat := range seats {
		for _, hand := range seat.Hands {
			hands = append(hands, write(hand))
		}
	}
	return strings.Join(hands, " | ")
}

func cardsOf(hand blackjack.Hand) string {
	cards := make([]string, len(hand.Cards))
	for i, card := range hand.Cards {
		cards[i] = card.String()
	}
	return strings.Join(cards, " ")
}
