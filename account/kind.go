package account

// Kind says what a record does. Later versions may add kinds.
type Kind string

// The kinds of record.
const (
	KindCreate   Kind = "create" // opens the account with its first deposit
	KindDeposit  Kind = "deposit"
	KindWithdraw Kind = "withdraw"
	KindPlay     Kind = "play"   // a game's [Posting]
	KindRepair   Kind = "repair" // stands for records that were lost, with their net change
	KindRename   Kind = "rename"
	KindPassword Kind = "password" // sets or removes it
	KindReturn   Kind = "return"   // gives back a stake whose round no longer exists

	kindCheckpoint Kind = "checkpoint"
	// kindCheckpoint2 is named for the error of a version that does not know it.
	kindCheckpoint2 Kind = "format-2"
)

// A format is a version of a journal's records. A journal is in format 1 until it
// needs a kind of record, or a game's note, from a later one. From then on its checkpoints
// are of that format's own kind, so an older version meets a kind that it does not know
// however little it reads, and refuses the account.
type format int

const (
	unknownFormat format = iota
	format1
	format2
)

// format returns the format that brought a kind in. To add a kind, list it here.
// Whatever follows its amounts must be attributes, because a repair by a version
// that reads format 1 would drop anything else as damage.
func (k Kind) format() format {
	switch k {
	case KindPlay, KindCreate, KindDeposit, KindWithdraw, KindRepair, KindRename, KindPassword, kindCheckpoint:
		return format1
	case KindReturn, kindCheckpoint2:
		return format2
	}
	return unknownFormat
}

func (k Kind) known() bool { return k.format() != unknownFormat }

func (k Kind) isCheckpoint() bool { return k == kindCheckpoint || k == kindCheckpoint2 }
