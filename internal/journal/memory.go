package journal

// defaultMemory is how many bytes of records a [Writer] remembers unless it is told otherwise.
const defaultMemory = 8 << 10

// memory holds a writer's newest records. They are all that is left of them once
// the file has been overwritten in place.
type memory struct {
	records     []Record
	size, limit int
}

// add forgets the oldest records beyond the limit, but never the newest.
func (m *memory) add(record Record) {
	m.records = append(m.records, record)
	m.size += len(record.Text)
	for m.size > m.limit && len(m.records) > 1 {
		m.size -= len(m.records[0].Text)
		m.records[0] = Record{}
		m.records = m.records[1:]
	}
}
