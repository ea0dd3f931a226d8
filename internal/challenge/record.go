package challenge

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// A file's first record is its kind and format, and then its code.
const (
	headerKind = "challenge-"
	headerOwn  = headerKind + "1"
)

var errNewer = lang.NewError("in a newer format")

func header(code Code) string { return headerOwn + "\t" + code.word }

func parseHeader(line string) (Code, error) {
	kind, word, _ := strings.Cut(line, "\t")
	if kind != headerOwn && strings.HasPrefix(kind, headerKind) {
		return Code{}, errNewer
	}
	if folded, err := fold(word); err != nil || kind != headerOwn || folded != word || word == "" {
		return Code{}, lang.NewError("it does not name a challenge")
	}
	return Code{word}, nil
}

// state is how a move leaves the challenge.
type state string

const (
	roundOpen     state = "open"
	roundOver     state = "over"
	challengeOver state = "end"
)

// A record is a saved move.
type record struct {
	time  time.Time
	round int
	state state
	// chips are those after the move, without what is staked.
	chips money.Cents
	step  history.Step
}

func (r record) String() string {
	return fmt.Sprintf("%s\t%d\t%s\t%d\t%s", r.time.UTC().Format(time.RFC3339), r.round, r.state, int64(r.chips), r.step.Note())
}

func parseRecord(line string) (record, error) {
	errNoMove := lang.NewError("it is not a move")
	fields := strings.Split(line, "\t")
	if len(fields) != 5 {
		return record{}, errNoMove
	}
	at, badTime := time.Parse(time.RFC3339, fields[0])
	round, badRound := strconv.Atoi(fields[1])
	chips, badChips := strconv.ParseInt(fields[3], 10, 64)
	step, badStep := history.ParseStep(fields[4])
	if errors.Join(badTime, badRound, badChips, badStep) != nil {
		return record{}, errNoMove
	}
	return record{time: at, round: round, state: state(fields[2]), chips: money.Cents(chips), step: step}, nil
}

// playAgain plays a stored move, which must bring the cards and the chips that it did then.
func (a *Attempt) playAgain(line string) error {
	stored, err := parseRecord(line)
	if err != nil {
		return err
	}
	var m move
	if opening := stored.step.Opening; opening.Bet != 0 {
		m, err = a.deal(opening.Bet, opening.Aces)
	} else {
		m, err = a.act(stored.step.Action)
	}
	if err != nil || !m.agreesWith(stored) {
		return lang.NewError("it does not play as it was stored")
	}
	return a.keep(m, stored.time)
}

func (r record) agreesWith(other record) bool {
	return r.round == other.round && r.state == other.state && r.chips == other.chips &&
		slices.Equal(r.step.Cards, other.step.Cards) && r.step.Hole == other.step.Hole
}
