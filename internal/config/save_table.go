package config

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// ErrTableExists is in the error of [SaveTable] when a table file already has the name.
var ErrTableExists = lang.NewError("there is already a table")

// SaveTable writes a new file in <data>/tables, and returns the table as that file
// reads. Chips outside the limits are left out. It overwrites nothing.
func SaveTable(dataDir string, t ruleset.Table) (ruleset.Table, error) {
	return saveTable(dataDir, t, false)
}

// ReplaceTable is [SaveTable], but overwrites the file of a table with the same name.
func ReplaceTable(dataDir string, t ruleset.Table) (ruleset.Table, error) {
	return saveTable(dataDir, t, true)
}

func saveTable(dataDir string, t ruleset.Table, replace bool) (_ ruleset.Table, err error) {
	if t.Name, err = checkNewName(t.Name); err != nil {
		return ruleset.Table{}, err
	}
	content, err := encodeTable(t)
	if err != nil {
		return ruleset.Table{}, err
	}
	path, taken, err := fileOfTable(dataDir, t.Name)
	if err != nil {
		return ruleset.Table{}, err
	}
	if builtIn, found := findTable(yielding(), t.Name); found && !taken {
		return ruleset.Table{}, builtInName(builtIn)
	}
	if taken && !replace {
		return ruleset.Table{}, fault.Input("%w named %s", ErrTableExists, t.Name).WithHint("type another name")
	}
	if err := disk.MakeDir(disk.OS, filepath.Dir(path)); err != nil {
		return ruleset.Table{}, err
	}
	if err := disk.Replace(disk.OS, path, content); err != nil {
		return ruleset.Table{}, err
	}
	return readTable(path)
}

// checkNewName refuses a name by which [ResolveTable] would not find a new file.
func checkNewName(typed string) (string, error) {
	name, err := parseName(typed)
	if err != nil {
		return "", fault.Input("that is no name for a table: %w", err)
	}
	if builtIn, taken := findTable(reserved(), name); taken {
		return "", builtInName(builtIn)
	}
	if isTOML(name) {
		return "", fault.Input("a table's name does not end in .toml").WithHint("leave that out: its file is named after it")
	}
	return name, nil
}

func builtInName(t ruleset.Table) error {
	return fault.Input("%s is a built-in table", t.Name).WithHint("type another name")
}

// fileOfTable returns the file of the table with a name, or else a path that no file has.
func fileOfTable(dataDir, name string) (path string, taken bool, err error) {
	paths, err := tableFiles(dataDir)
	if err != nil {
		return "", false, err
	}
	for _, path := range paths {
		if t, err := readTable(path); err == nil && strings.EqualFold(t.Name, name) {
			return path, true, nil
		}
	}
	base := filepath.Join(dataDir, "tables", fileStem(name))
	path = base + ".toml"
	for n := 2; exists(path); n++ {
		path = fmt.Sprintf("%s-%d.toml", base, n)
	}
	return path, false, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// unusableStem matches no name at all, and those that Windows keeps for devices.
var unusableStem = lazy.Regexp(`^(|con|prn|aux|nul|com\d|lpt\d)$`)

// fileStem makes a table's name into a file's that every system takes.
func fileStem(name string) string {
	parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	_, hidesBuiltIn := findTable(yielding(), strings.Join(parts, "-"))
	if hidesBuiltIn || unusableStem().MatchString(strings.Join(parts, "-")) {
		parts = append(parts, "table")
	}
	return strings.Join(parts, "-")
}

// encodeTable writes what [readTable] reads, and refuses what it would.
func encodeTable(t ruleset.Table) ([]byte, error) {
	if err := t.Rules.Validate(); err != nil {
		return nil, err
	}
	if err := CheckLimits(t.Limits); err != nil {
		return nil, err
	}
	chips := slices.DeleteFunc(slices.Clone(t.Chips), func(chip money.Cents) bool { return t.Limits.Check(chip, chip) != nil })
	file := struct {
		Name       string   `toml:"name"`
		MinBet     string   `toml:"min-bet"`
		MaxBet     string   `toml:"max-bet"`
		Chips      []string `toml:"chips,omitempty"`
		SideBets   []string `toml:"side-bets,omitempty"`
		HouseRules []string `toml:"house-rules,omitempty"`
	}{Name: t.Name, MinBet: t.Limits.Min.Decimal(), MaxBet: t.Limits.Max.Decimal()}
	for _, chip := range chips {
		file.Chips = append(file.Chips, chip.Decimal())
	}
	var err error
	if file.SideBets, err = lastingRefs(t.SideBets); err != nil {
		return nil, err
	}
	if file.HouseRules, err = lastingRefs(t.HouseRules); err != nil {
		return nil, err
	}
	content, err := toml.Marshal(file)
	if err != nil {
		return nil, err
	}
	for _, option := range ruleset.Options {
		// An older version refuses a key that it does not know, even at its default.
		if !option.GoesWithoutSaying(t.Rules) {
			content = fmt.Appendf(content, "%s = '%s'\n", option.Name, option.Get(t.Rules))
		}
	}
	if len(content) > maxFileBytes {
		return nil, fault.Input("a table's file holds at most %d bytes", maxFileBytes).WithHint("take some of its scripts out")
	}
	return content, nil
}

// lastingRefs returns scripts by names that find them from any working folder.
func lastingRefs(refs []string) ([]string, error) {
	var lasting []string
	for _, ref := range refs {
		name, shipped := shippedName(ref)
		if !shipped {
			var err error
			if name, err = absolute(ref); err != nil {
				return nil, err
			}
		}
		lasting = append(lasting, name)
	}
	return lasting, nil
}
