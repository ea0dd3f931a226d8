package records

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/history"
)

// Sheet is all of an account's records. Its JSON fields are a contract.
type Sheet struct {
	ID   uuid.UUID `json:"id"`
	Name string    `json:"name"`
	// Rounds counts the fair rounds. The accuracy leaves out the last Unpriced of them.
	Rounds   int `json:"fair_rounds"`
	Unpriced int `json:"unpriced_rounds"`
	// Unfair counts the rounds that can earn no record.
	Unfair int `json:"-"`
	Bests
	// Rare has an entry for each rarity that the account has held.
	Rare   []RareHand `json:"rare_hands"`
	Medals Medals     `json:"medals"`
	// Challenges are the finished ones, oldest first.
	Challenges []challenge.Entry `json:"challenges"`
	// Warning says why some challenges are missing, or is nil.
	Warning error `json:"-"`
}

// Medals counts an account's medals.
type Medals struct {
	Gold   int `json:"gold"`
	Silver int `json:"silver"`
	Bronze int `json:"bronze"`
}

// Of returns how many there are of one medal.
func (m Medals) Of(medal challenge.Medal) int {
	return [...]int{challenge.Gold: m.Gold, challenge.Silver: m.Silver, challenge.Bronze: m.Bronze}[medal]
}

// Read returns an account's records, and brings their cache up to date. It prices
// rounds that the accuracy needs until it has spent patience on that.
func Read(ctx context.Context, store *account.Store, info account.Info, patience time.Duration) (*Sheet, error) {
	b := openBook(history.Past{Store: store, ID: info.ID})
	defer b.save()
	if _, err := b.readResults(ctx, everyRound); err != nil {
		return nil, err
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	pricing, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	b.readAccuracy(pricing, everyRound)

	s := &Sheet{
		ID: info.ID, Name: info.Name, Rounds: b.Results.All.Rounds, Unpriced: b.unpriced(), Unfair: b.Results.Unfair, Bests: b.bests(),
		Rare: []RareHand{}, Challenges: []challenge.Entry{},
	}
	for _, rare := range b.Results.Rare {
		if rare.Times > 0 {
			s.Rare = append(s.Rare, rare)
		}
	}
	entries, err := challenge.Past(store, info.ID)
	s.Warning = err
	s.AddChallenges(entries...)
	return s, nil
}

// AddChallenges adds finished challenges, and counts their medals.
func (s *Sheet) AddChallenges(entries ...challenge.Entry) {
	for _, entry := range entries {
		s.Challenges = append(s.Challenges, entry)
		switch entry.Medal {
		case challenge.Gold:
			s.Medals.Gold++
		case challenge.Silver:
			s.Medals.Silver++
		case challenge.Bronze:
			s.Medals.Bronze++
		}
	}
}

// RareHand returns the entry for a rarity, if the account has held it.
func (s *Sheet) RareHand(rarity Rarity) (RareHand, bool) {
	i := slices.IndexFunc(s.Rare, func(rare RareHand) bool { return rare.Rarity == rarity })
	if i < 0 {
		return RareHand{}, false
	}
	return s.Rare[i], true
}

// LastChallenges returns at most so many, newest first.
func (s *Sheet) LastChallenges(most int) []challenge.Entry {
	last := slices.Clone(s.Challenges[max(0, len(s.Challenges)-most):])
	slices.Reverse(last)
	return last
}
