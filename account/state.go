package account

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/journal"
)

// The attributes that this version reads. Checkpoints repeat any others too.
const (
	nameAttribute     = "name"
	passwordAttribute = "password" // a hash, or empty once it is removed
	numberAttribute   = "number"
	secretAttribute   = "secret"
	tableAttribute    = "table" // once for each table: its last key, a space and its stake
)

// mark is where a table stands after its newest posting.
type mark struct {
	key    Key
	staked Cents
}

// state is what an account's records add up to.
type state struct {
	balance         Cents
	attributes      map[string]string
	marks           map[string]mark // by table
	round           []Record        // the local table's open round
	sinceCheckpoint int
	// idOf is the password's hash that passwordID was last worked out for.
	idOf, passwordID string
}

func blankState() state { return state{attributes: map[string]string{}, marks: map[string]mark{}} }

// replay adds up records that start with a checkpoint or the account's creation.
func replay(path string, records []journal.Record) (state, error) {
	s := blankState()
	chain := chain{path: path}
	for _, r := range records {
		if err := chain.follow(r); err != nil {
			return s, err
		}
		if !s.apply(chain.last) {
			return s, journal.Damage(path, r.Seq, "an attribute is missing or malformed")
		}
	}
	return s, nil
}

// apply adds a record, and reports whether its attributes are well formed.
func (s *state) apply(e entry) bool {
	s.balance = e.Balance
	s.sinceCheckpoint++
	if e.Kind == kindCheckpoint {
		s.sinceCheckpoint = 0
	}
	if e.Kind == KindPlay {
		s.play(e.Record)
	}
	for f := (fields{rest: e.attributes}); f.rest != ""; {
		if !s.set(f.next()) {
			return false
		}
	}
	return s.attributes[nameAttribute] != ""
}

func (s *state) play(r Record) {
	previous := s.marks[r.Key.Table]
	s.marks[r.Key.Table] = mark{r.Key, r.Staked}
	if r.Key.Table != "" {
		return
	}
	if r.Secret != "" {
		s.attributes[secretAttribute] = r.Secret
	}
	if r.Staked == 0 || r.Key.Round != previous.key.Round {
		s.round = s.round[:0]
	}
	if r.Staked > 0 {
		s.round = append(s.round, r)
	}
}

func (s *state) set(attribute string) bool {
	name, value, ok := strings.Cut(attribute, "=")
	if name != tableAttribute {
		s.attributes[name] = value
		return ok
	}
	f := fields{rest: strings.Replace(value, " ", "\t", 1)}
	m := mark{f.key(), f.cents()}
	s.marks[m.key.Table] = m
	return !f.bad && m.staked >= 0 && m.staked <= maxBalance
}

// lasting is the attributes of a checkpoint.
func (s *state) lasting() string {
	var all []string
	for name, value := range s.attributes {
		all = append(all, name+"="+value)
	}
	for m := range maps.Values(s.marks) {
		all = append(all, tableAttribute+"="+encodeKey(m.key)+" "+m.staked.Decimal())
	}
	slices.Sort(all)
	return strings.Join(all, "\t")
}

func (s *state) name() string { return s.attributes[nameAttribute] }

func (s *state) info(id uuid.UUID) Info {
	if hash := s.attributes[passwordAttribute]; hash != s.idOf {
		s.idOf, s.passwordID = hash, passwordID(hash)
	}
	info := Info{ID: id, Name: s.name(), Balance: s.balance, PasswordID: s.passwordID}
	info.Number, _ = strconv.Atoi(s.attributes[numberAttribute]) // 0 if there is none
	for _, m := range s.marks {
		info.Staked += m.staked
	}
	return info
}

// chain decodes a journal's records in order, and checks that each follows
// from the one before.
type chain struct {
	path string
	last entry
}

func (c *chain) follow(r journal.Record) error {
	e := &c.last
	before, midway := e.Balance, e.Seq == 0 && r.Seq > 1
	reason := ""
	switch {
	case !e.decode(r):
		reason = "a field is malformed"
	case !e.Kind.known():
		reason = fmt.Sprintf("this version knows no record of kind %.20q", e.Kind)
	case (e.Kind == KindCreate) != (r.Seq == 1):
		reason = "the first record, and no other, must create the account"
	case !midway && before+e.Change != e.Balance:
		reason = fmt.Sprintf("a balance of %s and a change of %s do not make %s", before, e.Change, e.Balance)
	default:
		return nil
	}
	return journal.Damage(c.path, r.Seq, reason)
}

func (k Kind) known() bool {
	return k == KindPlay || k == KindCreate || k == KindDeposit || k == KindWithdraw || k == KindRepair ||
		k == KindRename || k == KindPassword || k == kindCheckpoint
}
