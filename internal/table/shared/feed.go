package table

import (
	"crypto/subtle"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// News is what one change to a shared table brought. Its JSON fields are a contract.
type News struct {
	Version int64             `json:"version"`
	Events  []blackjack.Event `json:"events"`
	Notices []string          `json:"notices"`
	Proof   *Proof            `json:"proof,omitempty"` // of a shoe that was retired
	// Failures of scripts are for the server's log: they name its files.
	Failures []error `json:"-"`

	finished []Result
}

// Result is how a round ended for one person. It is in their journal already.
type Result struct {
	Account     uuid.UUID
	Name, Table string
	Round       int
	Net         money.Cents
}

// newsKept is how many changes a follower may fall behind.
const newsKept = 32

// published is the table as of its last saved change. Readers take only this lock,
// so they never wait for the disk, and never see what is not on it.
type published struct {
	sync.Mutex
	view     SharedView
	own      map[uuid.UUID]*Own
	deadline time.Time
	code     string
	proofs   []Proof
	news     []News
	changed  chan struct{} // closed at the next change
}

func (t *Shared) publish() {
	if t.hand != nil {
		t.news.Failures = append(t.news.Failures, t.hand.failures()...)
	}
	if len(t.news.Failures) > 0 {
		t.announce("One of the table's scripts failed. It cost nobody anything.")
	}
	t.windClock()
	news, waitsOn := t.news, t.waitsOn()
	t.news, news.Version = News{}, t.Version
	news.Events, news.Notices = append([]blackjack.Event{}, news.Events...), append([]string{}, news.Notices...)
	view, own := t.publicView(waitsOn), map[uuid.UUID]*Own{}
	for _, p := range t.Players {
		own[p.ID] = t.ownView(p, waitsOn)
	}

	p := &t.published
	p.Lock()
	p.view, p.own, p.deadline, p.code, p.proofs = view, own, t.deadline, t.Code, slices.Clone(t.Retired)
	p.news = append(p.news[max(0, len(p.news)+1-newsKept):], news)
	if p.changed != nil {
		close(p.changed)
	}
	p.changed = make(chan struct{})
	p.Unlock()
	if t.bank.Told != nil {
		t.bank.Told(t.id, news.finished, news.Failures)
	}
}

// View returns the table as an account sees it; uuid.Nil only watches. The
// channel is closed at the next change. Nothing in the view may be modified.
func (t *Shared) View(id uuid.UUID) (SharedView, <-chan struct{}) {
	view, _, changed := t.Since(id, math.MaxInt64)
	return view, changed
}

// Since is [Shared.View], with the changes after a version, as far as they are kept.
func (t *Shared) Since(id uuid.UUID, version int64) (SharedView, []News, <-chan struct{}) {
	p := &t.published
	p.Lock()
	defer p.Unlock()
	view := p.view
	if view.Own = p.own[id]; !p.deadline.IsZero() {
		view.ClockMs = max(time.Until(p.deadline).Milliseconds(), 1)
	}
	first := slices.IndexFunc(p.news, func(n News) bool { return n.Version > version })
	if first < 0 {
		return view, nil, p.changed
	}
	return view, slices.Clone(p.news[first:]), p.changed
}

// Admits reports whether an account, or someone with this code, may see the table and sit at it.
func (t *Shared) Admits(id uuid.UUID, code string) bool {
	p := &t.published
	p.Lock()
	defer p.Unlock()
	// Host is set when the table is founded, and never changes.
	return p.code == "" || p.own[id] != nil || (id != uuid.Nil && id == t.Host) || subtle.ConstantTimeCompare([]byte(code), []byte(p.code)) == 1
}

// Proofs returns those of the last few shoes that were retired, oldest first.
func (t *Shared) Proofs() []Proof {
	t.published.Lock()
	defer t.published.Unlock()
	return append([]Proof{}, t.published.proofs...)
}

// TopUp adds to the balance of a seated account, and shows it.
func (t *Shared) TopUp(id uuid.UUID, amount money.Cents) error {
	return t.change(func() error {
		p := t.find(id)
		if p == nil {
			return fault.Input("%w", ErrNotSeated)
		}
		return p.account.Deposit(amount)
	})
}
