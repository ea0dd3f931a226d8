package screen

import (
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

const (
	frameTime = 35 * time.Millisecond
	// A card moves for half of the pause that it is given, up to longestMove.
	longestMove = 8 * frameTime
	countUpTime = 14 * frameTime
)

// span is a stretch of time. The zero span is over.
type span struct {
	start  time.Time
	length time.Duration
}

// progress says how much of the span has passed by the end of the frame that is drawn now.
func (s span) progress(now time.Time) (share float64, running bool) {
	if s.length == 0 || now.Sub(s.start) >= s.length-frameTime/2 {
		return 1, false
	}
	return float64(now.Sub(s.start)+frameTime) / float64(s.length+frameTime), true
}

// motions are what moves on the screen. They only trail the scene, and hold up no key.
type motions struct {
	card     felt.Motion
	cardSpan span
	// before is the scene without the card that moves.
	before game.Scene

	// The balance counts up from the one that was drawn last.
	drawnBalance, countFrom money.Cents
	countSpan               span
}

// deal starts the motion of a beat, if it has one. Before is the scene until then.
func (m *motions) deal(now time.Time, before game.Scene, beat game.Beat) {
	e := beat.Event
	switch e.Kind {
	case blackjack.EventCard, blackjack.EventHoleCard:
		m.card = felt.Motion{Kind: felt.Slide, Seat: e.Seat, Hand: e.Hand}
	case blackjack.EventReveal:
		m.card = felt.Motion{Kind: felt.Turn}
	default:
		return
	}
	m.before = before
	if e.Seat != blackjack.Dealer {
		// The turn has come to the hand already.
		m.before.Round.Seat, m.before.Round.Hand, m.before.Round.Phase = e.Seat, e.Hand, e.Phase
	}
	m.cardSpan = span{now, min(beat.Pause/2, longestMove)}
	if e.Kind == blackjack.EventReveal {
		m.cardSpan.length = min(beat.Pause/4, longestMove)
	}
}

func (m *motions) countUp(now time.Time) {
	m.countFrom = m.drawnBalance
	m.countSpan = span{now, countUpTime}
}

func (m *motions) stop() { m.cardSpan, m.countSpan = span{}, span{} }

// at returns the scene as it is to be drawn now, and asks for the next frame while anything moves.
func (m *motions) at(f *term.Frame, now time.Time, scene game.Scene) (game.Scene, felt.Motion) {
	var motion felt.Motion
	if share, running := m.cardSpan.progress(now); running {
		scene.Round, scene.Shoe, scene.Count = m.before.Round, m.before.Shoe, m.before.Count
		motion = m.card
		motion.Progress = share
		f.RedrawIn(frameTime)
	}
	if share, running := m.countSpan.progress(now); running && scene.Balance > m.countFrom {
		// This is only what the eye sees on the way. No sum uses it.
		gain := money.Cents(float64(scene.Balance-m.countFrom) * share)
		scene.Balance = m.countFrom + gain - gain%blackjack.BetStep
		f.RedrawIn(frameTime)
	}
	m.drawnBalance = scene.Balance
	return scene, motion
}
