package sandbox

import (
	"runtime"
	"unsafe"
	"weak"

	"go.starlark.net/starlark"
)

// hiddenMemory follows large blocks that a script can keep alive through a small
// value: one character holds all of its string, and a cleared dict holds its room.
type hiddenMemory struct{ blocks map[block]int }

// block refers to memory without keeping it alive. One of its fields is set.
type block struct {
	text weak.Pointer[byte]
	list weak.Pointer[starlark.List]
	dict weak.Pointer[starlark.Dict]
	set  weak.Pointer[starlark.Set]
}

func (b block) alive() bool {
	return b.text.Value() != nil || b.list.Value() != nil || b.dict.Value() != nil || b.set.Value() != nil
}

// followText follows v if it is a large string, or many bytes.
func (h *hiddenMemory) followText(v starlark.Value) {
	var text string
	switch v := v.(type) {
	case starlark.String:
		text = string(v)
	case starlark.Bytes:
		text = string(v)
	}
	if len(text) > smallBytes {
		h.follow(block{text: weak.Make(unsafe.StringData(text))}, len(text)) //nolint:gosec // nothing is read or written through it
	}
}

// followRoom follows v if it is a large list, dict or set.
func (h *hiddenMemory) followRoom(v starlark.Value) {
	size := ownSize(v)
	if size <= smallBytes {
		return
	}
	switch v := v.(type) {
	case *starlark.List:
		h.follow(block{list: weak.Make(v)}, size)
	case *starlark.Dict:
		h.follow(block{dict: weak.Make(v)}, size)
	case *starlark.Set:
		h.follow(block{set: weak.Make(v)}, size)
	}
}

func (h *hiddenMemory) follow(b block, size int) {
	if h.blocks == nil {
		h.blocks = map[block]int{}
	}
	h.blocks[b] = max(h.blocks[b], size)
}

// exceeds reports whether more than limit bytes are still alive.
func (h *hiddenMemory) exceeds(limit int) bool {
	if h.size() <= limit {
		return false
	}
	runtime.GC()
	return h.size() > limit
}

// size forgets the blocks that have been collected, and adds up the rest.
func (h *hiddenMemory) size() (sum int) {
	for b, size := range h.blocks {
		if b.alive() {
			sum += size
		} else {
			delete(h.blocks, b)
		}
	}
	return sum
}
