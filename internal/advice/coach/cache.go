package coach

import (
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/order"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// An account's cache has a slot of fixed size for each round, by its number: a
// checksum, a count, and the round's mistakes. The checksum covers the round and
// the slot, so one that is torn, damaged or another round's reads as unpriced.
// Two writers put the same bytes in the same place, and need no lock.
const (
	// cacheSuffix changes whenever the layout does, or what a decision costs.
	cacheSuffix  = ".prices-1"
	slotSize     = 64
	checksumSize = 8
	habitSize    = 5
	slotsAtOnce  = 1024
)

func cachePath(store *account.Store, id uuid.UUID) string {
	return filepath.Join(store.Dir(), "cache", id.String()+cacheSuffix)
}

// A checksummer ties slots to rounds. It is for one goroutine.
type checksummer struct {
	buf   []byte
	rules blackjack.Rules
	// encoded is rules as a journal has them. Most rounds share their rules with the last.
	encoded string
}

// checksum sums up a slot's content, and everything that the round's prices depend on.
func (s *checksummer) checksum(round *history.Round, content []byte) uint64 {
	if s.rules != round.Rules {
		s.rules = round.Rules
		s.encoded = ruleset.Encode(round.Rules)
	}
	b := append(append(s.buf[:0], content...), s.encoded...)
	b = append(binary.AppendVarint(b, int64(round.Bet)), byte(round.Aces))
	for _, bet := range round.MoreBets {
		b = binary.AppendVarint(b, int64(bet))
	}
	for _, count := range round.Shoe {
		b = append(b, byte(count))
	}
	for i := range round.Moves {
		move := &round.Moves[i]
		b = append(binary.AppendVarint(b, int64(move.Funds)), byte(move.Action), byte(len(move.Cards)))
		for _, card := range move.Cards {
			b = append(b, byte(card.Rank), byte(card.Suit))
		}
	}
	s.buf = b
	return uint64(crc32.ChecksumIEEE(b))<<32 | uint64(crc32.Checksum(b, crc32.MakeTable(crc32.Castagnoli)))
}

// packMistakes returns a slot's content. Where there is no room for them all,
// the cheapest lose their habit, and keep their cost.
func packMistakes(mistakes []Mistake) []byte {
	content := []byte{byte(len(mistakes))}
	for _, m := range mistakes {
		content = append(content, byte(m.Cell.Kind), byte(m.Cell.Total), byte(m.Cell.Up), byte(m.Chosen), byte(m.Better))
		content = binary.AppendUvarint(content, uint64(m.Cost))
	}
	if spare := slotSize - checksumSize - len(content); spare >= 0 {
		return append(content, make([]byte, spare)...)
	}
	// Merge two into one without a habit: any that already has none, and then the cheapest.
	sorted := slices.Clone(mistakes)
	order.Sort(sorted, func(a, b Mistake) int {
		return cmp.Or(cmp.Compare(min(a.Chosen, 1), min(b.Chosen, 1)), cmp.Compare(a.Cost, b.Cost))
	})
	sorted[1] = Mistake{Cost: sorted[0].Cost + sorted[1].Cost}
	return packMistakes(sorted[1:])
}

// unpackMistakes appends what packMistakes packed.
func unpackMistakes(mistakes []Mistake, content []byte) ([]Mistake, bool) {
	b := content[1:]
	for range content[0] {
		cost, n := binary.Uvarint(b[min(habitSize, len(b)):])
		if n <= 0 {
			return nil, false
		}
		cell := strategy.Cell{Row: strategy.Row{Kind: strategy.Kind(b[0]), Total: int(b[1])}, Up: int(b[2])}
		habit := Habit{Cell: cell, Chosen: blackjack.Action(b[3]), Better: blackjack.Action(b[4])}
		mistakes = append(mistakes, Mistake{Habit: habit, Times: 1, Cost: money.Cents(cost)})
		b = b[habitSize+n:]
	}
	return mistakes, true
}

// cacheReader reads slots a block at a time. What it cannot read is unpriced.
type cacheReader struct {
	checksummer
	// file is nil if there is no cache.
	file disk.File
	// block holds the slots from that of the round numbered first.
	block    []byte
	first    int
	mistakes []Mistake
}

func readCache(path string) *cacheReader {
	c := &cacheReader{block: make([]byte, slotsAtOnce*slotSize), first: -slotsAtOnce}
	if file, err := disk.OS.Open(path, os.O_RDONLY); err == nil {
		c.file = file
	}
	return c
}

func (c *cacheReader) close() {
	if c.file != nil {
		_ = c.file.Close()
	}
}

// lookUp returns a round's mistakes, which last until the next call. Rounds come
// in order. One without a decision to replay needs no pricing, and one under rules
// that the analyzer does not model is left for a version that does.
func (c *cacheReader) lookUp(round *history.Round) (mistakes []Mistake, priced bool) {
	if !round.Whole || len(round.Moves) == 1 || !ruleset.Analyzer.Models(round.Rules) {
		return nil, true
	}
	if c.file == nil {
		return nil, false
	}
	if round.Number >= c.first+slotsAtOnce {
		n, _ := c.file.ReadAt(c.block, slotOffset(round))
		clear(c.block[n:])
		c.first = round.Number
	}
	slot := c.block[(round.Number-c.first)*slotSize:][:slotSize]
	if binary.LittleEndian.Uint64(slot) != c.checksum(round, slot[checksumSize:]) {
		return nil, false
	}
	c.mistakes, priced = unpackMistakes(c.mistakes[:0], slot[checksumSize:])
	return c.mistakes, priced
}

func slotOffset(round *history.Round) int64 { return int64(round.Number-1) * slotSize }

// writeSlot stores a round's mistakes. It does not sync: a lost slot is priced again.
func writeSlot(path string, round *history.Round, mistakes []Mistake) error {
	content := packMistakes(mistakes)
	slot := append(binary.LittleEndian.AppendUint64(nil, new(checksummer).checksum(round, content)), content...)
	_ = disk.OS.Mkdir(filepath.Dir(path)) // Usually it is there. If it cannot be, Open says so.
	file, err := disk.OS.Open(path, os.O_WRONLY|os.O_CREATE)
	if err == nil {
		_, err = file.WriteAt(slot, slotOffset(round))
		err = cmp.Or(err, file.Close())
	}
	return disk.WriteError(path, err)
}
