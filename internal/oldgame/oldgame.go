// Package oldgame reads the data folder of the C game tia-cima/Blackjack, where
// N.txt holds account N's balance in whole euros. It never writes there.
package oldgame

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/order"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	maxFiles     = 10_000
	maxFileBytes = 1024
)

var (
	fileName   = lazy.Regexp(`^([0-9]+)\.(?i:txt)$`)
	wholeEuros = lazy.Regexp(`^[0-9]{1,13}$`)
)

// File is one account of the C game.
type File struct {
	Path string
	// Number is 0 if the game would not have written a file of that name.
	Number int
}

// Files returns a folder's accounts, by rising number.
func Files(dir string) ([]File, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fault.Input("%w", disk.ReadError(dir, err)).WithHint("name the C game's data folder, which holds 1.txt, 2.txt and so on")
	}
	var files []File
	for _, entry := range entries {
		if match := fileName().FindStringSubmatch(entry.Name()); match != nil {
			number, err := strconv.Atoi(match[1])
			if err != nil || match[1][0] == '0' {
				number = 0
			}
			files = append(files, File{filepath.Join(dir, entry.Name()), number})
		}
	}
	if len(files) > maxFiles {
		return nil, fault.Input("%s holds more than %s", text.Safe(dir), text.Count(maxFiles, "account")).WithHint("split it into smaller folders")
	}
	order.Sort(files, func(a, b File) int { return cmp.Compare(a.Number, b.Number) })
	return files, nil
}

// Importer makes one account, as [account.Store.Import] does.
type Importer = func(number int, balance money.Cents) (account.Info, error)

// Import reads the file and gives its account to add. Its errors name the file.
func (f File) Import(add Importer) (account.Info, error) {
	path := text.Safe(f.Path)
	if f.Number == 0 {
		return account.Info{}, fault.Input("%s is not named after an account's number", path).WithHint("numbers count from 1, with no 0 in front")
	}
	if stat, err := os.Stat(f.Path); err == nil && !stat.Mode().IsRegular() {
		return account.Info{}, fault.Input("%s is not a regular file", path)
	}
	content, err := disk.ReadText(f.Path, maxFileBytes)
	if err != nil {
		return account.Info{}, err
	}
	content = strings.TrimSpace(content)
	euros, err := strconv.ParseInt(content, 10, 64)
	if err != nil || !wholeEuros().MatchString(content) {
		return account.Info{}, fault.Input("%s holds %q, which is no balance", path, text.Truncate(content, 20)).
			WithHint("write whole euros in it, such as 250, and import again")
	}
	info, err := add(f.Number, money.Cents(euros)*money.Euro)
	if err != nil {
		return info, fault.New("%s: %w", path, err)
	}
	return info, nil
}

// Waiting counts the accounts in dir that store has yet to import. What cannot
// be listed counts as empty.
func Waiting(store *account.Store, dir string) int {
	files, _ := Files(dir)
	if len(files) == 0 {
		return 0
	}
	live, _ := store.List()
	trash, _ := store.Trash()
	known := map[int]bool{0: true}
	for _, info := range slices.Concat(live, trash) {
		known[info.Number] = true
	}
	return len(slices.DeleteFunc(files, func(f File) bool { return known[f.Number] }))
}
