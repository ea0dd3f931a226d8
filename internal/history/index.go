package history

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sort"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/disk"
)

const (
	// indexSuffix has a number that must change with the layout, or with how rounds are counted.
	indexSuffix   = ".rounds-1"
	maxIndexBytes = 256 << 20
)

// A mark is all that it takes to read rounds on from a place in a journal.
type mark struct {
	At account.Bookmark `json:"at"`
	// Finished counts the rounds that ended up to there.
	Finished int `json:"finished"`
	// Open has the records so far of each table's unfinished round.
	Open map[string][]account.Record `json:"open,omitempty"`
}

// count follows one more record of a round as [reader.take] does, but reads no note.
func (m *mark) count(record account.Record) {
	table := record.Key.Table
	open := m.Open[table]
	if len(open) > 0 && open[0].Key.Round != record.Key.Round {
		m.Finished++
		open = nil
	}
	if endsRound(record) {
		m.Finished++
		delete(m.Open, table)
		return
	}
	if m.Open == nil {
		m.Open = map[string][]account.Record{}
	}
	m.Open[table] = append(open, record)
}

// An index is a journal's marks, oldest first, each a line of JSON that is decoded
// only when it is needed. Its file ends with the checksum of those lines.
type index [][]byte

// readIndex returns an empty index for a file that is missing or damaged.
func readIndex(path string) index {
	file, err := disk.OS.Open(path, os.O_RDONLY)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil || info.Size() > maxIndexBytes {
		return nil
	}
	data := make([]byte, info.Size())
	if _, err := io.ReadFull(io.NewSectionReader(file, 0, info.Size()), data); err != nil {
		return nil
	}
	lines := data[:bytes.LastIndexByte(data, '\n')+1]
	if string(data[len(lines):]) != sumOf(lines) {
		return nil
	}
	return slices.Collect(bytes.Lines(lines))
}

func sumOf(lines []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(lines)) }

func (x index) write(path string) error {
	if err := disk.MakeDir(disk.OS, filepath.Dir(path)); err != nil {
		return err
	}
	lines := bytes.Join(x, nil)
	return disk.Replace(disk.OS, path, append(lines, sumOf(lines)...))
}

func (x index) with(m mark) index {
	line, err := json.Marshal(m)
	if err != nil {
		return x // Any mark may be left out.
	}
	return append(x, append(line, '\n'))
}

// at returns the journal's start in place of a mark that is not there, or cannot be read.
func (x index) at(i int) mark {
	var m mark
	if i < 0 || json.Unmarshal(x[i], &m) != nil {
		return mark{}
	}
	return m
}

// before returns the last mark at which the round with that number had not ended.
func (x index) before(number int) mark {
	return x.at(sort.Search(len(x), func(i int) bool { return x.at(i).Finished >= number }) - 1)
}
