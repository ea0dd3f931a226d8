package train

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// frozenProgress is version 1 as released. Every release must read it.
const frozenProgress = `{"version":1,"facts":{"hard 12 v 2: H":{"asked":2,"correct":1,"millis":4000,"streak":1,"recent":"-+",` +
	`"last":"2026-03-01T12:00:00Z","slip":"stand"}},"skills":{"count":{"asked":1,"correct":1,"millis":1500}}}` + "\n"

func progressPath(dir string) string {
	return filepath.Join(dir, "training", uuid.Nil.String()+".json")
}

func dirWithProgress(t *testing.T, content string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Dir(progressPath(dir)), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(progressPath(dir), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func loadProgress(t *testing.T, dir string) *Progress {
	t.Helper()
	p, err := Load(dir, uuid.Nil)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(filepath.Clean(path)); string(got) != want {
		t.Errorf("%s has %s (%v), want %s", path, got, err, want)
	}
}

func TestTheFrozenProgressFileIsWrittenAndRead(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p := loadProgress(t, dir)
	d := startDrill(t, NewStrategy, HandOptions{Rules: blackjack.Classic(), Progress: p})
	for _, action := range []blackjack.Action{blackjack.Stand, blackjack.Hit} {
		askCell(d, hardCell(12, 2))
		reply(t, d, action)
	}
	p.Record("count", true, 1500*time.Millisecond)
	if err := p.Save(); err != nil {
		t.Fatal(err)
	}
	wantFile(t, progressPath(dir), frozenProgress)

	p = loadProgress(t, dirWithProgress(t, "\ufeff"+frozenProgress))
	got := startDrill(t, NewStrategy, HandOptions{Rules: blackjack.Classic(), Progress: p}).Mastery(hardCell(12, 2))
	if got != (Mastery{Results{2, 1, 2 * time.Second}, Learning}) || p.Skill("count") != (Results{1, 1, 1500 * time.Millisecond}) {
		t.Errorf("read %+v and %+v", got, p.Skill("count"))
	}
}

func TestADamagedProgressFileIsSetAside(t *testing.T) {
	t.Parallel()
	for _, content := range []string{"", "null", frozenProgress[:60], strings.Replace(frozenProgress, `"streak":1`, `"streak":99`, 1)} {
		dir := dirWithProgress(t, content)
		if p := loadProgress(t, dir); !strings.Contains(p.Warning(), ".damaged") || len(p.facts) != 0 {
			t.Errorf("%q gave %+v", content, p)
		}
		wantFile(t, progressPath(dir)+".damaged", content)
	}
}

func TestANewerProgressFileIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	const newer = `{"version":2,"facts":[]}`
	dir := dirWithProgress(t, newer)
	if _, err := Load(dir, uuid.Nil); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("got %v", err)
	}
	wantFile(t, progressPath(dir), newer)
}

func TestTwoDrillsAtOnceBothCount(t *testing.T) {
	t.Parallel()
	dir := dirWithProgress(t, frozenProgress)
	first, second := loadProgress(t, dir), loadProgress(t, dir)
	for _, p := range []*Progress{first, second, first} {
		d := startDrill(t, NewStrategy, HandOptions{Rules: blackjack.Classic(), Progress: p})
		askCell(d, hardCell(12, 2))
		reply(t, d, blackjack.Hit)
		p.Record("count", true, time.Second)
		if err := p.Save(); err != nil {
			t.Fatal(err)
		}
	}
	p := loadProgress(t, dir)
	if hands, counts := p.facts["hard 12 v 2: H"].Asked, p.Skill("count").Asked; hands != 5 || counts != 4 {
		t.Errorf("%d hands and %d counts were kept, not 5 and 4", hands, counts)
	}
}
