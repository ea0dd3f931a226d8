package account

import (
	"fmt"
	"strings"
	"testing"
)

// move makes a line of about 250 bytes.
func move(round int) Posting {
	return Posting{Key: Key{Round: round}, Change: 1, Note: strings.Repeat("n", 130), Secret: strings.Repeat("s", 50)}
}

// withPast returns an account on the real disk.
func withPast(b *testing.B, records int) *Account {
	a := openNew(b, quickStore(b), 100_000)
	for round := range records {
		must(b, a.Post(move(round+1)))
	}
	must(b, a.Close())
	s, err := NewStore(a.store.Dir())
	must(b, err)
	return reopen(b, &Account{store: s, id: a.id})
}

func BenchmarkPost(b *testing.B) {
	a, p := withPast(b, 0), move(0)
	for b.Loop() {
		p.Key.Round++
		must(b, a.Post(p))
	}
}

// The longest past ends one record short of a checkpoint, the worst case.
func BenchmarkOpen(b *testing.B) {
	for _, records := range []int{0, 62, 250_046} {
		b.Run(fmt.Sprint(records), func(b *testing.B) {
			a := withPast(b, records)
			must(b, a.Close())
			for b.Loop() {
				opened, err := a.store.Open(a.id)
				must(b, err)
				must(b, opened.Close())
			}
		})
	}
}

// A local hand is left open while the account plays on at a shared table.
func BenchmarkOpenBehindAHand(b *testing.B) {
	for _, records := range []int{25_000, 250_000} {
		b.Run(fmt.Sprint(records), func(b *testing.B) {
			a := openNew(b, quickStore(b), 100_000)
			must(b, a.Post(Posting{Key: Key{Round: 1}, Change: -100, Staked: 100, Note: "deal"}))
			// It ends one record short of a checkpoint, the worst case.
			for round := 1; round < records || a.state.sinceCheckpoint < checkpointInRoundEvery; round++ {
				p := move(round)
				p.Key.Table = "main"
				must(b, a.Post(p))
			}
			must(b, a.Close())
			store, err := NewStore(a.store.Dir())
			must(b, err)
			for b.Loop() {
				opened, err := store.Open(a.id)
				must(b, err)
				must(b, opened.Close())
			}
		})
	}
}

func BenchmarkRecords(b *testing.B) {
	a := withPast(b, 250_000)
	for b.Loop() {
		for _, err := range a.store.Records(a.id) {
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}
