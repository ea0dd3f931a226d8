package shared

import (
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// format2 starts a record that holds postings back, has a player out of the round,
// or has a rule that format 1 lacks. A version that reads only format 1 would pay
// wrongly from it, and so must find that it is not JSON.
const format2 = "format-2 "

// These leave room to count on.
const (
	maxVersion = 1 << 53
	maxCount   = math.MaxInt32 - 1<<16
)

func encodeState(s *state) (string, error) {
	var record strings.Builder
	if s.needsFormat2() {
		record.WriteString(format2)
	}
	err := json.NewEncoder(&record).Encode(s)
	return strings.TrimSuffix(record.String(), "\n"), err
}

func (s *state) needsFormat2() bool {
	return len(s.Owed) > 0 || len(s.Out) > 0 || history.RulesNeedFormat2(s.Setup.Table.Rules) ||
		s.Next != nil && history.RulesNeedFormat2(s.Next.Table.Rules) || slices.ContainsFunc(s.Due, posting.needsFormat2)
}

func decodeState(record string) (s state, err error) {
	if err := json.Unmarshal([]byte(strings.TrimPrefix(record, format2)), &s); err != nil {
		return state{}, err
	}
	return s, s.check()
}

// check refuses a state that no table could have saved.
func (s *state) check() error {
	switch {
	case s.Version < 0 || s.Version > maxVersion || s.Round < 1 || s.Round > maxCount || s.Step < 0 || s.Step > maxCount:
		return errors.New("its version, round or step is out of range")
	case s.Closed && len(s.Players) > 0:
		return errors.New("a closed table has players")
	}
	seat := -1
	for _, p := range s.Players {
		if p == nil || p.Seat <= seat || p.Seat >= blackjack.MaxSeats || p.Bet < 0 || s.player(p.ID) != p {
			return errors.New("a player's seat or bet is impossible")
		}
		seat = p.Seat
	}
	if s.Next != nil {
		return errors.Join(s.Setup.check(), s.Next.check())
	}
	return s.Setup.check()
}

// stakes works out from the bets and the cards where each player's journal should stand.
func (s *state) stakes() (map[uuid.UUID]mark, error) {
	marks := map[uuid.UUID]mark{}
	betting := s.betting()
	for _, p := range betting {
		marks[p.ID] = mark{Round: s.Round, Step: unknownStep, Staked: p.stakes(), Net: -p.stakes()}
	}
	if !s.roundOpen() {
		return marks, nil
	}
	stored, err := parseSteps(s.Steps)
	if err != nil {
		return nil, err
	}
	shoe, err := s.shoe()
	if err != nil {
		return nil, err
	}
	if len(betting) == 0 || len(betting) > 1+len(stored.Others) || stored.Place != 0 {
		return nil, errors.New("its seats are not those of its players")
	}
	// A journal's stake moves only with its balance, so the steps are taken one by one.
	stored.Moves = nil
	for _, played := range s.Steps {
		played.step.Funds = history.UnlimitedFunds
		stored.Moves = append(stored.Moves, played.step)
	}
	dealt := false
	round, err := stored.ReplayWith(new(history.Recorder), shoe, func(round *blackjack.Round, events []blackjack.Event) {
		for place, p := range betting {
			m, change := marks[p.ID], table.BalanceChange(place, events)
			if !dealt {
				change += p.stakes() // They left the balance when they were placed.
			}
			if change != 0 {
				m.Net += change
				m.Staked = round.View().Seats[place].Staked
				marks[p.ID] = m
			}
		}
		dealt = true
	})
	if err != nil {
		return nil, err
	}
	if round.Over() {
		return nil, errors.New("it is over")
	}
	return marks, nil
}

// checkRound refuses a round whose shoe, cards and money do not agree.
func (s *state) checkRound() error {
	if s.Shoe.Decks != 0 {
		if _, err := s.shoe(); err != nil {
			return err
		}
	}
	marks, err := s.stakes()
	if err != nil {
		return err
	}
	for place, p := range s.betting() {
		want, posted := marks[p.ID], p.Posted
		worthless := slices.ContainsFunc(p.Sides, func(side blackjack.SideBet) bool { return side.Stake <= 0 || side.Stake > money.MaxAmount })
		if !want.fits(posted) || want.Net != posted.Net || posted.Step > s.Step || worthless || p.Funds < p.stakes() {
			return errors.New("a stake is not what was posted")
		}
		if err := s.checkNote(p, place); err != nil {
			return err
		}
	}
	return nil
}

// checkNote refuses an open round that would not replay from the note that a player's journal is to get.
func (s *state) checkNote(p *person, place int) error {
	if !s.roundOpen() {
		return nil
	}
	shoe, err := s.shoe()
	if err != nil {
		return err
	}
	steps := stepsOf(p, place, openingOfEveryone(s.Steps[0].step.Opening, s.First), s.Steps)
	told := history.Round{Whole: true, Opening: steps[0].Opening, Moves: steps}
	_, err = told.ReplayWith(new(history.Recorder), shoe, func(*blackjack.Round, []blackjack.Event) {})
	return err
}

// betting returns the players who have a bet down, in the order of their places.
func (s *state) betting() []*person {
	return slices.DeleteFunc(slices.Clone(s.Players), func(p *person) bool { return p.Bet == 0 })
}

func (s *state) shoe() (*table.Shoe, error) {
	rules := s.Setup.Table.Rules
	if s.Shoe.Decks != rules.Decks || s.Shoe.Dealt < 0 || s.Shoe.Dealt > 52*rules.Decks {
		return nil, errors.New("its shoe is not the table's")
	}
	return table.NewShoe(rules, s.Shoe.ShuffleSeed(), nil, s.Shoe.Dealt)
}

// past is where each journal stood, by the records of a log before its last.
type past map[uuid.UUID]mark

// add takes in a record, unless it is not before the state with that version.
func (marks past) add(record journal.Record, before int64) {
	var r struct {
		Version int64              `json:"version"`
		Seen    map[uuid.UUID]mark `json:"seen"`
		Due     postings           `json:"due"`
	}
	if json.Unmarshal([]byte(strings.TrimPrefix(record.Text, format2)), &r) != nil || r.Version >= before {
		return
	}
	if record.Seq == 1 {
		if first, err := decodeState(record.Text); err == nil {
			marks.inferStakes(&first)
		}
	}
	maps.Copy(marks, r.Seen)
	for _, due := range r.Due {
		marks[due.Account] = marks.dated(due).result()
	}
}

// inferStakes covers the bets in a log's first record, if it does not say where their journals stand.
func (marks past) inferStakes(s *state) {
	stakes, _ := s.stakes() // A round that does not replay is called off.
	for id, m := range stakes {
		if _, known := marks[id]; !known && s.player(id).Posted == (mark{}) && len(s.Due.to(id)) == 0 {
			marks[id] = m
		}
	}
}

// dated fills in the journal that a posting was made for, if its record does not say.
func (marks past) dated(p posting) posting {
	if before, known := marks[p.Account]; p.After == nil && known {
		p.After = &before
	}
	return p
}

// complete readies the last record's state for comparing with the journals. Its
// postings become owed. If they are known to have been made, a journal without one
// is an older copy, and gets it again only if it holds that round's stake.
func (marks past) complete(s *state, made bool) {
	marks.inferStakes(s)
	maps.Copy(marks, s.Seen)
	posted := maps.Clone(marks)
	for _, due := range s.Due {
		due = marks.dated(due)
		posted[due.Account] = due.result()
		if made {
			marks[due.Account] = due.result()
			due.Parked = true
		}
		if !made || due.After != nil && due.After.Round == due.Round {
			s.Owed = append(s.Owed, due)
		}
	}
	for _, p := range s.Players {
		if p.Bet > 0 && p.Posted == (mark{}) {
			p.Posted = posted[p.ID]
		}
	}
	s.seen = marks
	s.Due, s.Seen = nil, nil
}
