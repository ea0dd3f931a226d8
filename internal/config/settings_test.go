package config

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/adrg/xdg"
	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
)

func TestSettingsComeBack(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	if got, err := LoadSettings(dir); err != nil || got != (Settings{}) {
		t.Fatalf("with no file: got %v, %v", got, err)
	}
	for _, want := range []Settings{{LastAccount: uuid.New(), Pace: PaceCasino, Color: ColorNever}, {}} {
		if err := want.Save(dir); err != nil {
			t.Fatal(err)
		}
		if got, err := LoadSettings(dir); err != nil || got != want {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
}

func TestPlayerComesBack(t *testing.T) {
	dir, id := t.TempDir(), uuid.New()
	for _, want := range []Player{{}, {Table: `C:\Zoë's "tables"\a.toml`, Aces: blackjack.AcesAsk, Told: []Tip{"split", "soft"}}} {
		if err := want.Save(dir, id); err != nil {
			t.Fatal(err)
		}
		if got, err := LoadPlayer(dir, id); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
	if got, err := LoadPlayer(dir, uuid.New()); err != nil || !reflect.DeepEqual(got, Player{}) {
		t.Errorf("another player got %v, %v", got, err)
	}
}

func TestBrokenSettingsAreKept(t *testing.T) {
	const broken = "# mine\nspeed = 'warp'\n"
	dir, id := t.TempDir(), uuid.New()
	paths := []string{write(t, dir, "settings.toml", broken), write(t, dir, "players/"+id.String()+".toml", broken)}

	_, err := LoadSettings(dir)
	wantBadInput(t, err, "settings.toml, line 2")
	wantBadInput(t, Settings{}.Save(dir), "delete the file")
	wantBadInput(t, Player{}.Save(dir, id), id.String()+".toml, line 2")
	for _, path := range paths {
		if got, err := os.ReadFile(path); err != nil || string(got) != broken {
			t.Errorf("%s now holds %q, %v", path, got, err)
		}
	}
}

func TestDataDirOrder(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	check := func(flag, want string) {
		t.Helper()
		if got, err := DataDir(flag); err != nil || got != want {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
	t.Setenv("TWENTYONE_DATA", "")
	write(t, dir, "data/unrelated", "")
	check("", filepath.Join(xdg.DataHome, "twentyone"))
	write(t, dir, "data/FORMAT", "1\n")
	check("", filepath.Join(dir, "data"))
	t.Setenv("TWENTYONE_DATA", "env")
	check("", filepath.Join(dir, "env"))
	check("flag", filepath.Join(dir, "flag"))
	check("~/games", filepath.Join(xdg.Home, "games"))
}
