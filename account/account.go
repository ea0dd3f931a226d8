package account

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"sync"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/money"
)

const (
	// checkpointEvery is how many records make a checkpoint due.
	checkpointEvery = 24
	// checkpointInRoundEvery is the same while a local round is open. It is higher
	// because such a checkpoint takes the journal to format 2.
	checkpointInRoundEvery = 240
	// rememberedBytes is how much of an open journal's end outlives its being overwritten in place.
	rememberedBytes = 1 << 20
	// rememberedByAll is shared equally among a store's open accounts, of which a server has thousands.
	rememberedByAll = 8 << 20
)

// Info is how an account stands.
type Info struct {
	ID   uuid.UUID
	Name string
	// Balance does not include the stakes.
	Balance Cents
	// Staked is what is on all tables. It is above zero while a round is open.
	Staked Cents
	// PasswordID is "" if the account has no password. Otherwise a program should
	// call [Store.Verify] before it lets someone in. The ID changes whenever a
	// password is set, even the same one, and tells nothing about it.
	PasswordID string
	// Number is the one given to [Store.Import], or 0.
	Number int
	// Err says why the account cannot be read. The amounts are then zero, and
	// Name is the best that is known: at worst, the ID.
	Err error
}

// Account is an account that is open for writing. Get one from [Store.Open].
// It is safe for concurrent use.
//
// A change is on the disk when its method returns nil, and one that is refused
// changes nothing. If the disk fails, so does every later change: close the
// account and open it again to see whether that last change was saved. The same
// goes for [ErrReplaced].
type Account struct {
	store    *Store
	id       uuid.UUID
	setAside string

	mu      sync.Mutex
	lock    *disk.Lock
	journal *journal.Writer // It is nil once the account is closed.
	state   state
	// deposits has the amounts of [Account.DepositOnce], by their records' attribute. It is nil until needed.
	deposits map[string]Cents
	// lockLost is set once the lock could not be kept.
	lockLost error
}

// Info returns how the account stands.
func (a *Account) Info() Info {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.state.info(a.id)
}

// SetAside returns the file to which [Store.Open] moved a last record that it could
// not read, or "". That record does not count. A crash tears only one that was
// never saved, but an edit can look the same, so tell the account's owner.
func (a *Account) SetAside() string { return a.setAside }

// Last returns the key and stake of a table's newest posting. The key's Round
// is zero if there is none.
func (a *Account) Last(table string) (key Key, staked Cents) {
	a.mu.Lock()
	defer a.mu.Unlock()
	m := a.state.tables[table]
	m.key.Table = table
	return m.key, m.staked
}

// OpenRound returns the postings of the local table's open round, oldest first
// and with their secrets, or nil if nothing is staked there.
func (a *Account) OpenRound() []Record {
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.state.round) == 0 {
		return nil
	}
	return slices.Clone(a.state.round)
}

// Secret returns the newest Secret of local play that is not empty.
func (a *Account) Secret() string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.state.attributes[secretAttribute]
}

// Deposit adds from one cent to €1,000,000,000. It cannot take the balance past
// €1,000,000,000,000.
func (a *Account) Deposit(amount Cents) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := checkDeposit(a.state.balance, amount); err != nil {
		return err
	}
	return a.save(KindDeposit, a.transfer(amount))
}

func checkDeposit(balance, amount Cents) error {
	if amount < 1 || amount > money.MaxAmount {
		return fault.Input("%w: cannot deposit %s", ErrAmount, amount).
			WithHint("a deposit is from %s to %s", Cents(1), money.MaxAmount.Short())
	}
	if balance+amount > maxBalance {
		return fault.Input("%w: a deposit cannot take a balance past %s", ErrAmount, maxBalance.Short()).
			WithHint("the balance is %s", balance)
	}
	return nil
}

// Withdraw takes from one cent to the whole balance. Stakes stay on the table.
func (a *Account) Withdraw(amount Cents) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if amount < 1 {
		return fault.Input("%w: cannot withdraw %s", ErrAmount, amount).WithHint("withdraw at least %s", Cents(1))
	}
	return a.save(KindWithdraw, a.transfer(-amount))
}

// Post saves a move. It refuses a key that is not after its table's last with
// [ErrPosted], so a move can safely be posted again after a crash, and an
// overdraft with [ErrFunds].
func (a *Account) Post(p Posting) error {
	if err := p.check(); err != nil {
		return err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	last, known := a.state.tables[p.Key.Table]
	if !p.Key.after(last.key) {
		return fault.New("step %s is %w: %s is at %s", encodeKey(p.Key), ErrPosted, quote(a.state.name()), encodeKey(last.key))
	}
	if !known && p.Key.Table != "" && a.sharedTables() >= maxTables {
		return fault.Input("%w: %s has played at %d shared tables, which is the limit", ErrPosting, quote(a.state.name()), maxTables).
			WithHint("play at one of those")
	}
	return a.save(KindPlay, p)
}

// UseFormat2 takes the journal to format 2, unless it is there already. From then on
// a version that reads only format 1 refuses the account. Call it before a posting
// whose note such a version would misread.
func (a *Account) UseFormat2() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.state.format >= format2 {
		return nil
	}
	return a.saveWith(kindCheckpoint2, a.transfer(0), a.state.checkpoint()+a.state.openSteps())
}

// Rename gives the account a name that [Store.Create] would take, or its own
// in another letter case.
func (a *Account) Rename(name string) error {
	name, err := CheckName(name)
	if err != nil {
		return err
	}
	unlock, err := a.store.lockNames()
	if err != nil {
		return err
	}
	defer unlock()
	if err := a.store.checkUnused(name, a.id); err != nil {
		return err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.set(KindRename, nameAttribute, name)
}

// Close lets others open the account. Closing it again does nothing. It returns
// [ErrReplaced] if the journal does not hold what was saved.
func (a *Account) Close() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.journal == nil {
		return nil
	}
	err := errors.Join(a.journal.Close(), a.lock.Close())
	a.journal = nil
	a.store.openAccounts.Add(-1)
	return err
}

func (a *Account) sharedTables() int {
	if _, local := a.state.tables[""]; local {
		return len(a.state.tables) - 1
	}
	return len(a.state.tables)
}

// transfer is a change that is no move, and leaves the stakes alone.
func (a *Account) transfer(change Cents) Posting {
	return Posting{Change: change, Staked: a.state.tables[""].staked}
}

// set saves a record that changes one attribute, and no money.
func (a *Account) set(kind Kind, attribute, value string) error {
	return a.saveWith(kind, a.transfer(0), attribute+"="+value)
}

func (a *Account) save(kind Kind, p Posting) error { return a.saveWith(kind, p, "") }

func (a *Account) saveWith(kind Kind, p Posting, attributes string) error {
	balance := a.state.balance
	switch {
	case a.journal == nil:
		return fault.New("cannot change %s: %w", quote(a.state.name()), fs.ErrClosed)
	case balance+p.Change < 0:
		return fault.Input("%w: that takes %s, and %s has %s", ErrFunds, -p.Change, quote(a.state.name()), balance).
			WithHint("choose a smaller amount")
	case balance+p.Change > balanceCeiling:
		return fault.Input("%w: a balance cannot pass %s", ErrAmount, balanceCeiling.Short()).WithHint("withdraw some of it")
	}
	if err := a.append(kind, p, attributes); err != nil {
		return err
	}
	if a.state.checkpointIsDue() {
		// The change is saved whatever happens here. The journal keeps a
		// failure, and the next change reports it.
		_ = a.append(a.state.checkpointKind(), a.transfer(0), a.state.checkpoint()+a.state.openSteps())
	}
	return nil
}

func (a *Account) append(kind Kind, p Posting, attributes string) (err error) {
	e := entry{Record{Time: a.store.timestamp(), Kind: kind, Balance: a.state.balance + p.Change, Posting: p}, attributes}
	if err := a.keepLock(); err != nil {
		return err
	}
	a.journal.Remember(a.store.memoryForEach())
	if e.Seq, err = a.journal.Append(e.encode()); err != nil {
		return a.store.orInUse(a.id, err)
	}
	a.state.apply(e)
	return nil
}

// keepLock takes the lock again if its file was swapped. If it cannot, the journal
// has probably gone the same way, which matters more.
func (a *Account) keepLock() error {
	if a.lockLost != nil {
		return a.lockLost
	}
	if err := a.lock.Keep(); err != nil {
		a.lockLost = a.store.orInUse(a.id, cmp.Or(a.journal.Verify(), disk.WriteError(a.store.lockPath(a.id), err)))
	}
	return a.lockLost
}
