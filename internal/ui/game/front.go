package game

import (
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Front is the player's end of the game: the full screen, or plain lines.
type Front interface {
	prompt.Prompter
	// Medium says how the player reads and answers.
	Medium() Medium
	// Ask puts the loop's own question, and waits for the answer or for its Wake.
	Ask(*Question) (Input, error)
	// Say passes on lines, of which a front uses the form that suits it.
	Say(Occasion, ...words.Line)
	// Show sets the table that is to be drawn from now on.
	Show(Scene)
	// Deal plays out a move, a card at a time.
	Deal(Deal) error
	// Withdrawn says that a shared table no longer asks the last question.
	// OutOfTime is true if it was the player's turn, and the clock took it.
	Withdrawn(outOfTime bool) error
	// HidCards reports whether, since it was last asked, a card that was dealt face up found no room.
	HidCards() bool
	// Replay goes through a past round.
	Replay(past PastRound) error
	// Train hands the player over to the trainer, and returns when they are done.
	Train(Lesson) error
}

// Medium is how a player reads and answers.
type Medium uint8

// The media.
const (
	// Screen is menus on a full screen, answered by keys.
	Screen Medium = iota
	// Terminal is lines, which a person types.
	Terminal
	// Pipe is lines from a script, which cannot be asked anything that it does not expect.
	Pipe
)

// Occasion is why something is said, which tells a screen how long to keep it.
type Occasion uint8

// The occasions.
const (
	// Remark adds to what has been said since the last move.
	Remark Occasion = iota
	// Reply answers a command, in place of what was said before.
	Reply
	// Refusal says why an input did nothing, and lasts until the next.
	Refusal
	// Review is the coach's word on the last round, and takes the place of the one before.
	Review
	// News comes from a shared table, and gives way to newer news.
	News
	// Warning is for the author of a script, apart from the game's own output.
	Warning
	// Farewell sums up a sitting, and outlasts the game.
	Farewell
)

// Question is what the loop asks between one input and the next. The list is
// for a screen. Plain lines use only its Lines and Wake.
type Question struct {
	prompt.List
	// Hint is the one of Lines that is the coach's hint, if any.
	Hint words.Line
	// Idle says that no line may be read now: a script's next line waits for the player's turn.
	Idle bool

	// actions holds what each of the list's items does.
	actions []func() error
}

// Input is the answer to a [Question]: a choice on the screen, or else a line.
type Input struct {
	prompt.Choice
	Line string
}

// Scene is the table at one moment. The zero Scene has nobody at it.
type Scene struct {
	table.View
	// Changed says that the rules are not those that the table's name stands for.
	Changed bool
	// Count is nil unless the count is to be shown.
	Count *Count
	// Tray is zero unless the player may bet.
	Tray Tray
	// Circles is zero while cards are dealt.
	Circles Circles
	// Decisions counts those of this sitting's finished rounds that the coach has priced.
	Decisions Decisions
	// Standing is nil unless the table is on chips of its own. It moves only once the cards are down.
	Standing *Standing
	// Poster, if not nil, is drawn in place of the table.
	Poster *Poster
}

// Tray is the chips that a bet is chosen from.
type Tray struct {
	// Chips rise from the table's minimum. Those above Most cannot be bet now.
	Chips []money.Cents
	Most  money.Cents
	// Bet is the one that is offered.
	Bet money.Cents
}

// Circles are the player's spots between rounds.
type Circles struct {
	// Stakes has the bet that is offered on each spot, or 0.
	Stakes []money.Cents
	// Only is the spot, from 1, that the chips go on. At 0 they go on all.
	Only int
	// Shown says that they take the place of the last round's cards.
	Shown bool
}

// Decisions is how many moves were made, and how many of them the coach would have made.
type Decisions struct{ Made, Right int }

// Count is the count of the shoe, as it is written.
type Count struct {
	Running string
	// True is empty in a system that has no true count.
	True string
}

// Deal is what one move caused. It has been saved.
type Deal struct {
	// Before is the table before the first beat.
	Before Scene
	Beats  []Beat
	// Fresh says that what was said before no longer matters.
	Fresh bool
	// Over says that the round ends with these beats.
	Over bool
}

// Beat is one event of a [Deal].
type Beat struct {
	Event blackjack.Event
	// Pause is how long the table rests before the event.
	Pause time.Duration
	Line  words.Line
	// After is the table once the event has happened.
	After Scene
}

// Lesson says who is to be trained, and for which rules.
type Lesson struct {
	Pupil uuid.UUID
	Rules blackjack.Rules
	// Counter is how the count is kept at the pupil's table.
	Counter strategy.Counter
	// Drill is what was typed after the command, if anything.
	Drill string
	// SitExam plays the course's final test, while the pupil's own table waits.
	SitExam func(*train.Exam) error
}
