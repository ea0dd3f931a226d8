package account

import (
	"errors"
	"io/fs"
	"iter"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Store is the accounts of one data folder. It is safe for concurrent use, and
// several processes may share the folder. Get one from [NewStore].
type Store struct {
	folder
	now   func() time.Time
	names nameCache
	// openAccounts counts those that were opened here, and are not yet closed.
	openAccounts atomic.Int64
}

// NewStore returns the store in the data folder dir, which is created with the
// first account. It refuses a folder in a newer format with [ErrFormat].
func NewStore(dir string) (*Store, error) { return newStore(disk.OS, dir, time.Now) }

func newStore(fsys disk.FS, dir string, now func() time.Time) (*Store, error) {
	if dir == "" {
		return nil, fault.Input("the data folder's path is empty").WithHint("name a folder with --data")
	}
	s := &Store{folder: folder{dir: dir, fs: fsys}, now: now}
	s.names = nameCache{folder: &s.folder, entries: map[uuid.UUID]cachedInfo{}}
	if _, err := s.checkFormat(); err != nil {
		return nil, err
	}
	return s, nil
}

// Dir returns the data folder.
func (s *Store) Dir() string { return s.dir }

// Create makes an account with a first deposit, within the limits of
// [Account.Deposit]. The name must pass [CheckName], and no other may
// be alike: see [NamesAlike].
func (s *Store) Create(name string, deposit Cents) (Info, error) {
	return s.createWith(name, deposit, "")
}

// CreateWithPassword is Create and [Account.SetPassword] in one step: the
// account is never without its password.
func (s *Store) CreateWithPassword(name string, deposit Cents, password string) (Info, error) {
	hash, err := hashPassword(password)
	if err != nil {
		return Info{}, err
	}
	return s.createWith(name, deposit, hash)
}

func (s *Store) createWith(name string, deposit Cents, hash string) (Info, error) {
	name, err := CheckName(name)
	if err != nil {
		return Info{}, err
	}
	if err := checkDeposit(0, deposit); err != nil {
		return Info{}, err
	}
	unlock, err := s.lockNames()
	if err != nil {
		return Info{}, err
	}
	defer unlock()
	if err := s.checkUnused(name, uuid.Nil); err != nil {
		return Info{}, err
	}
	return s.create(Info{Name: name, Balance: deposit}, hash)
}

// create writes a new account's journal. The caller holds the names lock.
func (s *Store) create(info Info, hash string) (Info, error) {
	info.ID = newID(info.Number)
	info.PasswordID = passwordID(hash)
	first := entry{
		Record{Time: s.timestamp(), Kind: KindCreate, Balance: info.Balance, Posting: Posting{Change: info.Balance}},
		nameAttribute + "=" + info.Name,
	}
	if info.Number != 0 {
		first.attributes += "\t" + numberAttribute + "=" + strconv.Itoa(info.Number)
	}
	if hash != "" {
		first.attributes += "\t" + passwordAttribute + "=" + hash
	}
	if err := journal.Create(s.fs, s.journalPath(info.ID), first.encode()); err != nil {
		return Info{}, err
	}
	return info, nil
}

// checkUnused refuses a name that any account but self has.
func (s *Store) checkUnused(name string, self uuid.UUID) error {
	all, err := s.list(s.accountsDir(), s.names.read)
	if err != nil {
		return err
	}
	all = slices.DeleteFunc(all, func(info Info) bool { return info.ID == self })
	if same := withLikeName(all, name); len(same) > 0 {
		hint := lang.Text("choose another name")
		if self == uuid.Nil {
			hint = lang.Text("log in to it, or choose another name")
		}
		return fault.Input("an account named %s %w", quote(same[0].Name), ErrExists).WithHint("%s", hint)
	}
	// A journal that cannot be read at all may hold this very name.
	if i := slices.IndexFunc(all, isUnreadableForNow); i >= 0 {
		return fault.New("cannot tell whether the name is free: %w", all[i].Err).
			WithHint("try again, or move that file out of its folder")
	}
	return nil
}

// isUnreadableForNow reports whether an account cannot be read for a reason that may
// pass. Damage, or a file that is someone else's, will not pass, and must not block
// other accounts for ever.
func isUnreadableForNow(info Info) bool {
	return info.Err != nil && !errors.Is(info.Err, ErrDamaged) && !errors.Is(info.Err, fs.ErrPermission)
}

// Open opens an account for writing, until [Account.Close] or the end of the
// process. Meanwhile any other Open of it fails at once with [ErrInUse].
func (s *Store) Open(id uuid.UUID) (*Account, error) {
	lock, err := s.lockAccount(id)
	if err != nil {
		return nil, err
	}
	return s.open(s.journalPath(id), id, lock)
}

// InUse reports whether an account is open at this moment, in this process or another.
// It is for showing: only [Store.Open] can tell whether it will succeed, and one
// that runs in the very instant of this call may fail with [ErrInUse].
func (s *Store) InUse(id uuid.UUID) bool { return disk.IsLocked(s.lockPath(id)) }

// open takes over lock, and closes it if it fails. An account in the trash has none.
func (s *Store) open(path string, id uuid.UUID, lock *disk.Lock) (*Account, error) {
	writer, records, err := journal.Open(s.fs, path, isCheckpoint)
	if err != nil {
		_ = lock.Close()
		return nil, s.orInUse(id, orNotFound(id, err))
	}
	s.openAccounts.Add(1)
	a := &Account{store: s, id: id, lock: lock, journal: writer, setAside: writer.SetAside()}
	if a.state, err = replay(path, records); err != nil {
		_ = a.Close()
		return nil, err
	}
	return a, nil
}

// memoryForEach returns how many bytes of its journal an open account may remember.
func (s *Store) memoryForEach() int {
	return int(min(rememberedBytes, rememberedByAll/s.openAccounts.Load()))
}

// Records yields an account's whole past, oldest first and without secrets,
// even while the account is open. It checks each record against the one before.
// An error is the last thing it yields. Seq has gaps where the journal has
// checkpoints, which only repeat what came before.
func (s *Store) Records(id uuid.UUID) iter.Seq2[Record, error] {
	return s.decoded(id, journal.Forward(s.fs, s.journalPath(id)))
}

// decoded yields what a caller may see of an account's lines.
func (s *Store) decoded(id uuid.UUID, lines iter.Seq2[journal.Record, error]) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		chain := chain{path: s.journalPath(id)}
		for r, err := range lines {
			if err == nil {
				err = chain.follow(r)
			}
			if err != nil {
				yield(Record{}, orNotFound(id, err))
				return
			}
			chain.last.Secret = ""
			if !chain.last.Kind.isCheckpoint() && !yield(chain.last.Record, nil) {
				return
			}
		}
	}
}

func (s *Store) timestamp() time.Time { return s.now().UTC().Truncate(time.Second) }

func orNotFound(id uuid.UUID, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fault.Input("%w has the ID %s", ErrNotFound, id).WithHint(listHint)
	}
	return err
}
