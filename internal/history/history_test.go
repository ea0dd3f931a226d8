package history_test

import (
	"encoding/csv"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/table/local"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const euro = money.Euro

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type past struct {
	store   *account.Store
	account *account.Account
	table   ruleset.Table
}

func newPast(tb testing.TB) *past {
	p := &past{store: must(account.NewStore(tb.TempDir())), table: ruleset.Classic()}
	p.account = must(p.store.Open(must(p.store.Create("Ada", 1000*euro)).ID))
	tb.Cleanup(func() { _ = p.account.Close() })
	return p
}

func (p *past) records() history.Records { return p.store.Records(p.account.Info().ID) }

func (p *past) indexed() history.Past { return history.Past{Store: p.store, ID: p.account.Info().ID} }

// sit plays one sitting from stacked cards. Each "bet" is €10.
func (p *past) sit(cards, moves string) {
	seat := must(local.Sit(p.account, local.Options{Table: p.table, Practice: table.Practice{Cards: must(deck.ParseList(cards))}}))
	for move := range strings.FieldsSeq(moves) {
		if move == "bet" {
			must(0, seat.Bet(10*euro))
		} else {
			must(0, seat.Act(must(notation.ParseMove(move))))
		}
	}
}

// wander plays fair rounds with every kind of move, and returns each round's events.
func (p *past) wander(rounds int) (played [][]blackjack.Event) {
	seat := must(local.Sit(p.account, local.Options{Table: p.table, Aces: blackjack.AcesAsk}))
	for i := range rounds {
		must(0, seat.Bet(euro))
		for view := seat.View(); view.Open(); view = seat.View() {
			must(0, seat.Act(view.Legal[(i+len(seat.Events()))%len(view.Legal)]))
		}
		played = append(played, seat.Events())
	}
	return played
}

func TestStoredCardsGiveBackTheEventsThatWerePlayed(t *testing.T) {
	p := newPast(t)
	p.table.Rules.Penetration, p.table.Rules.Surrender = 100, blackjack.SurrenderEarly
	played := p.wander(150)
	p.table.Rules.NoHoleCard = true
	played = append(played, p.wander(150)...)
	var read [][]blackjack.Event
	for round, err := range history.Rounds(p.records()) {
		read = append(read, must(round, err).Entry().Events)
	}
	if !reflect.DeepEqual(read, played) {
		t.Errorf("%d rounds were read back from %d, and they differ", len(read), len(played))
	}
}

func TestStats(t *testing.T) {
	p := newPast(t)
	p.sit("A 9 K 7  6 6 5 T 9 K  T 9 9 T  Q 8 Q J", "bet  bet d  bet s  bet s") // +15, +20, push, +10
	must(0, p.account.Deposit(200*euro))
	must(0, p.account.Withdraw(50*euro))
	p.sit("T A 7 8  T 5 6 4 K  9 A 9 7", "bet insurance s  bet h  bet insurance") // -15, -10, open at -5
	s := must(history.Summarize(p.records(), nil))

	got := must(json.Marshal(s.Tally))
	want := `{"rounds":6,"wins":3,"losses":2,"pushes":1,"blackjacks":1,"wagered_cents":7500,"net_cents":2000,` +
		`"longest_win_streak":3,"longest_loss_streak":2,"largest_win_cents":2000,"largest_loss_cents":1500,"max_drawdown_cents":2500}`
	if string(got) != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	funds := []money.Cents{s.Deposited, s.Withdrawn, s.Staked, s.OpenNet, s.Balance}
	if want := []money.Cents{1150 * euro, 50 * euro, 10 * euro, -5 * euro, 1155 * euro}; !slices.Equal(funds, want) {
		t.Errorf("funds %v, want %v", funds, want)
	}
	if len(s.Sittings) != 2 || s.Sittings[0].Net != 45*euro || s.Fair.Rounds != 0 || s.Practice.Rounds != 6 {
		t.Errorf("sittings %+v, fair %+v", s.Sittings, s.Fair)
	}
}

func TestStatsFitTheTerminal(t *testing.T) {
	p := newPast(t)
	p.sit("T 9 9 T", "bet s") // a flat plot
	for range 2 {
		for _, width := range []int{38, 80} {
			for _, line := range must(history.Summarize(p.records(), nil)).Lines(width) {
				if text.Width(line) > width {
					t.Errorf("wider than %d: %s", width, line)
				}
			}
		}
		p.wander(300)
	}
}

func TestNoCellIsAFormula(t *testing.T) {
	p := newPast(t)
	p.table.Name = `=1+1;@x, "y"`
	p.sit("8 8 8 T 7 K Q", "bet p h s")
	var out strings.Builder
	must(0, history.Export(&out, history.Rounds(p.records()), history.CSV))
	rows := must(csv.NewReader(strings.NewReader(out.String())).ReadAll())
	got := []string{rows[1][2], rows[1][7], rows[1][10], rows[1][11]}
	if want := []string{`'=1+1;'@x, "y"`, "-10.00", "25 | 18", "bust | push"}; len(rows) != 2 || !slices.Equal(got, want) {
		t.Errorf("cells %q, want %q", got, want)
	}
}

// rounds yields the same few real rounds over and over, as one long past.
func rounds(sample []account.Record, n int) history.Records {
	return func(yield func(account.Record, error) bool) {
		for done := 0; done < n; {
			for _, record := range sample {
				record.Key.Round = done + 1
				if record.Staked == 0 {
					done++
				}
				if !yield(record, nil) {
					return
				}
			}
		}
	}
}

func TestThePlotKeepsItsSizeAndEndsAtTheBalance(t *testing.T) {
	p := newPast(t)
	p.sit("A 9 K 7", "bet")
	var sample []account.Record
	for record, err := range p.records() {
		sample = append(sample, must(record, err))
	}
	s := must(history.Summarize(rounds(sample[1:], 10_001), nil))
	if lines := strings.Join(s.Lines(80), "\n"); !strings.Contains(lines, "over 10,001 rounds") || !strings.Contains(lines, "€1,015.00 ┼") {
		t.Error(lines)
	}
	if lines := strings.Join(must(history.Summarize(p.records(), nil)).Lines(80), "\n"); strings.Count(lines, "╭") != 1 {
		t.Errorf("one win should be one step:\n%s", lines)
	}
}
