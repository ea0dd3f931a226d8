package server

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"sync"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// viewCache encodes the public part of a table's view once for each version,
// however many follow it. Only the clock and the player's own part differ.
type viewCache struct {
	mu      sync.Mutex
	version int64
	// public is the JSON of that part with a clock of 0, and clockAt is the place of that digit.
	public  bytes.Buffer
	clockAt int
}

// encodeFrame returns the JSON of a [wire.Frame].
func (c *viewCache) encodeFrame(view wire.View, news []wire.News) ([]byte, error) {
	frame, err := c.appendView([]byte(`{"view":`), view)
	if err != nil {
		return nil, err
	}
	newsJSON, err := json.Marshal(append([]wire.News{}, news...))
	if err != nil {
		return nil, err
	}
	frame = append(frame, `,"news":`...)
	frame = append(frame, newsJSON...)
	return append(frame, '}'), nil
}

// appendView appends the JSON of a [wire.View].
func (c *viewCache) appendView(body []byte, view wire.View) ([]byte, error) {
	body, err := c.appendPublic(body, view)
	if err != nil || view.Own == nil {
		return body, err
	}
	own, err := json.Marshal(view.Own)
	if err != nil {
		return nil, err
	}
	// The two objects become one.
	body[len(body)-1] = ','
	return append(body, own[1:]...), nil
}

func (c *viewCache) appendPublic(body []byte, view wire.View) ([]byte, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.version != view.Version {
		if err := c.remember(view); err != nil {
			return nil, err
		}
	}
	public := bytes.TrimSpace(c.public.Bytes())
	const roomForOwn = 1 << 10
	body = slices.Grow(body, len(public)+roomForOwn)
	body = append(body, public[:c.clockAt]...)
	body = strconv.AppendInt(body, view.ClockMs, 10)
	return append(body, public[c.clockAt+1:]...), nil
}

func (c *viewCache) remember(view wire.View) error {
	view.Own = nil
	view.ClockMs = 0
	c.version = 0
	c.public.Reset()
	if err := json.NewEncoder(&c.public).Encode(&view); err != nil {
		return err
	}
	const key = `"clock_ms":` // A quote inside a name is escaped, so no name can match.
	c.clockAt = bytes.Index(c.public.Bytes(), []byte(key)) + len(key)
	c.version = view.Version
	return nil
}
