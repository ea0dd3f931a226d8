package client

import (
	"context"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

const (
	firstRetry = 200 * time.Millisecond
	lastRetry  = 5 * time.Second
	// With this many messages unread the link stops reading, and catches up later.
	inboxSize = 64
)

// frame is a message of the table's WebSocket, with how it arrived.
type frame struct {
	wire.Frame
	arrived time.Time
	// first is set on the first frame of a connection.
	first bool
	// proofs are those that may have been missed before a first frame.
	proofs []wire.Proof
}

// follows reports whether f has every change since a view.
func (f *frame) follows(view wire.View) bool {
	version := view.Version
	for _, news := range f.News {
		version++
		if news.Version != version {
			return false
		}
	}
	return version == f.View.Version && view.ID != ""
}

// message is what a link tells its seat. It has one of these fields.
type message struct {
	frame *frame
	// retry is the time of the next attempt to connect.
	retry   time.Time
	outcome *outcome
	// err ends the link.
	err error
}

// link follows one table in the background, and connects again when it is cut off.
type link struct {
	client  *Client
	tableID string
	ctx     context.Context
	cancel  context.CancelFunc
	inbox   chan message
	// changed receives after a message has been put in the inbox.
	changed chan struct{}
}

func openLink(c *Client, tableID string) *link {
	l := &link{client: c, tableID: tableID, inbox: make(chan message, inboxSize), changed: make(chan struct{}, 1)}
	l.ctx, l.cancel = context.WithCancel(c.ctx)
	go l.run()
	return l
}

// path returns that of one of the table's routes.
func (l *link) path(route string) string { return tablePath(l.tableID) + route }

// version asks the server for the table's latest.
func (l *link) version() (int64, error) {
	view, err := get[wire.View](l.ctx, l.client, l.path(""))
	return view.Version, err
}

// first waits for the first message.
func (l *link) first() message {
	select {
	case m := <-l.inbox:
		return m
	case <-l.ctx.Done():
		return message{err: context.Cause(l.ctx)}
	case <-time.After(2 * replyWithin):
		return message{err: l.client.lost(context.DeadlineExceeded)}
	}
}

func (l *link) post(m message) {
	select {
	case l.inbox <- m:
	case <-l.ctx.Done():
	}
	select {
	case l.changed <- struct{}{}:
	default:
	}
}

// backOff returns the wait after so many failures. Jitter keeps a table's players
// from all coming back at once.
func backOff(failures int) time.Duration {
	wait := min(firstRetry<<min(failures, 8), lastRetry)
	return wait - rand.N(wait/4)
}

// sleep reports whether the link is still open after a wait.
func (l *link) sleep(wait time.Duration) bool { return l.await(l.client.Clock.After(wait)) }

func (l *link) await(timer <-chan time.Time) bool {
	select {
	case <-timer:
		return true
	case <-l.ctx.Done():
		return false
	}
}

// run follows the table until the link is closed or the server refuses for good.
func (l *link) run() {
	everHeard := false
	for failures := 0; ; failures++ {
		heard, err := l.listen()
		if heard {
			everHeard = true
			failures = 0
		}
		if !everHeard || !temporary(err) {
			l.post(message{err: err})
			return
		}
		// The wait starts before the seat hears of it, so that it ends at the time given.
		wait := backOff(failures)
		retry := l.client.Clock.Now().Add(wait)
		timer := l.client.Clock.After(wait)
		l.post(message{retry: retry})
		if !l.await(timer) {
			return
		}
	}
}

// listen posts the frames of one connection until it ends, and reports whether there were any.
func (l *link) listen() (heard bool, err error) {
	source, err := l.connect()
	if err != nil {
		return false, err
	}
	defer source.close()
	for {
		next, err := source.next()
		if err != nil {
			return heard, err
		}
		f := &frame{Frame: next, arrived: l.client.Clock.Now(), first: !heard}
		if f.first {
			// Without them, the player is told of a shoe that went unchecked.
			f.proofs, _ = l.client.Proofs(l.tableID)
		}
		l.post(message{frame: f})
		heard = true
	}
}

// connect enters a private table's code again if need be, since a server that
// restarts can forget who was admitted.
func (l *link) connect() (frameSource, error) {
	source, err := l.open()
	if refusalIn(err).status != http.StatusNotFound || l.client.code == "" {
		return source, err
	}
	if _, err := l.client.sendCode(l.client.code); err != nil {
		return nil, err
	}
	return l.open()
}

// frameSource gives a table's frames in order.
type frameSource interface {
	next() (wire.Frame, error)
	close()
}

// open prefers a WebSocket. It polls if something on the way lets none through,
// which shows as any failure but a redirect, or the server's own refusal of this player or table.
func (l *link) open() (frameSource, error) {
	s, err := l.dial()
	if err == nil {
		return s, nil
	}
	r := refusalIn(err)
	redirected := r.status >= http.StatusMultipleChoices && r.status < http.StatusBadRequest
	if redirected || r.reply.Code != "" && r.reply.Code != wire.BadRequest {
		return nil, err
	}
	return l.poll()
}
