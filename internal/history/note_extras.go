package history

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// A note's extras are its side bets, scripts and other seats. The value of each
// is fields apart by slashes, and its name is escaped.

func (o Opening) appendExtras(words []string) []string {
	sides := func(sides []blackjack.SideBet, key string) {
		for _, side := range sides {
			words = append(words, key+"="+url.PathEscape(side.Name)+"/"+side.Stake.Decimal())
		}
	}
	scripts := func(refs []ScriptRef, key string) {
		for _, ref := range refs {
			words = append(words, key+"="+url.PathEscape(ref.Name)+"/"+ref.Hash)
		}
	}
	sides(o.Sides, "side")
	scripts(o.HouseRules, "house-rule")
	scripts(o.SideBets, "side-script")
	if o.Place > 0 {
		words = append(words, "place="+strconv.Itoa(o.Place))
	}
	for _, other := range o.Others {
		words = append(words, "other="+url.PathEscape(other.Name)+"/"+other.Bet.Decimal()+"/"+other.Aces.String()+"/"+other.Script)
		sides(other.Sides, "other-side")
	}
	return words
}

func (o *Opening) setExtra(key, value string) error {
	escaped, rest, _ := strings.Cut(value, "/")
	name, err := url.PathUnescape(escaped)
	if err != nil {
		return err
	}
	side := blackjack.SideBet{Name: name}
	n := len(o.Others)
	switch {
	case key == "side":
		side.Stake, err = money.ParseDecimal(rest)
		o.Sides = append(o.Sides, side)
	case key == "other-side" && n > 0:
		side.Stake, err = money.ParseDecimal(rest)
		o.Others[n-1].Sides = append(o.Others[n-1].Sides, side)
	case key == "house-rule":
		o.HouseRules = append(o.HouseRules, ScriptRef{name, rest})
	case key == "side-script":
		o.SideBets = append(o.SideBets, ScriptRef{name, rest})
	case key == "place":
		var place uint64
		place, err = strconv.ParseUint(value, 10, 3)
		o.Place = int(place)
	case key == "other":
		other := OtherSeat{Name: name}
		bet, rest, _ := strings.Cut(rest, "/")
		aces, hash, _ := strings.Cut(rest, "/")
		other.Script = hash
		other.Bet, err = money.ParseDecimal(bet)
		err = cmp.Or(err, other.Aces.UnmarshalText([]byte(aces)))
		o.Others = append(o.Others, other)
	default:
		err = lang.NewError("unknown word")
	}
	return err
}
