package sandbox

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

// The guard counts what a script builds in large steps. Small steps are too many
// to count, so a call that may have built much is also measured on the heap.
const (
	// maxBytesPerStep is the most that an uncounted step builds, but for a large number.
	maxBytesPerStep = 256
	// The heap is read each time that a call may have built bytesPerLook more.
	bytesPerLook = 2 << 20
	// A call is large once the heap has grown by largeCallBytes.
	largeCallBytes = 24 << 20
	// largeCallHeap is the collector's target while a large call runs.
	largeCallHeap = 140 << 20
	// The heap may grow by maxLargeGrowth more during a large call.
	maxLargeGrowth = maxBytesPerCall + 8<<20
)

// largeCall is held by the one large call that may run. Large calls take turns, so
// that their memory does not add up, and the heap's growth is that of the one.
var largeCall = make(chan struct{}, 1)

// heapMeter follows the heap during one call.
type heapMeter struct {
	nextLook int
	// base is the heap's size at the first look, or when the call became large.
	base int
	// collectAt is the size at which it is worth finding out how much is garbage.
	collectAt int
	// hasTurn is also lowered by the watchdog, when it abandons the call.
	hasTurn     atomic.Bool
	formerLimit int64
}

// readHeap returns the bytes in use, and those that the last collection found alive.
func readHeap() (used, alive int) {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	return int(samples[0].Value.Uint64()), int(samples[1].Value.Uint64()) //nolint:gosec // a heap's size fits an int
}

// look refuses a call that has filled the heap. It can have built no more than
// atMost bytes, and is about to build next.
func (m *heapMeter) look(atMost, next int, w *watchdog) error {
	used, alive := readHeap()
	if m.nextLook == bytesPerLook {
		m.base = alive
	}
	m.nextLook = atMost + bytesPerLook
	switch {
	case !m.hasTurn.Load():
		if used+next-m.base > largeCallBytes {
			w.untimed(m.takeTurn)
		}
	case used > m.collectAt && atMost > maxBytesPerCall:
		runtime.GC()
		if _, alive = readHeap(); alive-m.base > maxLargeGrowth {
			return errCallMemory
		}
		m.collectAt = max(m.collectAt, alive+largeCallBytes)
	}
	return nil
}

func (m *heapMeter) takeTurn() {
	largeCall <- struct{}{}
	m.formerLimit = debug.SetMemoryLimit(-1)
	used, alive := readHeap()
	// A process that is large for other reasons is left room to work in.
	debug.SetMemoryLimit(min(m.formerLimit, int64(max(largeCallHeap, alive+maxLargeGrowth))))
	m.base = min(used, alive+largeCallBytes)
	m.collectAt = m.base + maxLargeGrowth
	m.hasTurn.Store(true)
}

// endTurn lets the next large call run, and reports whether this one was large.
func (m *heapMeter) endTurn(failed bool) bool {
	if !m.hasTurn.Load() || !m.hasTurn.Swap(false) {
		return false
	}
	if failed {
		runtime.GC()
	}
	debug.SetMemoryLimit(m.formerLimit)
	<-largeCall
	return true
}
