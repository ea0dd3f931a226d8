package account

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/order"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	listHint = "`twentyone account list` shows the accounts"
	// maxOffered is how many matches an error names.
	maxOffered = 5
)

// List returns every account, sorted by name. One that cannot be read is listed
// with its [Info.Err] set.
func (s *Store) List() ([]Info, error) { return s.list(s.accountsDir(), s.readAt) }

func (s *Store) list(dir string, read func(path string, id uuid.UUID) Info) ([]Info, error) {
	files, err := s.fs.List(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, disk.ReadError(dir, err)
	}
	all := []Info{}
	keys := map[uuid.UUID]string{}
	for _, file := range files {
		id, err := uuid.Parse(strings.TrimSuffix(file, journalSuffix))
		if err != nil || file != id.String()+journalSuffix {
			continue
		}
		if info := read(journalIn(dir, id), id); !errors.Is(info.Err, fs.ErrNotExist) {
			all = append(all, info)
			keys[id] = nameKey(info.Name)
		}
	}
	order.Sort(all, func(a, b Info) int {
		return cmp.Or(cmp.Compare(keys[a.ID], keys[b.ID]), bytes.Compare(a.ID[:], b.ID[:]))
	})
	return all, nil
}

// Find returns the account that ref means: by its name in any letter case, or
// else by its [Info.Number], or else by its ID or a start of that which no other
// has. For an account that cannot be read, it returns both the Info and its Err.
func (s *Store) Find(ref string) (Info, error) {
	// No name is as long as a whole ID, so no other journal need be looked at.
	if id, err := uuid.Parse(ref); err == nil && ref == id.String() {
		if info := s.read(id); !errors.Is(info.Err, fs.ErrNotExist) {
			return info, info.Err
		}
	}
	all, err := s.list(s.accountsDir(), s.names.read)
	if err != nil {
		return Info{}, err
	}
	matches := withNameOrNumber(all, ref)
	if len(matches) == 0 {
		// What a deleted account was called must not pass for the start of another's ID.
		if trash, _ := s.Trash(); len(withNameOrNumber(trash, ref)) > 0 {
			return Info{}, fault.Input("%w matches %.64q", ErrNotFound, ref).
				WithHint("it is in the trash: `twentyone account restore` brings it back")
		}
		matches = withIDPrefix(all, ref)
	}
	switch len(matches) {
	case 0:
		// A journal that cannot be read at all may hold this very name.
		if i := slices.IndexFunc(all, isUnreadableForNow); i >= 0 {
			return Info{}, all[i].Err
		}
		if c, ok := s.survivingCopy(ref); ok {
			warning := c.Warning()
			return Info{}, fault.Input("%w matches %.64q", ErrNotFound, ref).WithHint("%s: %s", warning, fault.Hint(warning))
		}
		return Info{}, fault.Input("%w matches %.64q", ErrNotFound, ref).WithHint("%s", s.unknownHint(all, ref))
	case 1:
		info := s.read(matches[0].ID)
		return info, orNotFound(info.ID, info.Err)
	}
	return Info{}, ambiguous(ref, matches)
}

func ambiguous(ref string, matches []Info) error {
	return fault.Input("%w matches %.64q", ErrAmbiguous, ref).WithHint("%s", ambiguousHint(matches))
}

// withNameOrNumber returns the accounts that have ref as their name, or else as their number.
func withNameOrNumber(all []Info, ref string) []Info {
	if matches := withName(all, ref); len(matches) > 0 {
		return matches
	}
	return slices.DeleteFunc(slices.Clone(all), func(info Info) bool {
		return info.Number == 0 || strconv.Itoa(info.Number) != strings.TrimSpace(ref)
	})
}

func withName(all []Info, name string) []Info {
	key := nameKey(name)
	return slices.DeleteFunc(slices.Clone(all), func(info Info) bool { return nameKey(info.Name) != key })
}

func withLikeName(all []Info, name string) []Info {
	key := likeness(name)
	return slices.DeleteFunc(slices.Clone(all), func(info Info) bool { return likeness(info.Name) != key })
}

func withIDPrefix(all []Info, ref string) []Info {
	prefix := strings.ToLower(strings.TrimSpace(ref))
	if id, err := uuid.Parse(prefix); err == nil {
		prefix = id.String()
	}
	return slices.DeleteFunc(slices.Clone(all), func(info Info) bool {
		return prefix == "" || !strings.HasPrefix(info.ID.String(), prefix)
	})
}

func (s *Store) unknownHint(all []Info, ref string) string {
	if len(all) == 0 {
		return lang.Sprintf("%s has none yet: make one with `twentyone account create NAME --deposit AMOUNT`", text.Safe(s.dir))
	}
	keys := make([]string, len(all))
	for i, info := range all {
		keys[i] = nameKey(info.Name)
	}
	if len(ref) <= maxNameBytes {
		if key, ok := text.Nearest(nameKey(ref), keys); ok {
			return lang.Sprintf("did you mean %s?", quote(all[slices.Index(keys, key)].Name))
		}
	}
	return lang.Text(listHint)
}

func ambiguousHint(matches []Info) string {
	var choices []string
	for _, info := range matches[:min(len(matches), maxOffered)] {
		choices = append(choices, lang.Sprintf("{ID}%s for %s", info.ID, quote(info.Name)))
	}
	if more := len(matches) - len(choices); more > 0 {
		choices = append(choices, lang.Plural(more, "{account}%s other", "%s others", text.Number(more)))
	}
	return lang.Sprintf("give more of the ID: %s", text.List(choices, "or"))
}

// read returns how an account stands, without its lock.
func (s *Store) read(id uuid.UUID) Info { return s.readAt(s.journalPath(id), id) }

func (s *Store) readAt(path string, id uuid.UUID) Info { return readInfo(s.fs, path, id) }
