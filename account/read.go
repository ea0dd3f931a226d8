package account

import (
	"cmp"
	"strings"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/journal"
)

// readInfo returns how the account in a journal stands. If it cannot be read, that is
// the error, and whatever can be salvaged of its name and number.
func readInfo(fsys disk.FS, path string, id uuid.UUID) Info {
	st, err := readState(fsys, path)
	if err == nil {
		return st.info(id)
	}
	st = state{attributes: salvageAttributes(fsys, path)}
	info := st.info(id)
	info.Number = cmp.Or(numberIn(id), info.Number)
	info.Name = cmp.Or(salvageName(fsys, path), id.String())
	info.Err = err
	return info
}

func readState(fsys disk.FS, path string) (state, error) {
	records, err := journal.Recent(fsys, path, isCheckpoint)
	if err != nil {
		return state{}, err
	}
	return replay(path, records)
}

// salvageAttributes returns the attributes of a damaged journal's intact
// records, and an imported account's number wherever it can be read.
func salvageAttributes(fsys disk.FS, path string) map[string]string {
	found := map[string]string{}
	for r, intact := range journal.Salvage(fsys, path) {
		if strings.Contains(r.Text, "\t"+string(KindPlay)+"\t") {
			continue
		}
		for field := range strings.SplitSeq(r.Text, "\t") {
			name, value, ok := strings.Cut(field, "=")
			if ok && (intact || name == numberAttribute && found[name] == "") {
				found[name] = value
			}
		}
	}
	return found
}

// salvageName returns the newest name in an intact record, or else in a
// damaged one.
func salvageName(fsys disk.FS, path string) string {
	var sure, guess string
	for r, intact := range journal.Salvage(fsys, path) {
		before, after, found := strings.Cut(r.Text, "\t"+nameAttribute+"=")
		if !found || strings.Contains(before, "\t"+string(KindPlay)+"\t") {
			continue
		}
		name, err := CheckName((&fields{rest: after}).next())
		if err == nil && intact {
			sure = name
		} else if err == nil {
			guess = name
		}
	}
	return cmp.Or(sure, guess)
}
