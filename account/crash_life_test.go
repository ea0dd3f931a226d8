package account_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/disktest"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/table/local"
)

const (
	lifeSteps = 150
	lifeSeed  = 0 // one whose cards bring splits and insurance
)

// life is a player whose every step, shuffles included, follows from its number
// and the table. So however often it is cut short, it must go as it does when
// nothing fails.
type life struct {
	t       *testing.T
	disk    *disktest.FS
	account *account.Account
	table   *local.Seat
	done    int // steps that were shown
	// deposits and net are counted from what was shown, not from the journal.
	deposits, net money.Cents
	seen          map[string]int
}

func newLife(t *testing.T, seed uint64) *life {
	return &life{t: t, disk: disktest.New(seed), seen: map[string]int{}}
}

func (l *life) store() (*account.Store, error) {
	return account.NewStoreOn(l.disk, "/home/ada/data", func() time.Time { return time.Date(2026, 3, 1, 20, 0, 0, 0, time.UTC) })
}

func (l *life) login() error {
	l.account, l.table = nil, nil
	store, err := l.store()
	if err != nil {
		return err
	}
	info, err := store.Find("Ada")
	if err != nil {
		return err
	}
	if l.account, err = store.Open(info.ID); err != nil {
		return err
	}
	l.table, err = local.Sit(l.account, local.Options{Table: l.nextTable()})
	return err
}

// laterRules are the rules that format 1 lacks, in two games because some exclude others.
var laterRules = []string{"payout=7:5,hole-card=obo,double-any-cards=true", "payout=2:1,surrender=early-ten"}

// stage is 0 for a life's first rounds, which stay in format 1, and then goes up to len(laterRules).
func (l *life) stage() int {
	last, _ := l.account.Last("")
	return min(max(last.Round-15, 0)/8, len(laterRules))
}

func (l *life) nextTable() ruleset.Table {
	t := ruleset.Classic()
	if stage := l.stage(); stage > 0 {
		var err error
		t.Rules, err = ruleset.Decode(laterRules[stage-1])
		l.must(err)
	}
	return t
}

// bet takes one spot at first, and then up to three.
func (l *life) bet() error {
	stakes := []money.Cents{money.Euro + money.Cents(l.done)*blackjack.BetStep}
	if l.stage() > 0 {
		stakes = append(stakes, 2*money.Euro, 3*money.Euro)[:1+l.done%table.MaxSpots]
	}
	l.seen[fmt.Sprint(len(stakes), " spots")]++
	l.seen[fmt.Sprint("stage ", l.stage())]++
	if err := l.table.Bet(stakes...); err != nil {
		return err
	}
	return l.table.SetTable(l.nextTable())
}

// liveTo takes steps until that many are done, or one fails.
func (l *life) liveTo(steps int) error {
	for ; l.done < steps; l.done++ {
		if err := l.step(); err != nil {
			return err
		}
	}
	return nil
}

func (l *life) step() error {
	if l.done == 0 {
		return l.create()
	}
	if l.table != nil && l.done%19 == 0 {
		if l.table.View().Open() {
			l.seen["login in a round"]++
		}
		l.table = nil
		if err := l.account.Close(); err != nil {
			return err
		}
	}
	if l.table == nil {
		if err := l.login(); err != nil {
			return err
		}
	}
	// The seed comes after the login, which draws random numbers too, and which a
	// life that crashed makes at other steps.
	cryptotest.SetGlobalRandom(l.t, lifeSeed+uint64(l.done))
	return l.move()
}

func (l *life) create() error {
	const deposit = 1000 * money.Euro
	// A second attempt must not draw the first one's names for its files.
	cryptotest.SetGlobalRandom(l.t, uint64(l.disk.Ops()))
	store, err := l.store()
	if err == nil {
		_, err = store.Create("Ada", deposit)
	}
	l.deposits = deposit
	return err
}

// move makes a move, and checks that nothing shows of one that fails.
func (l *life) move() error {
	before := l.table.View()
	err := l.choose(before)
	update, _, _ := l.table.Next()
	if err != nil && (len(update.Events) > 0 || !reflect.DeepEqual(l.table.View(), before)) {
		l.t.Fatalf("step %d was shown although %v", l.done, err)
	}
	for _, e := range update.Events {
		l.net += e.Net
	}
	if update.Shuffled {
		l.seen["shuffle"]++
	}
	return err
}

func (l *life) choose(view table.View) error {
	switch {
	case l.done%23 == 0:
		l.deposits += 1234
		return l.table.TopUp(1234)
	case l.done%41 == 0:
		l.deposits -= 567
		return l.table.Withdraw(567)
	case !view.Open():
		return l.bet()
	}
	action := view.Legal[l.done%len(view.Legal)]
	if i := slices.IndexFunc(view.Legal, func(a blackjack.Action) bool {
		return a == blackjack.Split || a.String() == "insurance"
	}); i >= 0 {
		action = view.Legal[i]
	}
	l.seen[action.String()]++
	return l.table.Act(action)
}

// standing is all that must outlast a crash.
type standing struct {
	Balance, Staked money.Cents
	Secret          string // the shoe, and with it the hole card
	Shoe            table.Gauge
	Legal           []blackjack.Action
	Events          []blackjack.Event // of the open round
	Past            []account.Record
}

func (l *life) standing() standing {
	if l.table == nil {
		return standing{}
	}
	info, view := l.account.Info(), l.table.View()
	s := standing{Balance: info.Balance, Staked: info.Staked, Secret: l.account.Secret(), Shoe: view.Shoe}
	if view.Open() {
		s.Legal, s.Events = view.Legal, slices.Clone(l.table.Events())
	}
	store, err := l.store()
	l.must(err)
	for r, err := range store.Records(info.ID) {
		l.must(err)
		// A crash starts a new sitting, and may put off a checkpoint.
		if before, rest, found := strings.Cut(r.Note, " sitting="); found {
			r.Note = before + strings.TrimLeft(rest, "0123456789")
		}
		if r.Seq > len(s.Past)+1 {
			l.seen["checkpoint"]++
		}
		r.Seq = 0
		s.Past = append(s.Past, r)
	}
	return s
}

func (s standing) equal(other standing) bool {
	return s.Balance == other.Balance && s.Staked == other.Staked && s.Secret == other.Secret && s.Shoe == other.Shoe &&
		slices.Equal(s.Legal, other.Legal) && slices.Equal(s.Events, other.Events) && slices.Equal(s.Past, other.Past)
}

func (s standing) String() string {
	return fmt.Sprintf("%s and %s staked after %d records, shoe %v, %s", s.Balance, s.Staked, len(s.Past), s.Shoe, s.Secret)
}

func (l *life) must(err error) {
	if err != nil {
		l.t.Helper()
		l.t.Fatalf("step %d: %v", l.done, err)
	}
}

// quietLife returns how a life with no faults stands after each number of
// steps, and how many operations it takes.
func quietLife(t *testing.T) (standings []standing, ops int) {
	l := newLife(t, 0)
	standings = []standing{{}}
	for l.done < lifeSteps {
		l.must(l.liveTo(l.done + 1))
		if l.table == nil {
			l.must(l.login())
		}
		s := l.standing()
		if s.Balance+s.Staked != l.deposits+l.net {
			t.Fatalf("step %d: %v, from deposits of %s and a net of %s", l.done, s, l.deposits, l.net)
		}
		standings = append(standings, s)
	}
	for _, wanted := range []string{"split", "double", "insurance", "shuffle", "login in a round", "checkpoint", "3 spots", "stage 2"} {
		if l.seen[wanted] == 0 {
			t.Fatalf("the life has no %s, only %v: choose another seed", wanted, l.seen)
		}
	}
	l = newLife(t, 0)
	l.must(l.liveTo(lifeSteps))
	return standings, l.disk.Ops()
}
