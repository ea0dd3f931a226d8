package history

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Ruling is an answer that a table's scripts gave. With a round's rulings, it
// replays without its scripts.
type Ruling struct {
	// Call is how many times the hook had been asked before, in this round. Questions
	// about offers are numbered apart, from -1 down, since older rounds had none.
	Call   int
	Failed bool
	blackjack.Ruling
}

// String writes call/effect/forbidden/why. The effect is "failed", "stand", the
// net of a settlement, or nothing.
func (r Ruling) String() string {
	effect := ""
	switch {
	case r.Failed:
		effect = "failed"
	case r.Settle:
		effect = r.Net.Decimal()
	case r.Stand:
		effect = "stand"
	}
	return strings.Join([]string{strconv.Itoa(r.Call), effect, Join(r.Forbid), url.PathEscape(r.Why)}, "/")
}

func parseRuling(word string) (r Ruling, err error) {
	fields := strings.Split(word, "/")
	if len(fields) != 4 {
		return r, lang.NewError("a ruling has four fields")
	}
	var errs [4]error
	r.Call, errs[0] = strconv.Atoi(fields[0])
	r.Failed = fields[1] == "failed"
	r.Stand = fields[1] == "stand"
	r.Settle = fields[1] != "" && !r.Failed && !r.Stand
	if r.Settle {
		r.Net, errs[1] = money.ParseDecimal(fields[1])
	}
	if fields[2] != "" {
		r.Forbid, errs[2] = split(nil, fields[2], parseAction)
	}
	r.Why, errs[3] = url.PathUnescape(fields[3])
	return r, cmp.Or(errs[:]...)
}

var errRecordedFailure = lang.NewError("a script failed here")

// Recorder stands between a round and its scripts. While the round is replayed it
// gives the recorded rulings. After that it asks Live, and notes each ruling.
type Recorder struct {
	// Live is the scripts' own hook. It is nil while the round is replayed.
	Live blackjack.Hook
	// Failures are Live's errors, until someone takes them to tell the player.
	Failures []error

	recorded []Ruling
	noted    []Ruling
	calls    int
	offers   int
}

// number returns the next [Ruling.Call].
func (c *Recorder) number(m blackjack.Moment) int {
	if m.Offer != 0 {
		c.offers++
		return -c.offers
	}
	c.calls++
	return c.calls - 1
}

// Rule is the round's [blackjack.Hook].
func (c *Recorder) Rule(m blackjack.Moment) (blackjack.Ruling, error) {
	call := c.number(m)
	if c.Live == nil {
		switch i := slices.IndexFunc(c.recorded, func(r Ruling) bool { return r.Call == call }); {
		case i < 0:
			return blackjack.Ruling{}, nil
		case c.recorded[i].Failed:
			return blackjack.Ruling{}, errRecordedFailure
		default:
			return c.recorded[i].Ruling, nil
		}
	}
	ruling, err := c.Live(m)
	if err != nil {
		c.Failures = append(c.Failures, err)
	}
	if err != nil || ruling.Settle || ruling.Stand || len(ruling.Forbid) > 0 {
		c.noted = append(c.noted, Ruling{Call: call, Failed: err != nil, Ruling: ruling})
	}
	return ruling, err
}

// Take returns the rulings noted since the last call.
func (c *Recorder) Take() []Ruling {
	noted := c.noted
	c.noted = nil
	return noted
}
