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
	// head and tail are the JSON before and after the clock's value, without the last brace.
	head, tail []byte
}

// encodeFrame returns the JSON of a [wire.Frame].
func (c *viewCache) encodeFrame(view wire.View, news []wire.News) ([]byte, error) {
	viewJSON, err := c.encode(view)
	if err != nil {
		return nil, err
	}
	newsJSON, err := json.Marshal(append([]wire.News{}, news...))
	if err != nil {
		return nil, err
	}
	return slices.Concat([]byte(`{"view":`), viewJSON, []byte(`,"news":`), newsJSON, []byte("}")), nil
}

// encode returns the JSON of a [wire.View].
func (c *viewCache) encode(view wire.View) ([]byte, error) {
	head, tail, err := c.public(view)
	if err != nil {
		return nil, err
	}
	own := []byte("}")
	if view.Own != nil {
		if own, err = json.Marshal(view.Own); err != nil {
			return nil, err
		}
		own[0] = ','
	}
	return slices.Concat(head, strconv.AppendInt(nil, view.ClockMs, 10), tail, own), nil
}

func (c *viewCache) public(view wire.View) (head, tail []byte, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.version != view.Version {
		view.Own = nil
		view.ClockMs = 0
		data, err := json.Marshal(&view)
		if err != nil {
			return nil, nil, err
		}
		const key = `"clock_ms":` // A quote inside a name is escaped, so no name can match.
		zero := bytes.Index(data, []byte(key)) + len(key)
		c.version = view.Version
		c.head, c.tail = data[:zero], data[zero+1:len(data)-1]
	}
	return c.head, c.tail, nil
}
