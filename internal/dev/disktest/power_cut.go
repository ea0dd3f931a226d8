package disktest

import (
	"bytes"
	"maps"
	"path/filepath"
	"slices"
)

func (f *FS) loseUnsyncedNames() {
	for _, c := range f.changes {
		if c.synced || f.coinFlip() {
			c.apply(f.durable)
		}
	}
	f.names = f.durable
	f.changes = nil
	// A folder sorts before what it holds, so its loss reaches all the way down.
	for _, path := range slices.Sorted(maps.Keys(f.names)) {
		if f.checkFolder(filepath.Dir(path)) != nil {
			delete(f.names, path)
		}
	}
	f.durable = maps.Clone(f.names)
}

func (f *FS) loseUnsyncedEdits() {
	for _, path := range slices.Sorted(maps.Keys(f.names)) {
		n := f.names[path]
		for _, e := range n.unsynced {
			if left, kept := f.survivor(e); kept {
				n.synced = left.apply(n.synced)
			}
		}
		n.data = bytes.Clone(n.synced)
		n.unsynced = nil
	}
}

// survivor decides what reaches the disk of an edit that was not synced.
func (f *FS) survivor(e edit) (left edit, kept bool) {
	if e.truncate {
		return e, f.coinFlip()
	}
	size := len(e.data)
	switch f.random.IntN(8) {
	case 0, 1:
		return e, false
	case 2:
		e.data = e.data[:f.cut(size)]
	case 3: // The size was saved, and a block of the data was not.
		clear(f.part(e.data))
	case 4:
		noise := f.part(e.data)
		for i := range noise {
			noise[i] = byte(f.random.Uint32())
		}
	case 5:
		e.data[f.cut(size)] ^= 1 << f.random.IntN(8)
	}
	return e, true
}

// part picks the start or the end of data, which may be all of it.
func (f *FS) part(data []byte) []byte {
	at := f.cut(len(data))
	if f.coinFlip() {
		return data[at:]
	}
	return data[:at+1]
}

// cut picks a number below size. It favours the ends, where readers go wrong.
func (f *FS) cut(size int) int {
	switch f.random.IntN(6) {
	case 0:
		return 0
	case 1:
		return size - 1
	}
	return f.random.IntN(size)
}

func (f *FS) coinFlip() bool { return f.random.IntN(2) == 0 }
