package page_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/amounttest"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// answer is what a function of the page returned, or else what it threw.
type answer[T any] struct {
	Value   T
	Refusal string
}

// callEach gives each input to a function of the page, which has its module as m.
func callEach[T, In any](b *browser, module, function string, inputs []In) []answer[T] {
	b.t.Helper()
	sent, err := json.Marshal(inputs)
	check(b.t, err)
	answers := eval[[]answer[T]](b, fmt.Sprintf(`import("/assets/%s.js").then((m) => %s.map((input) => {
		try { return { Value: (%s)(input) }; } catch (error) { return { Refusal: error.message }; }
	}))`, module, sent, function))
	if len(answers) != len(inputs) {
		b.t.Fatalf("%d answers to %d inputs", len(answers), len(inputs))
	}
	return answers
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// someAmount makes up something like an amount, and now and then puts a stray piece into it.
func someAmount(r *rand.Rand) string {
	pieces := []string{pick(r, "", "", "", "", " ", "€", "EUR ", "+", "-", "€ +", "−€"), pick(r, "", "0", "1", "12", "999", "1234", "５０")}
	for range r.IntN(4) {
		pieces = append(pieces, pick(r, ".", ".", ",", ",", " ", "'", "\u202f", ""), pick(r, "", "5", "50", "000", "000", "125", "500", "12345"))
	}
	pieces = append(pieces, pick(r, "", "", "", "k", "K", " k", "M", "m"), pick(r, "", "", "", "", "€", " euros", "Euro", " "))
	if r.IntN(4) == 0 {
		stray := pick(r, " ", "\t", "\n", "\u0085", "\ufeff", "\u200b", "’", "$", "₹", "€", "e", "k", "\u212a", "-", ".", "٣", "😀", strings.Repeat("0", 55))
		pieces = slices.Insert(pieces, r.IntN(len(pieces)+1), stray)
	}
	return strings.Join(pieces, "")
}

func TestThePageReadsAsGoDoes(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, newCasino(t, 0), desktop)
	compareAmounts(t, b)
	compareOpenings(t, b)
}

func compareAmounts(t *testing.T, b *browser) {
	r := rand.New(rand.NewPCG(1, 2))
	cases := amounttest.Cases(t)
	accepted := 0
	for range 20_000 {
		typed := someAmount(r)
		amount, err := money.Parse(typed)
		if err == nil {
			accepted++
		}
		cases = append(cases, amounttest.Case{Typed: typed, Want: amounttest.Outcome(int64(amount), err)})
	}
	if accepted < 2000 {
		t.Errorf("only %d of the generated amounts can be read", accepted)
	}
	for i, a := range callEach[int64](b, "money", "(c) => m.amount(c.Typed)", cases) {
		var err error
		if a.Refusal != "" {
			err = errors.New(a.Refusal)
		}
		if got := amounttest.Outcome(a.Value, err); got != cases[i].Want {
			t.Errorf("the page reads %q as %s, want %s", cases[i].Typed, got, cases[i].Want)
		}
	}
}

// typedOpening is a bet form as it was filled in. The first of Typed is the bet, and the rest are side bets.
type typedOpening struct {
	Min, Max, Balance money.Cents
	Typed             []string
}

func (o typedOpening) resolve() (table.Opening, error) {
	var stakes []table.TypedStake
	for _, typed := range o.Typed {
		stake, err := table.ParseStake(typed)
		if err != nil {
			return table.Opening{}, err
		}
		stakes = append(stakes, stake)
	}
	budget := table.Budget{Table: ruleset.Table{Limits: blackjack.Limits{Min: o.Min, Max: o.Max}}, Balance: o.Balance}
	return budget.Resolve(stakes[:1], stakes[1:])
}

func compareOpenings(t *testing.T, b *browser) {
	r := rand.New(rand.NewPCG(3, 4))
	forms := make([]typedOpening, 5000)
	for i := range forms {
		form := &forms[i]
		form.Min, form.Max = pick[money.Cents](r, 10, 1_00, 25_00), pick[money.Cents](r, 25_00, 500_00)
		form.Balance = money.Cents(r.IntN(pick(r, 5_00, 100_00, 3000_00)))
		for range 1 + r.IntN(4) {
			form.Typed = append(form.Typed, pick(r, "min", "Max", " half ", "all", "ALL IN", "all-in", "minimum", "maximum", "5", "12,50", "0.1k", "constructor"))
		}
	}
	const read = `(f) => {
		const { bet, sides, said } = m.readOpening({ min_bet_cents: f.Min, max_bet_cents: f.Max }, f.Balance, f.Typed[0], f.Typed.slice(1));
		return { Bets: [bet], Sides: sides, Said: said };
	}`
	for i, got := range callEach[table.Opening](b, "stakes", read, forms) {
		want, err := forms[i].resolve()
		if (err == nil) != (got.Refusal == "") || fmt.Sprint(got.Value) != fmt.Sprint(want) {
			t.Errorf("the page reads %v as %v, want %v, %v", forms[i], got, want, err)
		}
	}
}

func TestABetIsTypedOnThePage(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, newCasino(t, 0), desktop)
	b.register("Ada")
	b.tap("#new-table-form button")
	b.see("#bet-form")
	b.see(ready)
	b.press("b12 50\r")
	b.read("#notices", "“12 50” is not an amount")
	b.tap("#clear")
	b.press("b0.2k")
	b.read("#deal", "Bet €200")
	b.tap("#clear")
	b.press("ball")
	b.read("#deal", "Bet €500")
	b.press("\r")
	b.read("#notices", "All is cut to €500, the table's maximum.")
	b.until(`document.querySelectorAll("#felt .card").length >= 4`)
}
