package config_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

func TestASavedTableReadsBack(t *testing.T) {
	dir := t.TempDir()
	tables, _ := config.Tables(dir)
	for i, name := range []string{"Mine", `it's "ours"`, "../up", "con", "♠♥"} {
		want := tables[i]
		want.Name = name
		if _, err := config.SaveTable(dir, want); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got, _, err := config.ResolveTable(dir, name); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("read %+v (%v), want %+v", got, err, want)
		}
	}
}

func TestSavingATableOverwritesNothing(t *testing.T) {
	dir := t.TempDir()
	broken := filepath.Join(dir, "tables", "mine.toml")
	if err := errors.Join(os.Mkdir(filepath.Dir(broken), 0o700), os.WriteFile(broken, []byte("decks ="), 0o600)); err != nil {
		t.Fatal(err)
	}
	mine := ruleset.Classic()
	mine.Name = "Mine"
	if _, err := config.SaveTable(dir, mine); err != nil {
		t.Fatal(err)
	}
	if content, err := os.ReadFile(broken); err != nil || string(content) != "decks =" {
		t.Errorf("the broken file holds %q (%v)", content, err)
	}
	mine.Name = "MINE"
	if _, err := config.SaveTable(dir, mine); !errors.Is(err, config.ErrTableExists) {
		t.Errorf("saving it again gives %v", err)
	}
	for _, mine.Name = range []string{"", "Classic", "mine.toml", "a\tb"} {
		if _, err := config.ReplaceTable(dir, mine); !fault.IsInput(err) {
			t.Errorf("the name %q gives %v", mine.Name, err)
		}
	}
}

func TestPreferencesStayOutOfThePlayersFile(t *testing.T) {
	dir := t.TempDir()
	id := uuid.New()
	want := config.Preferences{Bots: []string{"basic", "basic"}, Confirm: config.ConfirmOff}
	if err := want.Save(dir, id); err != nil {
		t.Fatal(err)
	}
	if got, err := config.LoadPreferences(dir, id); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("read %+v (%v), want %+v", got, err, want)
	}
	if _, err := os.Stat(filepath.Join(dir, "players", id.String()+".toml")); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the file that the first release reads was touched: %v", err)
	}
}
