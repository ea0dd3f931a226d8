package script

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// maxReason is in characters. It leaves room for the amount on a line of 80.
const maxReason = 40

type verdictKind uint8

const (
	noOpinion verdictKind = iota
	forbids
	mustStand
	settles
	waits
)

// verdict is what a house rule or a side bet returns.
type verdict struct {
	kind verdictKind
	// maker is the name of the function that made it, such as "win".
	maker string
	why   string
	moves []blackjack.Action
	odds  payoutOdds
	note  note
}

// noVerdict stands for a function that returns None.
var noVerdict = &verdict{}

// note is what a side bet keeps for the dealer's hand: None, a bool, or a short
// string or small int, so that == compares two of them.
type note struct {
	// value is nil for an int, which is in number.
	value  starlark.Value
	number int
}

func (n note) starlark() starlark.Value {
	if n.value == nil {
		return starlark.MakeInt(n.number)
	}
	return n.value
}

func (v *verdict) String() string        { return v.maker + "(...)" }
func (v *verdict) Type() string          { return v.maker }
func (v *verdict) Freeze()               {}
func (v *verdict) Truth() starlark.Bool  { return true }
func (v *verdict) Hash() (uint32, error) { return 0, errors.New("a ruling cannot be a key") }

// newMaker returns a function, such as win, that scripts call to make a verdict.
// If it takes an argument before the reason, first names it and read takes it in.
func newMaker(name string, base verdict, first string, read func(*verdict, starlark.Value) error) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		v := base
		v.maker = name
		var argument starlark.Value = starlark.None
		var params []any
		if read != nil {
			params = append(params, first, &argument)
		}
		if v.kind != waits {
			params = append(params, "why", &v.why)
		}
		err := starlark.UnpackArgs(name, args, named, params...)
		if err == nil && read != nil {
			err = read(&v, argument)
		}
		if err == nil && v.kind != waits {
			err = checkReason(v.why)
		}
		return &v, err
	})
}

var (
	winMaker    = newMaker("win", verdict{kind: settles}, "odds", (*verdict).readOdds)
	pushMaker   = newMaker("push", verdict{kind: settles, odds: pushOdds}, "", nil)
	loseMaker   = newMaker("lose", verdict{kind: settles, odds: loseOdds}, "", nil)
	standMaker  = newMaker("stand", verdict{kind: mustStand}, "", nil)
	forbidMaker = newMaker("forbid", verdict{kind: forbids}, "moves", (*verdict).readMoves)
	waitMaker   = newMaker("wait", verdict{kind: waits}, "note?", (*verdict).readNote)
)

func checkReason(why string) error {
	if strings.TrimSpace(why) == "" || utf8.RuneCountInString(why) > maxReason || !utf8.ValidString(why) ||
		strings.ContainsAny(why, "\n\t") || strings.ContainsFunc(why, text.Unsafe) {
		return fmt.Errorf("the words for the player are one line of 1 to %d plain characters, not %.50q", maxReason, why)
	}
	return nil
}

func (v *verdict) readOdds(written starlark.Value) (err error) {
	v.odds, err = parseOdds(written)
	return err
}

func (v *verdict) readMoves(moves starlark.Value) error {
	list, ok := moves.(starlark.Indexable)
	if _, single := moves.(starlark.String); single || !ok {
		list = starlark.Tuple{moves}
	}
	for i := range list.Len() {
		move, err := forbiddable(list.Index(i))
		if err != nil {
			return err
		}
		v.moves = append(v.moves, move)
	}
	return nil
}

func forbiddable(written starlark.Value) (blackjack.Action, error) {
	name, _ := starlark.AsString(written)
	if move, err := notation.ParseMove(name); err == nil && move <= blackjack.EvenMoney {
		return move, nil
	}
	var names []string
	for move := blackjack.Hit; move <= blackjack.EvenMoney; move++ {
		names = append(names, move.String())
	}
	if near, ok := text.Nearest(name, names); ok {
		return 0, fmt.Errorf("there is no move %.40s to forbid: did you mean %q?", written, near)
	}
	return 0, fmt.Errorf("forbid takes %s, not %.40s", text.List(names, "or"), written)
}

func (v *verdict) readNote(written starlark.Value) (err error) {
	switch written.(type) {
	case starlark.NoneType, starlark.Bool, starlark.String:
		v.note.value = written
	default:
		if v.note.number, err = starlark.AsInt32(written); err != nil {
			return fmt.Errorf("a note is None, True, False, a string or a small whole number, not %.40s", written)
		}
	}
	return nil
}

func (v *verdict) settle(stake blackjack.Cents) blackjack.Ruling {
	return blackjack.Ruling{Settle: true, Net: v.odds.on(stake), Why: v.why}
}
