package words

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// OwnSeats returns the spots of the player whose first seat is this one: that seat and,
// if it has no name, the nameless ones that follow it. Seat -1 has none.
func OwnSeats(first int, names []string) []int {
	if first < 0 {
		return nil
	}
	own := []int{first}
	for seat := first + 1; seat < len(names) && names[first] == "" && names[seat] == ""; seat++ {
		own = append(own, seat)
	}
	return own
}

// ownHand is one of the player's hands, and its place among them.
type ownHand struct {
	blackjack.Hand
	// spot and number count from 1. Spot is 0 if the player has only one, and number
	// while the spot has only one hand.
	spot, number int
}

func ownHandAt(view blackjack.View, own []int, seat, index int) ownHand {
	hands := view.Seats[seat].Hands
	h := ownHand{Hand: hands[index]}
	if len(own) > 1 {
		h.spot = slices.Index(own, seat) + 1
	}
	if len(hands) > 1 {
		h.number = index + 1
	}
	return h
}

// HandName says which of the player's hands one is, to begin a sentence: "Hand 2", "Spot 3" or
// "Hand 2 of spot 3". It is empty for their only hand. Own are their seats.
func HandName(view blackjack.View, own []int, seat, index int) string {
	return ownHandAt(view, own, seat, index).name()
}

func (h ownHand) name() string {
	switch {
	case h.spot > 0 && h.number > 0:
		return lang.Sprintf("Hand %d of spot %d", h.number, h.spot)
	case h.spot > 0:
		return lang.Sprintf("Spot %d", h.spot)
	case h.number > 0:
		return lang.Sprintf("Hand %d", h.number)
	}
	return ""
}

// subject is name as the subject of a sentence, which in some languages takes an article.
func (h ownHand) subject() string {
	return lang.Sprintf("{subject}%s%.0s", h.name(), strings.ToLower(h.name()))
}

// either words something for the player's only hand, or for one of several. The
// second format takes the hand's name before the values.
func (h ownHand) either(only, named string, values ...any) string {
	if h.name() == "" {
		return lang.Sprintf(only, values...)
	}
	return lang.Sprintf(named, append([]any{h.subject()}, values...)...)
}

// say is [Say] with the two formats of either.
func (h ownHand) say(tone Tone, only, named string, values ...any) Line {
	return Say(tone, "%s", h.either(only, named, values...))
}

// spotHeading goes before a sentence that does not itself say which spot it is about.
func (h ownHand) spotHeading() string {
	if h.spot == 0 {
		return ""
	}
	return lang.Sprintf("Spot %d", h.spot) + ": "
}

// headed puts the spot's heading before a sentence that does not begin with a name.
func (h ownHand) headed(sentence string) string {
	if h.spot == 0 {
		return sentence
	}
	return h.spotHeading() + lang.AfterColon(sentence)
}

// onSpot puts the spot's heading before a line.
func (h ownHand) onSpot(line Line) Line {
	if line.Full != "" {
		line.Full = h.headed(line.Full)
	}
	if line.Brief != "" {
		line.Brief = h.headed(line.Brief)
	}
	return line
}

// sideBetOnSpot is onSpot for a side bet's line, whose brief form begins with the bet's title.
func (h ownHand) sideBetOnSpot(line Line) Line {
	headed := h.onSpot(line)
	if line.Brief != "" {
		headed.Brief = h.spotHeading() + line.Brief
	}
	return headed
}
