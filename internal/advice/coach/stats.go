package coach

import (
	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// habitsShown is how many habits the statistics list in words. The JSON has all.
const habitsShown = 5

// Stats is an account's statistics with the prices that are in its cache. Its
// JSON fields are a contract.
type Stats struct {
	*history.Stats
	Breakdown
	// Unpriced rounds have their edge counted, but their mistakes pass for luck.
	Unpriced int          `json:"unpriced_rounds"`
	Habits   []HabitEntry `json:"habits"`
	// Decisions counts those of the priced rounds that have exact odds, and Wrong the mistakes among them.
	Decisions int `json:"-"`
	Wrong     int `json:"-"`

	ledger Ledger
}

// HabitEntry is a habit as JSON gives it.
type HabitEntry struct {
	Situation string           `json:"situation"`
	Chosen    blackjack.Action `json:"chosen"`
	Best      blackjack.Action `json:"best"`
	Times     int              `json:"times"`
	Cost      money.Cents      `json:"cost_cents"`
}

// Summarize reads an account's past beside its cache. It prices nothing.
func Summarize(store *account.Store, id uuid.UUID) (*Stats, error) {
	s, err := readPast(store, id)
	if err != nil {
		return nil, err
	}
	s.Breakdown = s.ledger.Breakdown()
	for _, m := range s.ledger.Habits() {
		s.Habits = append(s.Habits, HabitEntry{m.Situation(), m.Chosen, m.Better, m.Times, m.Cost})
	}
	return s, nil
}

func readPast(store *account.Store, id uuid.UUID) (s *Stats, err error) {
	cache := readCache(cachePath(store, id))
	defer cache.close()
	s = &Stats{Habits: []HabitEntry{}}
	s.Stats, err = history.Summarize(store.Records(id), func(round *history.Round) {
		s.ledger.AddRound(round.Rules, round.TotalBet(), round.Net)
		mistakes, priced := cache.lookUp(round)
		if !priced {
			s.Unpriced++
		} else if hasExactOdds(round) {
			s.Decisions += len(round.Moves) - 1
		}
		s.Wrong += len(mistakes)
		for _, m := range mistakes {
			s.ledger.AddMistake(m)
		}
	})
	return s, err
}

// MistakesByCell returns the mistakes in an account's priced rounds, costliest
// first within each cell. Those about insurance and even money are at the zero Cell.
func MistakesByCell(store *account.Store, id uuid.UUID) (map[strategy.Cell][]Mistake, error) {
	s, err := readPast(store, id)
	if err != nil {
		return nil, err
	}
	cells := map[strategy.Cell][]Mistake{}
	for _, m := range s.ledger.Habits() {
		cells[m.Cell] = append(cells[m.Cell], m)
	}
	return cells, nil
}

// Costliest returns at most so many habits, costliest first.
func (s *Stats) Costliest(most int) []Mistake {
	habits := s.ledger.Habits()
	return habits[:min(most, len(habits))]
}

// WithoutOdds says how many rounds had rules with no exact odds, or is empty if none had.
func (s *Stats) WithoutOdds() string {
	if s.ledger.withoutOdds == 0 {
		return ""
	}
	return s.ledger.withoutOddsNote()
}

// Lines lays the statistics out for a terminal of this width.
func (s *Stats) Lines(width int) []string {
	notes := s.ledger.Lines(habitsShown)
	if s.Unpriced > 0 {
		notes = append(notes, "", lang.Sprintf("Not yet priced: %s, whose mistakes pass for luck until you run twentyone stats --price.",
			text.Count(s.Unpriced, "round")))
	}
	var lines []string
	for _, line := range notes {
		if text.Width(line) <= width {
			lines = append(lines, line)
		} else {
			lines = append(lines, text.Wrap(line, width)...)
		}
	}
	return s.LinesWith(width, lines)
}

// Sentences says all that [Stats.Lines] draws, for a screen reader.
func (s *Stats) Sentences() []string {
	notes := []string{s.sentence()}
	if s.ledger.withoutOdds > 0 {
		notes = append(notes, s.ledger.withoutOddsNote())
	}
	for i, habit := range s.Costliest(habitsShown) {
		if i == 0 {
			notes = append(notes, lang.Text("Your costliest habits follow."))
		}
		notes = append(notes, habit.sentence())
	}
	if s.Unpriced > 0 {
		notes = append(notes, lang.Sprintf("The mistakes of %s are not yet priced, and pass for luck until you run twentyone stats --price.",
			text.Count(s.Unpriced, "round")))
	}
	return s.SentencesWith(notes)
}
