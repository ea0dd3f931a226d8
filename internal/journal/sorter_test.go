package journal

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/disk"
)

func TestASorterIsStableWhetherOrNotItSpills(t *testing.T) {
	t.Parallel()
	for count, runs := range map[int]int{0: 0, 100: 0, 7000: 3} {
		dir := t.TempDir()
		sorter := NewSorter(disk.OS, filepath.Join(dir, "journal"))
		random := rand.New(rand.NewPCG(1, 2))
		var want []rankedRecord
		for i := range count {
			r := rankedRecord{Record{random.IntN(50), strconv.Itoa(i) + strings.Repeat("x", 1000)}, random.Int64N(3)}
			want = append(want, r)
			if err := sorter.Add(r.Record, r.rank); err != nil {
				t.Fatal(err)
			}
		}
		if len(sorter.ends) != runs {
			t.Errorf("%d records made %d runs", count, len(sorter.ends))
		}
		slices.SortStableFunc(want, rankedRecord.compare)
		for got, err := range sorter.Sorted() {
			if err != nil || got != want[0].Record {
				t.Fatalf("with %d left of %d: %.10q, %v", len(want), count, got.Text, err)
			}
			want = want[1:]
		}
		sorter.Close()
		if left, _ := os.ReadDir(dir); len(left) > 0 || len(want) > 0 {
			t.Errorf("%d records never came, and the folder holds %v", len(want), left)
		}
	}
}
