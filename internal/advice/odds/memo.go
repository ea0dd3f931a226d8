package odds

// memo is a hash table from sets of cards, open-addressed. It is several times
// as fast as a map here, and keeps its memory from one up card to the next.
type memo[V any] struct {
	slots []slot[V]
	used  int
}

type slot[V any] struct {
	// key has its top bit set, so that zero is a free slot.
	key   cards
	value V
}

const taken cards = 1 << 63

func (m *memo[V]) find(key cards) *slot[V] {
	const golden = 0x9e3779b97f4a7c15
	mask := len(m.slots) - 1
	for i := int(key * golden >> 40); ; i++ {
		if s := &m.slots[i&mask]; s.key == key|taken || s.key == 0 {
			return s
		}
	}
}

// get returns nil for a key that is not there. The pointer lasts until the next put.
func (m *memo[V]) get(key cards) *V {
	if m.used == 0 {
		return nil
	}
	if s := m.find(key); s.key != 0 {
		return &s.value
	}
	return nil
}

func (m *memo[V]) put(key cards, value V) *V {
	if 4*m.used >= 3*len(m.slots) {
		old := m.slots
		m.slots = make([]slot[V], max(256, 4*len(old)))
		for i := range old {
			if old[i].key != 0 {
				*m.find(old[i].key &^ taken) = old[i]
			}
		}
	}
	m.used++
	s := m.find(key)
	s.key = key | taken
	s.value = value
	return &s.value
}

// reserve makes an empty memo as large as it will need to be, a power of two.
func (m *memo[V]) reserve(slots int) {
	if len(m.slots) < slots {
		m.slots = make([]slot[V], slots)
		m.used = 0
	}
}

func (m *memo[V]) reset() {
	if m.used > 0 {
		clear(m.slots)
		m.used = 0
	}
}
