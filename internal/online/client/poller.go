package client

import (
	"context"
	"errors"
	"strconv"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// poller asks for a table's frames one by one, where there is no WebSocket.
type poller struct {
	link *link
	// first is the frame that showed that polls work, until it is taken.
	first *wire.Frame
	// version is the last frame's.
	version int64
}

func (l *link) poll() (frameSource, error) {
	p := &poller{link: l, version: -1}
	first, err := p.next()
	if err != nil {
		return nil, err
	}
	p.first = &first
	return p, nil
}

func (p *poller) next() (wire.Frame, error) {
	if first := p.first; first != nil {
		p.first = nil
		return *first, nil
	}
	for {
		f, err := p.ask()
		switch {
		case err != nil || f.View == nil:
			return f, err
		case f.View.Version < p.version: // The server has lost its past, so the link starts afresh.
			return f, p.link.client.lost(lang.NewError("the table went back"))
		case f.View.Version > p.version:
			p.version = f.View.Version
			return f, nil
		}
	}
}

func (p *poller) ask() (wire.Frame, error) {
	l := p.link
	ctx, cancel := context.WithTimeout(l.ctx, longestSilence)
	defer cancel()
	f, err := get[wire.Frame](ctx, l.client, l.path("/events?after="+strconv.FormatInt(p.version, 10)))
	if errors.Is(err, context.DeadlineExceeded) {
		err = l.client.lost(err)
	}
	return f, err
}

func (*poller) close() {}
