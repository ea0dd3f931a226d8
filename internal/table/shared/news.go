package shared

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// news gathers what one change to a table brings.
type news struct {
	events  []blackjack.Event
	notices []words.Notice
	// proof is that of a shoe that the change retired.
	proof    *wire.Proof
	finished []Result
	// failures are only for the server's log, because they name its files.
	failures []error
}

func (n *news) announce(notice words.Notice) { n.notices = append(n.notices, notice) }

// cardsDealt counts the cards that screens have to show.
func (n *news) cardsDealt() (cards int) {
	for _, e := range n.events {
		if e.Card.Rank != 0 || e.Kind == blackjack.EventHoleCard {
			cards++
		}
	}
	return cards
}

// forPlayers returns the part that everyone may know.
func (n *news) forPlayers(version int64) wire.News {
	sentences := make([]string, len(n.notices))
	for i, notice := range n.notices {
		sentences[i] = notice.Sentence()
	}
	return wire.News{
		Version: version, Events: append([]blackjack.Event{}, n.events...),
		Notices: sentences, NoticeCodes: n.notices, Proof: n.proof,
	}
}
