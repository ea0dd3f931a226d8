package account

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// The attributes that this version reads. Checkpoints repeat any others too.
const (
	nameAttribute   = "name"
	numberAttribute = "number"
	secretAttribute = "secret"
	// The password is a hash, or empty once it is removed.
	passwordAttribute = "password"
	// The request is the hash of a deposit's key.
	requestAttribute = "request"
	// There is one of these for each table: its last key, a space and its stake.
	tableAttribute = "table"
	// A checkpoint of format 2 has one of these for each record of the open local round.
	openAttribute = "open"
)

// A tableState is where a table stands after its newest posting.
type tableState struct {
	key    Key
	staked Cents
}

// state is what an account's records add up to.
type state struct {
	balance    Cents
	attributes map[string]string
	// tables is by name, and the local table's is "".
	tables map[string]tableState
	// round is the records of the local table's open round.
	round           []Record
	sinceCheckpoint int
	// format is the newest that any record so far belongs to.
	format format
	// passwordID was last worked out for the hash passwordHash.
	passwordHash, passwordID string
}

func blankState() state {
	return state{attributes: map[string]string{}, tables: map[string]tableState{}}
}

// replay adds up records that start with a checkpoint or the account's creation.
func replay(path string, records []journal.Record) (state, error) {
	s := blankState()
	chain := chain{path: path}
	for _, r := range records {
		if err := chain.follow(r); err != nil {
			return s, err
		}
		if !s.apply(chain.last) {
			return s, journal.Damage(path, r.Seq, lang.Text("an attribute is missing or malformed"))
		}
	}
	return s, nil
}

// apply adds a record, and reports whether its attributes are well formed.
func (s *state) apply(e entry) bool {
	s.balance = e.Balance
	s.sinceCheckpoint++
	s.format = max(s.format, e.Kind.format())
	if e.Kind.isCheckpoint() {
		s.sinceCheckpoint = 0
		s.round = nil // Opening reads no further back, so only what it repeats is left.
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
	previous := s.tables[r.Key.Table]
	s.tables[r.Key.Table] = tableState{r.Key, r.Staked}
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
	switch name {
	case tableAttribute:
		table, ok := decodeTable(value)
		s.tables[table.key.Table] = table
		return ok
	case openAttribute:
		step, ok := decodeOpenStep(value)
		s.round = append(s.round, step)
		return ok
	}
	s.attributes[name] = value
	return ok
}

// checkpoint returns the attributes of a checkpoint that would restore s, but
// for its open round.
func (s *state) checkpoint() string {
	var all []string
	for name, value := range s.attributes {
		all = append(all, name+"="+value)
	}
	for m := range maps.Values(s.tables) {
		all = append(all, encodeTable(m))
	}
	slices.Sort(all)
	return strings.Join(all, "\t")
}

// openSteps returns the attributes that repeat the open round, each after a tab.
func (s *state) openSteps() string {
	var all strings.Builder
	for _, r := range s.round {
		all.WriteString("\t" + encodeOpenStep(r))
	}
	return all.String()
}

// checkpointKind returns the kind of checkpoint that s needs. Format 1 has no
// place for an open round.
func (s *state) checkpointKind() Kind {
	if s.format >= format2 || len(s.round) > 0 {
		return kindCheckpoint2
	}
	return kindCheckpoint
}

func (s *state) checkpointIsDue() bool {
	if len(s.round) > 0 {
		return s.sinceCheckpoint >= len(s.round)+checkpointInRoundEvery
	}
	return s.sinceCheckpoint >= checkpointEvery
}

func (s *state) name() string { return s.attributes[nameAttribute] }

func (s *state) info(id uuid.UUID) Info {
	if hash := s.attributes[passwordAttribute]; hash != s.passwordHash {
		s.passwordHash = hash
		s.passwordID = passwordID(hash)
	}
	info := Info{ID: id, Name: s.name(), Balance: s.balance, PasswordID: s.passwordID}
	info.Number, _ = strconv.Atoi(s.attributes[numberAttribute]) // It is 0 if there is none.
	for _, m := range s.tables {
		info.Staked += m.staked
	}
	return info
}
