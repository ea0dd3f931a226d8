package client

import (
	"maps"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// audit holds each shoe's proof to what was seen of the shoe.
type audit struct {
	seenShoe
	failed bool
}

// seenShoe is what was seen of one shoe. Places in a shoe count from 1.
type seenShoe struct {
	// commitment is "" until a view has shown it.
	commitment string
	// seed is the player's, if it has to be among the proof's.
	seed string
	// size is 0 until a view has shown the shoe in use.
	size  int
	dealt int
	// hole is the place of the card that lies face down, or 0 if its deal was not seen.
	hole int
	// cards has each card that was seen, by its place.
	cards map[int]deck.Card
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
	i := slices.IndexFunc(proofs, func(p wire.Proof) bool { return p.Commitment == a.commitment })
	switch same := a.commitment == "" || a.commitment == shoe.Commitment; {
	case same && whole && dealt != a.dealt && a.dealt <= shoe.Size:
		a.alarm(lang.NewError("cards left the shoe without being dealt"), update)
	case same:
	case whole:
		a.alarm(lang.NewError("the shoe was changed without a proof"), update)
		a.seenShoe = seenShoe{}
	case i >= 0:
		a.judge(proofs[i], update)
	default:
		update.Notices = append(update.Notices, words.Notice{Code: words.NoticeShoeMissed})
		a.seenShoe = seenShoe{}
	}
	if !whole {
		a.hole = 0
	}
	if a.dealt <= shoe.Size { // Beyond that it deals its discards, which no proof covers.
		a.dealt = dealt
	}
	a.commitment = shoe.Commitment
	if dealt > 0 {
		a.size = shoe.Size
	}
}

func (s *seenShoe) see(events []blackjack.Event) {
	if s.cards == nil {
		s.cards = map[int]deck.Card{}
	}
	for _, e := range events {
		switch {
		case s.dealt > mostShoe:
		case e.Kind == blackjack.EventCard:
			s.dealt++
			s.cards[s.dealt] = e.Card
		case e.Kind == blackjack.EventHoleCard:
			s.dealt++
			s.hole = s.dealt
		case e.Kind == blackjack.EventReveal && s.hole > 0:
			s.cards[s.hole] = e.Card
			s.hole = 0
		}
	}
}

func (a *audit) judge(proof wire.Proof, update *table.Update) {
	switch err := a.check(proof); {
	case err != nil:
		a.alarm(err, update)
	case a.commitment == "":
		update.Notices = append(update.Notices, words.Notice{Code: words.NoticeShoeTooQuick})
	default:
		update.Notices = append(update.Notices, words.Notice{Code: words.NoticeShuffleVerified, Cards: len(a.cards)})
	}
	a.seenShoe = seenShoe{}
}

func (a *audit) alarm(err error, update *table.Update) {
	a.failed = true
	update.Alarms = append(update.Alarms, clean(err.Error()))
}

func (s *seenShoe) check(proof wire.Proof) error {
	order, err := proof.Order()
	switch {
	case s.commitment != "" && proof.Commitment != s.commitment:
		return lang.Errorf("the proof is not for the commitment %s, which was shown before", s.commitment)
	case err != nil:
		return err
	case s.seed != "" && !slices.Contains(proof.Seeds, s.seed):
		return lang.NewError("your seed was left out of it")
	case s.size != 0 && s.size != len(order):
		return lang.Errorf("the shoe had %d cards, and its proof has %d", s.size, len(order))
	}
	for _, place := range slices.Sorted(maps.Keys(s.cards)) {
		if place <= len(order) && order[place-1] != s.cards[place] {
			return lang.Errorf("card %d was %s, and should have been %s", place, s.cards[place], order[place-1])
		}
	}
	return nil
}
