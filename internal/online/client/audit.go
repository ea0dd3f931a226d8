package client

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// audit holds each shoe's proof to what was seen of the shoe.
type audit struct {
	witness
	failed bool
}

// witness is what was seen of one shoe.
type witness struct {
	commitment string // "" until a view has shown it
	seed       string // the player's, if it has to be among the proof's
	size       int    // 0 until a view has shown the shoe in use
	dealt      int
	hole       int               // where the card that lies face down came from, from 1; 0 if not seen
	cards      map[int]deck.Card // by their place in the shoe, from 1
}

// follow takes in a frame, which is whole if nothing was missed before it.
func (a *audit) follow(f *frame, whole bool, update *table.Update) {
	proofs := f.proofs
	for _, news := range f.News {
		if whole {
			a.see(news.Events)
		}
		if news.Proof != nil && whole {
			a.judge(*news.Proof, update)
		} else if news.Proof != nil {
			proofs = append(proofs, *news.Proof)
		}
	}
	shoe := f.View.Shoe
	dealt := shoe.Size - shoe.Left
	i := slices.IndexFunc(proofs, func(p table.Proof) bool { return p.Commitment == a.commitment })
	switch same := a.commitment == "" || a.commitment == shoe.Commitment; {
	case same && whole && dealt != a.dealt && a.dealt <= shoe.Size:
		a.alarm(errors.New("cards left the shoe without being dealt"), update)
	case same:
	case whole:
		a.alarm(errors.New("the shoe was changed without a proof"), update)
		a.witness = witness{}
	case i >= 0:
		a.judge(proofs[i], update)
	default:
		update.Notices = append(update.Notices, "A shoe ended while you were away, and its shuffle could not be checked.")
		a.witness = witness{}
	}
	if !whole {
		a.hole = 0
	}
	if a.dealt <= shoe.Size { // beyond that it deals its discards, which no proof covers
		a.dealt = dealt
	}
	if a.commitment = shoe.Commitment; dealt > 0 {
		a.size = shoe.Size
	}
}

func (w *witness) see(events []blackjack.Event) {
	if w.cards == nil {
		w.cards = map[int]deck.Card{}
	}
	for _, e := range events {
		switch {
		case w.dealt > mostShoe:
		case e.Kind == blackjack.EventCard:
			w.dealt++
			w.cards[w.dealt] = e.Card
		case e.Kind == blackjack.EventHoleCard:
			w.dealt++
			w.hole = w.dealt
		case e.Kind == blackjack.EventReveal && w.hole > 0:
			w.cards[w.hole], w.hole = e.Card, 0
		}
	}
}

func (a *audit) judge(proof table.Proof, update *table.Update) {
	switch err := a.check(proof); {
	case err != nil:
		a.alarm(err, update)
	case a.commitment == "":
		update.Notices = append(update.Notices, "The dealer shuffles. That shoe passed too quickly to be checked.")
	default:
		update.Notices = append(update.Notices, fmt.Sprintf("New shoe. Last shuffle verified: %s seen.", text.Count(len(a.cards), "card")))
	}
	a.witness = witness{}
}

func (a *audit) alarm(err error, update *table.Update) {
	a.failed, update.Alarms = true, append(update.Alarms, clean(err.Error()))
}

func (w *witness) check(proof table.Proof) error {
	order, err := proof.Order()
	switch {
	case w.commitment != "" && proof.Commitment != w.commitment:
		return fmt.Errorf("the proof is not for the commitment %s, which was shown before", w.commitment)
	case err != nil:
		return err
	case w.seed != "" && !slices.Contains(proof.Seeds, w.seed):
		return errors.New("your seed was left out of it")
	case w.size != 0 && w.size != len(order):
		return fmt.Errorf("the shoe had %d cards, and its proof has %d", w.size, len(order))
	}
	for _, place := range slices.Sorted(maps.Keys(w.cards)) {
		if place <= len(order) && order[place-1] != w.cards[place] {
			return fmt.Errorf("card %d was %s, and should have been %s", place, w.cards[place], order[place-1])
		}
	}
	return nil
}
