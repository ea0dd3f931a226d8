package client

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func refusedWith(t *testing.T, code wire.ErrorCode, reason, hint string) error {
	t.Helper()
	body, err := json.Marshal(wire.Error{Code: code, Reason: reason, Hint: hint})
	ok(t, err)
	return refused(http.StatusConflict, body)
}

func TestARefusalIsSaidInItalian(t *testing.T) {
	langtest.Italian(t)
	for want, err := range map[string]error{
		"nome o password errati; accedi di nuovo":                      refusedWith(t, wire.Unauthorized, "wrong name or password", "log in again"),
		"hai già un posto a un altro tavolo; prima lascia quel tavolo": refusedWith(t, wire.AlreadySeated, "you are already seated at table 2", "go"),
		"hai raggiunto un limite del server; aspetta un po' e riprova": refusedWith(t, wire.RateLimited, "{x}too many top-ups", ""),
		"è troppo lungo; accorcialo e riprova":                         refusedWith(t, wire.TooLarge, "the body is too large", "send less"),
		"il server rifiuta, e dice: 100%s new; scegli un altro nome":   refusedWith(t, "newer", "100%s new", "choose another name"),
	} {
		if got := err.Error() + "; " + fault.Hint(err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if !errors.Is(refusedWith(t, wire.NameTaken, "an account has that name", ""), account.ErrExists) {
		t.Error("a translated refusal has lost its code")
	}
	if got := sayWhyNot(blackjack.Split, "split is not legal: a newer rule", false); got != `la mossa "dividi" ora non è ammessa` {
		t.Errorf("a move is refused with %q", got)
	}
}

func TestARefusedValueGetsTheClientsOwnReason(t *testing.T) {
	langtest.Italian(t)
	r := newRig(t)
	for want, err := range map[string]error{
		"il server non accetta una ricarica di 900.000.000 €":          r.TopUp(900_000_000_00),
		`questo server non ha un bot di nome "xx"`:                     r.Amend(wire.Amendment{Bots: []string{"basic", "xx"}}),
		`questo server non accetta "zz" né come tavolo né come regole`: r.Amend(wire.Amendment{Table: "zz"}),
		"la puntata minima, 900 €, supererebbe la massima, 500 €":      r.Amend(wire.Amendment{MinBet: new(900 * money.Euro)}),
		"il server non accetta quel nome, o quel deposito":             r.client.Register("Dealer", "correct horse", 0),
	} {
		if err == nil || err.Error() != want || !fault.IsInput(err) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOnlyAServersOwnNamesAreTranslated(t *testing.T) {
	langtest.Italian(t)
	for name, want := range map[string]string{"Main table": "Tavolo principale", "Table 2": "Tavolo 2", "Table 52": "Table 52", "Rules": "Rules"} {
		if got := tableName(wire.Summary{ID: "2", Name: name}); got != want {
			t.Errorf("%q is called %q, want %q", name, got, want)
		}
	}
}

func TestChangedTermsAreSaidFromTheirValues(t *testing.T) {
	langtest.Italian(t)
	var before wire.View
	before.Terms = wire.Terms{Rules: ruleset.ToMap(ruleset.Classic().Rules), MinBet: 1_00, MaxBet: 500_00, TurnMs: 30_000}
	after := before
	after.Next = &wire.Terms{Rules: before.Terms.Rules, MinBet: 1_00, MaxBet: 2000_00, TurnMs: 7500}
	var said []string
	for _, notice := range sayChangeNotices([]words.Notice{
		{Code: words.NoticeTermsChanged, Changes: []string{"bets €1 to €2,000"}},
		{Code: words.NoticeLeft, Name: "Bea"},
		{Code: words.NoticeTermsChanged, Changes: []string{"7.5s a turn"}},
	}, before, after) {
		said = append(said, notice.Sentence())
	}
	if want := []string{"Bea se ne va.", "Dalla prossima mano: puntate da 1 € a 2.000 €; 7,5 s a turno."}; !slices.Equal(said, want) {
		t.Errorf("got %q, want %q", said, want)
	}
	if terms, read := ownTerms(*after.Next); !read || !strings.HasSuffix(terms.Describe(), "puntate da 1 € a 2.000 €, 7,5 s a turno") {
		t.Errorf("the terms are %q", terms.Describe())
	}
}
