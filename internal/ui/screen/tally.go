package screen

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// roundsKept is more than any window has room to show.
const roundsKept = 80

// tally is how this sitting's rounds have gone.
type tally struct {
	// last has the newest rounds, oldest first.
	last []words.Verdict
	// counts has the number of rounds of each fortune.
	counts    [words.Lost + 1]int
	net, best money.Cents
}

func (t *tally) add(v words.Verdict) {
	if v.Fortune == 0 {
		return
	}
	t.last = append(t.last[max(0, len(t.last)+1-roundsKept):], v)
	t.counts[v.Fortune]++
	t.net += v.Net
	t.best = max(t.best, t.net)
}

func (t *tally) won() int { return t.counts[words.Blackjack] + t.counts[words.Won] }

func (t *tally) rounds() int { return t.won() + t.counts[words.Pushed] + t.counts[words.Lost] }

// path returns the sitting's net before the last so many rounds, and after each of them.
func (t *tally) path(rounds int) []money.Cents {
	recent := t.last[max(0, len(t.last)-rounds):]
	path := make([]money.Cents, len(recent)+1)
	path[len(recent)] = t.net
	for i := len(recent) - 1; i >= 0; i-- {
		path[i] = path[i+1] - recent[i].Net
	}
	return path
}

var fortuneInks = [...]paint.Ink{words.Blackjack: paint.Info, words.Won: paint.Win, words.Pushed: paint.Dim, words.Lost: paint.Loss}

var fortuneLetters = [...]lang.Phrase{words.Blackjack: "{blackjack}B", words.Won: "{won}W", words.Pushed: "{pushed}P", words.Lost: "{lost}L"}

// strip has a letter for each of the last few rounds, with the newest at the right.
func (t *tally) strip(rounds int) string {
	const most = 12
	var marks []string
	for _, v := range t.last[max(0, len(t.last)-min(rounds, most)):] {
		marks = append(marks, fortuneInks[v.Fortune](fortuneLetters[v.Fortune].String()))
	}
	return strings.Join(marks, " ")
}
