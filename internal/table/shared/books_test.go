package shared

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// ledgerClub is a club whose files meet with mishaps.
type ledgerClub struct {
	*club
	found []FindingKind
}

func newLedgerClub(t *testing.T, people int) *ledgerClub {
	t.Parallel()
	c := &ledgerClub{club: newClub(t, people)}
	c.tables.options.OnFinding = func(f Finding) { c.found = append(c.found, f.Kind) }
	return c
}

func (c *club) journal(person int) string {
	return filepath.Join(c.store.Dir(), "accounts", c.people[person].String()+".journal")
}

// keep copies files, and returns a function that puts the copies in their place.
func keep(paths ...string) (restore func()) {
	copies := map[string][]byte{}
	for _, path := range paths {
		copies[path] = must(os.ReadFile(path))
	}
	return func() {
		for path, data := range copies {
			must(0, disk.Replace(disk.OS, path, data))
		}
	}
}

// whileDown stops the table, lets things happen, and reopens it.
func (c *club) whileDown(mishaps ...func()) {
	c.Stop()
	for _, mishap := range mishaps {
		mishap()
	}
	c.Table = must(c.tables.Reopen("1"))
}

func (c *club) loseWitness() { must(0, os.Remove(c.log.witness.path)) }

func (c *club) info(person int) account.Info { return must(c.store.Find(c.people[person].String())) }

// finish plays the open round out, risking no more money.
func (c *club) finish() {
	for view, _ := c.View(uuid.Nil); view.Playing; view, _ = c.View(uuid.Nil) {
		id := c.game.deciding().ID
		own, _ := c.View(id)
		must(0, c.Answer(id, Answer{Turn: own.Turn, Action: table.PassiveAction(c.game.round.Legal())}))
	}
}

// toStakes plays until a round is open in which everyone's hand is still to be paid.
func (c *club) toStakes() {
	for {
		c.toDecision()
		if !slices.ContainsFunc(c.game.Players, func(p *person) bool { return p.Posted.Net != -10*euro }) {
			return
		}
		c.finish()
	}
}

func (c *ledgerClub) wantFound(kinds ...FindingKind) {
	c.t.Helper()
	for _, kind := range kinds {
		if !slices.Contains(c.found, kind) {
			c.t.Errorf("found %v, but not %s", c.found, kind)
		}
	}
	if left := must(c.tables.Audit()); len(left) > 0 {
		c.t.Errorf("an audit still finds %+v", left)
	}
}

func (c *club) wantBalance(person int, balance money.Cents) {
	c.t.Helper()
	if info := c.info(person); info.Balance != balance || info.Staked != 0 {
		c.t.Errorf("%s has %s, and %s staked; want %s", info.Name, info.Balance, info.Staked, balance)
	}
}

// wantWholeRounds holds a journal to the cards of its rounds.
func (c *club) wantWholeRounds(person int) {
	c.t.Helper()
	balance := 1000 * euro
	for round, err := range history.Rounds(c.store.Records(c.people[person])) {
		entry := must(round, err).Entry()
		if entry.Incomplete {
			c.t.Errorf("round %d is incomplete", entry.Number)
		}
		balance += table.BalanceChange(entry.Seat, entry.Events)
	}
	c.wantBalance(person, balance)
}

func TestARestoredJournalIsNotPaidForARoundItNeverStaked(t *testing.T) {
	c := newLedgerClub(t, 1)
	must(0, c.TopUp(c.people[0], 9000*euro, ""))
	restore := keep(c.journal(0))
	for won := false; !won; {
		before := c.view(0)
		must(0, c.Answer(c.people[0], Answer{Turn: before.Turn, Bet: 500 * euro}))
		c.finish()
		won = c.view(0).Balance > before.Balance
	}
	c.Stop()
	restore()
	if found := must(c.tables.Audit()); len(found) != 1 || found[0].Kind != JournalOlder || found[0].Handled {
		t.Errorf("an audit finds %+v", found)
	}
	c.whileDown()
	c.wantBalance(0, 10_000*euro)
	c.wantFound(JournalOlder)
}

func TestAJournalThatLacksItsStakeSitsOutWhileTheOthersPlayOn(t *testing.T) {
	for _, running := range []bool{false, true} {
		t.Run("", func(t *testing.T) {
			c := newLedgerClub(t, 2)
			restore := keep(c.journal(0))
			c.toStakes()
			if running {
				restore()
			} else {
				c.whileDown(restore)
			}
			c.finish()
			c.wantBalance(0, 1000*euro)
			c.wantWholeRounds(1)
			c.wantFound(JournalOlder)
			c.toStakes()
			c.finish()
			c.wantWholeRounds(0)
		})
	}
}

func TestAJournalFromBetweenABetAndItsDoubleGetsOnlyItsBetBack(t *testing.T) {
	c := newLedgerClub(t, 2)
	for c.toStakes(); !slices.Contains(c.view(0).Legal, "double"); c.toStakes() {
		c.finish()
	}
	before, restore := c.info(0), keep(c.journal(0))
	must(0, c.Answer(c.people[0], Answer{Turn: c.view(0).Turn, Action: blackjack.Double}))
	c.finish()
	c.whileDown(restore)
	c.wantBalance(0, before.Balance+10*euro)
	c.wantFound(JournalOlder, StakeStranded)
}

func TestARoundNumberThatIsUsedAgainIsNotTheSameStake(t *testing.T) {
	c := newLedgerClub(t, 2)
	rollBack := keep(c.log.path, c.log.witness.path, c.journal(0))
	must(0, c.bet(0))
	otherBet := keep(c.journal(0))
	c.whileDown(rollBack)
	must(0, c.Answer(c.people[0], Answer{Turn: c.view(0).Turn, Bet: 500 * euro}))
	c.whileDown(otherBet)
	c.wantBalance(0, 1000*euro)
	c.wantFound(JournalOlder, StakeStranded)
}

func TestALostLogReturnsItsStakes(t *testing.T) {
	c := newLedgerClub(t, 2)
	must(0, c.Answer(c.people[0], Answer{Turn: c.view(0).Turn, Bet: 500 * euro}))
	setup := c.game.Setup
	c.Stop()
	must(0, os.Remove(c.log.path))
	if _, err := c.tables.Reopen("1"); !errors.Is(err, ErrClosed) {
		t.Fatal(err)
	}
	c.wantBalance(0, 1000*euro)
	c.wantFound(LogMissing, StakeStranded)
	c.Table = must(c.tables.Create("1", Spec{Setup: setup}))
	must(0, c.Sit(c.people[0], blackjack.AcesAuto))
	must(0, c.bet(0))
}

func TestAnotherProgramsStakeIsLeftAlone(t *testing.T) {
	c := newLedgerClub(t, 1)
	must(0, c.tables.Accounts.Use(c.people[0], func(a *account.Account) error {
		return a.Post(account.Posting{Key: account.Key{Table: "poker", Round: 1}, Change: -euro, Staked: euro})
	}))
	c.wantFound()
}

func TestACopyOfALogIsNoTable(t *testing.T) {
	c := newLedgerClub(t, 2)
	must(0, c.Answer(c.people[0], Answer{Turn: c.view(0).Turn, Bet: 500 * euro}))
	c.Stop()
	must(0, os.Remove(c.log.witness.path))
	names := []string{
		"1-LAPTOP.log", "1 (conflicted copy).log", "1 2.log", "01.log", "+1.log", "0.log", ".log", "1.log.log",
		"1.log.bak", "1.log.kept-2-00000000", "1.log.replaced-00000000", "1.sync-conflict-20240101-ABC.log",
	}
	for _, name := range append(names, "12.log") {
		must(0, os.WriteFile(filepath.Join(c.tables.logDir(), name), must(os.ReadFile(c.log.path)), 0o600))
	}
	if known := must(c.tables.Known(c.tables.Survey())); !slices.Equal(known, []string{"1", "12"}) {
		t.Errorf("the tables are %q", known)
	}
	if copies := must(c.tables.Copies()); len(copies) != len(names) {
		t.Errorf("the copies are %q", copies)
	}
	if _, err := c.tables.Reopen("12"); err == nil || !strings.Contains(err.Error(), `a copy of the log of table "1"`) {
		t.Errorf("a copy under another number opens with %v", err)
	}
	c.whileDown()
	if info := c.info(0); info.Balance != 500*euro || info.Staked != 500*euro {
		t.Errorf("the balance is %s, with %s staked", info.Balance, info.Staked)
	}
}

func TestAnOlderLogPlaysNoSettledRoundAgain(t *testing.T) {
	c := newLedgerClub(t, 2)
	c.toStakes()
	shoe, staked := c.view(0).Shoe.Commitment, c.info(1)
	restore := keep(c.log.path, c.journal(1))
	c.finish()
	settled := c.info(0)
	c.whileDown(restore, c.loseWitness)
	if view := c.view(0); view.Playing || view.Shoe.Commitment == shoe {
		t.Errorf("it goes on with the old cards: %+v", view)
	}
	c.wantBalance(0, settled.Balance)
	c.wantBalance(1, staked.Balance+10*euro)
	c.wantFound(LogOlder, StakeStranded)
}

func TestAnOlderLogIsNoticedThoughNoMoneyMoved(t *testing.T) {
	c := newLedgerClub(t, 2)
	for c.toStakes(); !slices.Contains(c.view(0).Legal, "hit") || c.view(1).Seats[1].Hands[0].Total == 21; c.toStakes() {
		c.finish()
	}
	before, restore := c.info(0), keep(c.log.path)
	must(0, c.Answer(c.people[0], Answer{Turn: c.view(0).Turn, Action: blackjack.Hit}))
	c.whileDown(restore)
	c.wantBalance(0, before.Balance+10*euro)
	c.wantFound(LogOlder, StakeStranded)
}

func TestABackupsShoeIsNotDealtAgain(t *testing.T) {
	c := newLedgerClub(t, 1)
	shoe := c.view(0).Shoe.Commitment
	c.whileDown(c.loseWitness)
	if c.view(0).Shoe.Commitment == shoe {
		t.Error("the shoe is the same")
	}
}

func TestALogThatIsReplacedInPlayIsWrittenAgain(t *testing.T) {
	c := newLedgerClub(t, 2)
	restore := keep(c.log.path)
	c.toStakes()
	restore()
	if err := c.Sit(c.people[0], blackjack.AcesAuto); err != nil || !c.view(0).Playing {
		t.Fatalf("%v, %+v", err, c.view(0))
	}
	c.finish()
	c.wantWholeRounds(0)
	c.wantWholeRounds(1)
	c.wantFound(LogReplaced)
}

func TestATopUpCountsOnceThoughTheLogIsLost(t *testing.T) {
	c := newLedgerClub(t, 1)
	must(0, os.Remove(c.log.path))
	must(0, c.TopUp(c.people[0], euro, ""))
	c.wantBalance(0, 1001*euro)
	c.wantFound(LogReplaced)
}

func TestAnAccountThatIsOutOfReachHoldsUpNobodyAndIsPaidLater(t *testing.T) {
	for name, takeAway := range map[string]func(c *club) (giveBack func()){
		"missing": func(c *club) func() {
			defer func() { must(0, os.Remove(c.journal(0))) }()
			return keep(c.journal(0))
		},
		"damaged": func(c *club) func() {
			defer func() { must(0, os.WriteFile(c.journal(0), []byte("#1\tx\n#2\ty\n"), 0o600)) }()
			return keep(c.journal(0))
		},
		"in use": func(c *club) func() {
			a := must(c.store.Open(c.people[0]))
			return func() { must(0, a.Close()) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newLedgerClub(t, 2)
			c.toStakes()
			var giveBack func()
			c.whileDown(func() { giveBack = takeAway(c.club) })
			if c.view(1).Playing && c.view(1).Turn == "" {
				t.Fatal("the table waits for the account")
			}
			c.finish()
			c.wantWholeRounds(1)
			if !strings.HasPrefix(c.log.saved, format2) {
				t.Error("an older version would read past what is owed")
			}
			// What is owed outlasts the table, and the next of its ID.
			must(0, c.Leave(c.people[1]))
			must(0, c.Retire())
			c.Stop()
			c.Table = must(c.tables.Create("1", Spec{Setup: c.game.Setup}))
			giveBack()
			for _, debt := range c.tables.Debts.All() {
				c.Settle(debt.Account)
			}
			c.wantWholeRounds(0)
			c.wantFound(AccountUnavailable, PostingDue)
			if strings.HasPrefix(c.log.saved, format2) || len(c.tables.Debts.All()) > 0 {
				t.Errorf("something is still owed: %s", c.log.saved)
			}
		})
	}
}

func TestARenamedAccountHasItsNewNameOnItsSeat(t *testing.T) {
	c := newLedgerClub(t, 1)
	c.toStakes()
	c.whileDown(func() {
		must(0, c.tables.Accounts.Use(c.people[0], func(a *account.Account) error { return a.Rename("Ada") }))
	})
	if view := c.view(0); view.Seats[0].Name != "Ada" || view.Names[0] != "Ada" {
		t.Errorf("%+v, %v", view.Seats, view.Names)
	}
}

// fillingDisk refuses every write while it is full.
type fillingDisk struct {
	disk.FS
	full *bool
}

type fillingFile struct {
	disk.File
	full *bool
}

func (d fillingDisk) Open(path string, flag int) (disk.File, error) {
	file, err := d.FS.Open(path, flag)
	return fillingFile{file, d.full}, err
}

func (f fillingFile) WriteAt(data []byte, offset int64) (int, error) {
	if *f.full {
		return 0, syscall.ENOSPC
	}
	return f.File.WriteAt(data, offset)
}

func TestAFullDiskPausesATableUntilThereIsRoom(t *testing.T) {
	c, full := newLedgerClub(t, 2), false
	c.tables.options.FS = fillingDisk{disk.OS, &full}
	c.whileDown()
	who := c.toDecision()
	before := c.view(who)
	full = true
	err := c.Answer(c.people[who], Answer{Turn: before.Turn, Action: table.PassiveAction(c.game.round.Legal())})
	view, news, _ := c.Since(c.people[who], before.Version)
	if !errors.Is(err, ErrPaused) || !view.Paused || view.Turn != "" || news[0].NoticeCodes[0].Code != words.NoticeTablePaused || c.Recover() {
		t.Fatalf("%v, %+v, %+v", err, view, news)
	}
	full = false
	if !c.Recover() || c.view(who).Paused || c.view(who).Turn != before.Turn || c.view(who).Version <= view.Version {
		t.Fatalf("it came back as %+v", c.view(who))
	}
	c.finish()
	c.wantWholeRounds(0)
	c.wantWholeRounds(1)
	c.wantFound(WriteFailed)
}

func TestALogThatNamesNoJournalsOpensAtEveryStep(t *testing.T) {
	c, random := newLedgerClub(t, 3), rand.New(rand.NewPCG(8, 7))
	for step := range 50 {
		if step%7 == 0 {
			c.log.records = compactAfter
		}
		c.step(random)
		c.whileDown(func() {
			rewriteLog(c.log.path, func(record string) string { return journalMarks.ReplaceAllString(record, "") })
		})
	}
	for slices.ContainsFunc(c.view(0).Seats, func(s wire.Seat) bool { return s.Bet > 0 }) {
		c.step(random)
	}
	for person := range c.people {
		c.wantWholeRounds(person)
	}
	if len(c.found) > 0 {
		t.Errorf("found %v", c.found)
	}
}

func TestScriptedRoundsAreMadeWholeAfterACrashAtEveryStep(t *testing.T) {
	c, random := newLedgerClub(t, 2), rand.New(rand.NewPCG(8, 8))
	must(0, c.Configure(c.people[0], func(s *Setup) error {
		s.Table.HouseRules, s.Table.SideBets, s.Bots = []string{"five-card-charlie"}, []string{"perfect-pairs"}, []string{"novice"}
		return nil
	}))
	c.untilPriced()
	for step := 0; step < 60 || c.game.anyBet(); step++ {
		unpost := keep(c.journal(0), c.journal(1), c.log.witness.path)
		if view := c.view(0); slices.Contains(view.Legal, "bet") {
			must(0, c.Answer(c.people[0], Answer{Turn: view.Turn, Bet: 10 * euro, Sides: []blackjack.SideBet{{Name: "perfect-pairs", Stake: euro}}}))
		} else {
			c.step(random)
		}
		if c.log.records > 1 { // A log is compacted only once its postings are made.
			c.whileDown(unpost)
		}
	}
	c.wantWholeRounds(0)
	c.wantWholeRounds(1)
	if found := slices.Compact(c.found); !slices.Equal(found, []FindingKind{PostingDue}) {
		t.Errorf("found %v", found)
	}
}

func TestARoundThatAnOlderJournalMissedLeavesTheSitting(t *testing.T) {
	c := newLedgerClub(t, 1)
	restore := keep(c.journal(0))
	c.toStakes()
	before := c.view(0)
	restore()
	c.finish()
	after, news, _ := c.Since(c.people[0], before.Version)
	if after.Rounds != before.Rounds || after.SittingNet != before.SittingNet {
		t.Errorf("the sitting has %d rounds and %s", after.Rounds, after.SittingNet)
	}
	if told := news[len(news)-1].NoticeCodes; !slices.ContainsFunc(told, func(n words.Notice) bool { return n.Code == words.NoticeWithdrawn }) {
		t.Errorf("the player hears %+v", told)
	}
}

func TestAnAuditSaysWhatIsKeptForALostAccount(t *testing.T) {
	c := newLedgerClub(t, 1)
	c.toStakes()
	c.Stop()
	must(0, os.Remove(c.journal(0)))
	if found := must(c.tables.Audit()); len(found) != 1 || !strings.Contains(found[0].Sentence(), "has €10.00 in the open round") {
		t.Errorf("an audit finds %+v", found)
	}
	id := c.people[0]
	s := state{Owed: postings{{Account: id, Change: 20 * euro}, {Account: id, Change: euro, Parked: true}}}
	if said := s.withMoneyKept(Finding{Kind: JournalMissing, Account: id}).Sentence(); !strings.Contains(said, "owes it €20.00") {
		t.Error(said)
	}
	if said := s.withMoneyKept(Finding{Kind: JournalMissing}).Sentence(); !strings.Contains(said, "No payout is waiting") {
		t.Error(said)
	}
}

func TestARoundThatPaysNothingIsNotCalledAChange(t *testing.T) {
	for _, kind := range []FindingKind{PostingDue, PostingDropped} {
		if said := (Finding{Kind: kind, Table: "1"}).Sentence(); strings.Contains(said, "€") || !strings.Contains(said, "round") {
			t.Error(said)
		}
	}
}

func TestAReplacedLogHasAHintOfItsOwn(t *testing.T) {
	c := newLedgerClub(t, 1)
	hints := ""
	c.tables.options.OnFinding = func(f Finding) { hints += fault.Hint(f.Err) }
	must(0, os.Remove(c.log.path))
	must(0, c.bet(0))
	if !strings.Contains(hints, "writes the log again") || strings.Contains(hints, "journal") {
		t.Error(hints)
	}
}

func TestAReturnedStakeIsInTheViewUntilTheNextBet(t *testing.T) {
	c := newLedgerClub(t, 2)
	restore := keep(c.log.path)
	must(0, c.bet(0))
	c.whileDown(restore)
	if own, other := c.view(0).Returned, c.view(1).Returned; own != 10*euro || other != 0 {
		t.Errorf("the views say %s and %s", own, other)
	}
	must(0, c.bet(0))
	if own := c.view(0).Returned; own != 0 {
		t.Errorf("after a bet the view says %s", own)
	}
}
