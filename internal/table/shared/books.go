package shared

import (
	"errors"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// maxOwed is how many bytes of a record may be postings for accounts that are out of reach.
const maxOwed = 24 << 10

// absentName stands on the seat of an account that is gone, until its hand is over.
const absentName = "(absent)"

// books holds a game to its players' journals. All of a table's money moves through it.
type books struct {
	game   *game
	tables *Tables
	// stranded has the accounts whose stakes go back once the log no longer counts on them.
	stranded []uuid.UUID
	// changed is set when a reconciliation leaves something to save.
	changed bool
}

func (b *books) report(f Finding) {
	f.Table = b.game.tableID
	f.Handled = true
	if onFinding := b.tables.options.OnFinding; onFinding != nil {
		onFinding(f)
	}
}

func (b *books) debt(id uuid.UUID) Debt { return Debt{Table: b.game.tableID, Account: id} }

// attach opens a player's account for their seat.
func (b *books) attach(p *person) error {
	a, err := b.tables.Accounts.take(p.ID, b.game.tableID)
	if errors.Is(err, account.ErrNotFound) {
		p.Name = absentName
	}
	if err != nil {
		return err
	}
	p.account = a
	p.Name = a.Info().Name
	b.changed = true
	return nil
}

func (b *books) detach(p *person) {
	if p.account != nil {
		p.lastBalance = p.balance()
		p.account = nil
		b.tables.Accounts.release(p.ID, b.game.tableID)
		b.changed = true
	}
}

// reconcile compares some accounts' journals with the log, and acts on what it finds.
func (b *books) reconcile(ids []uuid.UUID, behind FindingKind) {
	g := b.game
	unreachable := map[uuid.UUID]error{}
	for _, p := range g.Players {
		if p.account == nil && slices.Contains(ids, p.ID) {
			unreachable[p.ID] = b.attach(p)
		}
	}
	// One journal that is ahead calls the round off for all, so those come first.
	newest := 0
	for _, id := range ids {
		held, err := b.tables.held(id, g.tableID)
		if err == nil && g.review(id, held).ahead {
			b.report(Finding{Kind: behind, Account: id})
			newest = max(newest, held.Round)
		}
	}
	if newest > 0 {
		b.callOff(newest)
	}
	if newest > 0 || len(b.stranded) > 0 {
		ids = g.accounts(ids)
	}
	for _, id := range ids {
		err := b.settle(id)
		if err == nil && g.hasMoneyOf(id) {
			err = unreachable[id]
		}
		if err != nil {
			b.postpone(id, err)
		} else if !slices.Contains(b.stranded, id) {
			b.tables.Debts.remove(b.debt(id))
		}
	}
	if len(g.Out) > 0 && !g.anyBet() {
		g.nextRound(g.Round + 1)
	}
}

// callOff voids the open round, and any up to last. Their cards may have been
// seen, and the shoe's secret too, so the shoe goes with them.
func (b *books) callOff(last int) {
	g := b.game
	if g.anyBet() {
		g.news.announce(words.Notice{Code: words.NoticeRoundCalledOff})
	}
	for _, p := range g.Players {
		if p.Bet > 0 {
			b.stranded = append(b.stranded, p.ID)
		}
	}
	g.voidRound(last)
	g.clearTable()
	b.changed = true
}

// settle makes the postings that an account's journal is due, and takes the
// account out of the round if the journal does not hold its stake.
func (b *books) settle(id uuid.UUID) error {
	g := b.game
	held, err := b.tables.held(id, g.tableID)
	if err != nil {
		return err
	}
	r := g.review(id, held)
	if len(r.due) > 0 {
		older := r.older
		if r, err = b.deliver(id); err != nil {
			return err
		}
		r.older = older
	}
	if len(r.unsound) > 0 {
		b.report(Finding{Kind: PostingDropped, Account: id, Amount: r.unsound.sum()})
	}
	if r.older {
		b.report(Finding{Kind: JournalOlder, Account: id})
	}
	b.uncount(id, r)
	if owed := g.Owed.to(id); r.older || owed.awaited() || len(owed) != len(r.rest) {
		g.Owed = g.Owed.without(id)
		for _, p := range r.rest {
			p.Parked = true
			g.Owed = append(g.Owed, p)
		}
		g.see(id, r.end)
		b.changed = true
	}
	if p := g.player(id); p != nil && p.Bet > 0 && r.playing == g.isOut(id) {
		b.setPlaying(p, r.playing)
	}
	if r.stranded() {
		b.stranded = append(b.stranded, id)
		b.changed = true
	}
	return nil
}

// uncount takes a round out of a player's sitting, and says so, if it has just
// ended and their journal turns out not to hold its stake.
func (b *books) uncount(id uuid.UUID, r review) {
	p := b.game.player(id)
	if p == nil || len(r.rest) == 0 {
		return
	}
	last := r.rest[len(r.rest)-1]
	if last.Parked || last.Note == "" || last.Round < p.Since || p.Rounds == 0 || r.end.after(last.result()) {
		return
	}
	p.Rounds--
	p.Net -= last.result().Net
	b.game.news.announce(words.Notice{Code: words.NoticeWithdrawn, Name: p.Name})
}

// deliver makes an account's postings, and returns the review that follows them.
func (b *books) deliver(id uuid.UUID) (r review, err error) {
	g := b.game
	err = b.tables.Accounts.Use(id, func(a *account.Account) error {
		due := g.review(id, markOf(a.Last(g.tableID))).due
		for i, p := range due {
			err := p.postTo(a, g.tableID)
			if errors.Is(err, account.ErrFunds) || errors.Is(err, account.ErrAmount) || errors.Is(err, account.ErrPosting) || errors.Is(err, account.ErrPosted) {
				// The journal will never take it: a stake may have been spent elsewhere meanwhile.
				b.report(Finding{Kind: PostingDropped, Account: id, Amount: due[i:].sum(), Err: err})
				g.Owed = g.Owed.without(id)
				b.changed = true
				break
			}
			if err != nil {
				return err
			}
			b.report(Finding{Kind: PostingDue, Account: id, Amount: p.Change})
		}
		r = g.review(id, markOf(a.Last(g.tableID)))
		return nil
	})
	return r, err
}

// setPlaying takes a player out of the round's money, or back into it. A bet that
// has not been dealt to is taken down.
func (b *books) setPlaying(p *person, playing bool) {
	g := b.game
	b.changed = true
	if playing {
		g.Out = slices.DeleteFunc(g.Out, func(id uuid.UUID) bool { return id == p.ID })
		return
	}
	g.Out = append(g.Out, p.ID)
	g.news.announce(words.Notice{Code: words.NoticeWithdrawn, Name: p.Name})
	if !g.roundOpen() {
		g.Owed = g.Owed.without(p.ID)
		p.clearBet()
	}
	if !g.anyBet() {
		g.stopClock()
	}
}

// postpone lets the table go on without an account that is out of reach.
func (b *books) postpone(id uuid.UUID, cause error) {
	g := b.game
	p := g.player(id)
	if p != nil {
		b.detach(p)
	}
	if g.seen[id] != (mark{}) && b.tables.Accounts.IsLost(id, cause) {
		b.report(g.withMoneyKept(Finding{Kind: JournalMissing, Account: id}))
		g.see(id, mark{})
		b.changed = true
	}
	if !g.hasMoneyOf(id) && !slices.Contains(b.stranded, id) {
		b.tables.Debts.remove(b.debt(id))
		return
	}
	if b.tables.Debts.add(b.debt(id)) {
		b.report(g.withMoneyKept(Finding{Kind: AccountUnavailable, Account: id, Err: cause}))
		if p != nil && p.Bet > 0 {
			g.news.announce(words.Notice{Code: words.NoticeAbsent, Name: p.Name})
		}
	}
}

// holdBack moves the change's postings that cannot be made now to those that are owed.
func (b *books) holdBack() {
	g := b.game
	g.Due = slices.DeleteFunc(g.Due, func(due posting) bool {
		if !due.Parked && g.player(due.Account).account != nil {
			return false
		}
		g.Owed = append(g.Owed, due)
		return true
	})
	for g.Owed.size() > maxOwed {
		// What is parked goes first. A journal that comes back then gets its stake.
		id := g.Owed[max(0, slices.IndexFunc(g.Owed, func(p posting) bool { return p.Parked }))].Account
		b.report(Finding{Kind: PostingDropped, Account: id, Amount: g.Owed.to(id).sum()})
		g.Owed = g.Owed.without(id)
	}
}

// post makes the postings of a change that the log holds.
func (b *books) post() error {
	g := b.game
	for _, due := range g.Due {
		err := b.tables.Accounts.Use(due.Account, func(a *account.Account) error { return due.postTo(a, g.tableID) })
		if err != nil {
			return err
		}
		g.seen[due.Account] = due.result()
	}
	g.Due, g.Seen = nil, nil
	return nil
}

// returnStakes gives back the stakes that the log has let go of.
func (b *books) returnStakes() {
	g := b.game
	for _, id := range slices.Compact(slices.Clone(b.stranded)) {
		err := b.tables.Accounts.Use(id, func(a *account.Account) error {
			if r := g.review(id, markOf(a.Last(g.tableID))); !r.stranded() || len(r.due) > 0 {
				return nil
			}
			amount, err := a.ReturnStake(g.tableID)
			if err != nil {
				return err
			}
			g.see(id, markOf(a.Last(g.tableID)))
			g.returns.add(id, amount)
			b.report(Finding{Kind: StakeStranded, Account: id, Amount: amount})
			if p := g.player(id); p != nil {
				g.news.announce(words.Notice{Code: words.NoticeStakeReturned, Name: p.Name})
			}
			return nil
		})
		if err != nil {
			b.postpone(id, err)
		} else if !g.hasMoneyOf(id) {
			b.tables.Debts.remove(b.debt(id))
		}
	}
	b.stranded = nil
}
