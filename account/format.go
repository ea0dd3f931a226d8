package account

import (
	"strconv"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// entry is a record as its journal has it. Its fields, apart by tabs, are
//
//	time, kind, change, balance, staked
//
// and then key, note and secret for play, or any attributes for other kinds.
type entry struct {
	Record
	attributes string // Each is "name=value", with tabs between them.
}

func (e *entry) encode() string {
	change := e.Change.Decimal()
	if e.Change > 0 {
		change = "+" + change
	}
	fields := []string{e.Time.Format(time.RFC3339), string(e.Kind), change, e.Balance.Decimal(), e.Staked.Decimal()}
	if e.Kind == KindPlay {
		fields = append(fields, encodeKey(e.Key), e.Note, e.Secret)
	} else if e.attributes != "" {
		fields = append(fields, e.attributes)
	}
	return strings.Join(fields, "\t")
}

// encodeKey writes "12.3" for local play, and "main/12.3" for another table.
func encodeKey(k Key) string {
	position := strconv.Itoa(k.Round) + "." + strconv.Itoa(k.Step)
	if k.Table == "" {
		return position
	}
	return k.Table + "/" + position
}

// encodeTable writes the attribute that says where a table stands.
func encodeTable(t tableState) string {
	return tableAttribute + "=" + encodeKey(t.key) + " " + t.staked.Decimal()
}

// decodeTable reads the value of that attribute, and reports whether it is well formed.
func decodeTable(value string) (tableState, bool) {
	f := fields{rest: strings.Replace(value, " ", "\t", 1)}
	t := tableState{f.key(), f.cents()}
	return t, !f.bad && t.staked >= 0 && t.staked <= maxBalance
}

// encodeOpenStep writes the attribute that repeats a record of the open round.
func encodeOpenStep(r Record) string {
	e := entry{Record: r}
	return openAttribute + "=" + strconv.Itoa(r.Seq) + " " + strconv.Quote(e.encode())
}

// decodeOpenStep reads the value of that attribute, and reports whether it is well formed.
func decodeOpenStep(value string) (Record, bool) {
	number, quoted, _ := strings.Cut(value, " ")
	seq, seqErr := strconv.Atoi(number)
	text, textErr := strconv.Unquote(quoted)
	var e entry
	ok := seqErr == nil && textErr == nil && e.decode(journal.Record{Seq: seq, Text: text})
	return e.Record, ok && e.Kind == KindPlay && e.Key.Table == ""
}

// isCheckpoint reports whether a record's text is a checkpoint's.
func isCheckpoint(text string) bool {
	f := fields{rest: text}
	f.next()
	return Kind(f.next()).isCheckpoint()
}

// decode fills e from a record, and reports whether it is well formed. It
// allocates nothing: statistics pass every record through it.
func (e *entry) decode(r journal.Record) bool {
	f := fields{rest: r.Text}
	*e = entry{}
	e.Seq = r.Seq
	f.bad = e.Time.UnmarshalText([]byte(f.next())) != nil
	e.Kind = Kind(f.next())
	e.Change = f.cents()
	e.Balance = f.cents()
	e.Staked = f.cents()
	if e.Kind == KindPlay {
		e.Key = f.key()
		e.Note = f.next()
		e.Secret = f.next()
	} else {
		e.attributes = f.rest
	}
	if e.Kind == KindReturn {
		closed, ok := decodeTable(strings.TrimPrefix(f.next(), tableAttribute+"="))
		e.Key = closed.key
		f.bad = f.bad || !ok || e.Key.Table == ""
	}
	return !f.bad && e.Balance >= 0 && e.Staked >= 0 && e.Staked <= maxBalance
}

// fields reads text a field at a time, and remembers if any was malformed.
type fields struct {
	rest string
	bad  bool
}

func (f *fields) next() string {
	field := f.rest
	if i := strings.IndexByte(field, '\t'); i >= 0 {
		f.rest = field[i+1:]
		return field[:i]
	}
	f.rest = ""
	return field
}

func (f *fields) cents() Cents {
	cents, err := money.ParseDecimal(f.next())
	if err != nil || cents < -balanceCeiling || cents > balanceCeiling {
		f.bad = true
		return 0
	}
	return cents
}

func (f *fields) key() Key {
	table, position, named := strings.Cut(f.next(), "/")
	if !named {
		table, position = "", table
	}
	round, step, _ := strings.Cut(position, ".")
	return Key{Table: table, Round: int(f.number(round, maxCount)), Step: int(f.number(step, maxCount))}
}

func (f *fields) number(digits string, most int64) (n int64) {
	f.bad = f.bad || digits == ""
	for i := range len(digits) {
		digit := digits[i] - '0'
		n = n*10 + int64(digit)
		if digit > 9 || n > most {
			f.bad = true
			return 0
		}
	}
	return n
}

// decodeAlone decodes a record, and reports whether it makes sense on its own.
func (e *entry) decodeAlone(r journal.Record) bool {
	if !e.decode(r) || strings.Contains(r.Text, "\r") || e.Kind.isCheckpoint() && e.Change != 0 {
		return false
	}
	if e.Kind == KindPlay {
		return e.Key.Round > 0
	}
	s := blankState()
	if e.Kind != KindCreate && !e.Kind.isCheckpoint() {
		s.attributes[nameAttribute] = "known"
	}
	return s.apply(*e)
}

// ownState returns the state that a record's own attributes give.
func (e *entry) ownState() state {
	s := blankState()
	s.apply(*e)
	return s
}
