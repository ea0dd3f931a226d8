package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

type dealt struct {
	Over    bool
	Legal   []string
	Net     int `json:"net_cents"`
	Balance int `json:"balance_cents"`
	Dealer  struct {
		Cards []string
		Total int
	}
	Hands []struct{ Outcome string }
}

// String sums up the round as the cases below write it.
func (d dealt) String() string {
	if !d.Over {
		return fmt.Sprintf("waits for %s; dealer shows %d", strings.Join(d.Legal, " "), len(d.Dealer.Cards))
	}
	var outcomes []string
	for _, hand := range d.Hands {
		outcomes = append(outcomes, hand.Outcome)
	}
	return fmt.Sprintf("%s; net %d; dealer %d", strings.Join(outcomes, " "), d.Net, d.Dealer.Total)
}

// Each round has a bet of €10.
var rounds = []struct {
	name, flags          string
	balance              int
	cards, actions, want string
}{
	{"a second and third ace count 1", "", 1000, "A 9 A 8 T", "hit,stand", "lose; net -1000; dealer 17"},
	{"three aces and a six are soft 19", "", 1000, "A T A 7 A 6", "hit,hit,stand", "win; net 1000; dealer 17"},
	{"the dealer's ace drops to 1 and the dealer draws on", "", 1000, "T A 8 4 7 7", "decline,stand", "lose; net -1000; dealer 19"},
	{"21 on a split ace pays 1:1", "", 1000, "A 9 A T K Q", "split", "win win; net 2000; dealer 19"},
	{"one split hand busts and one pushes", "", 1000, "8 8 8 T 7 K Q", "split,hit,stand", "bust push; net -1000; dealer 18"},
	{"three cards cannot split or double", "", 1000, "4 9 4 8 2", "hit", "waits for hit stand; dealer shows 1"},
	{"a king and a ten can split", "", 1000, "K 6 T 9", "", "waits for double hit split stand; dealer shows 1"},
	{"no split or double without the funds", "", 15, "8 6 8 9", "", "waits for hit stand; dealer shows 1"},
	{"a double after a split needs one more bet", "", 30, "8 6 8 T 3 9 T 5", "split,double,stand", "lose lose; net -3000; dealer 21"},
	{"a push returns the stake, once", "", 10, "T 9 9 T", "stand", "push; net 0; dealer 19"},
	{"two blackjacks push", "", 1000, "A K Q A", "", "push; net 0; dealer 21"},
	{"the dealer peeks under a ten", "", 1000, "6 J 5 A", "", "lose; net -1000; dealer 21"},
	{"insurance pays 2:1", "", 1000, "T A 9 K", "insurance", "lose; net 0; dealer 21"},
	{"even money is offered", "", 10, "A A K 9", "", "waits for decline even-money; dealer shows 1"},
	{"the dealer does not draw to a bust hand", "", 1000, "T 5 6 4 K", "hit", "bust; net -1000; dealer 9"},
	{"the dealer draws to 17 while already ahead", "", 1000, "T T 2 6 K", "stand", "win; net 1000; dealer 26"},
	{"the dealer hits a soft 17 of three cards", "", 1000, "T 2 8 4 A 3", "stand", "lose; net -1000; dealer 20"},
	{"the dealer stands on soft 17 where the table says so", "--soft17=stand", 1000, "T 6 8 A", "stand", "win; net 1000; dealer 17"},
	{"four hands and no fifth", "--decks=2", 1000, "8 6 8 T 8 8 8", "split,split,split", "waits for double hit stand; dealer shows 1"},
	{"a blackjack at 6:5", "--payout=6:5", 1000, "A 9 K 8", "", "blackjack; net 1200; dealer 17"},
	{"late surrender returns half", "--surrender=late", 1000, "T T 6 9", "surrender", "surrender; net -500; dealer 19"},
	{"with no hole card a blackjack takes the double too", "--hole-card=none", 1000, "6 T 5 K A", "double", "lose; net -2000; dealer 21"},
	{"even money pays at once", "", 10, "A A K Q", "even-money", "even-money; net 1000; dealer 21"},
	{"early surrender beats the peek", "--surrender=early", 1000, "T K 6 A", "surrender", "surrender; net -500; dealer 21"},
	{"an ace valued at 1 stays 1", "--aces=ask", 1000, "A T 8 8", "ace-1,stand", "lose; net -1000; dealer 18"},
	{"no double after a split", "--das=false", 1000, "8 6 8 T 3", "p", "waits for hit stand; dealer shows 1"},
	{"a flag overrides the table", "--table=six-five --payout=1:1", 1000, "A 9 K 8", "", "blackjack; net 1000; dealer 17"},
}

func TestDealRounds(t *testing.T) {
	t.Setenv("TWENTYONE_TABLE", "")
	for _, c := range rounds {
		t.Run(c.name, func(t *testing.T) {
			args := append(strings.Fields("deal --json --bet=10 "+c.flags),
				"--data", t.TempDir(), "--balance", fmt.Sprint(c.balance), "--cards", c.cards, "--actions", c.actions)
			var stdout, stderr bytes.Buffer
			if code := Main(args, nil, &stdout, &stderr); code != 0 {
				t.Fatalf("exit code %d: %s", code, &stderr)
			}
			var got dealt
			if err := json.Unmarshal(stdout.Bytes(), &got); err != nil {
				t.Fatal(err)
			}
			if got.String() != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
			if got.Over && (got.Balance != c.balance*100+got.Net || got.Legal == nil) {
				t.Errorf("the round ended with %s", &stdout)
			}
		})
	}
}
