package client

import (
	"net/http"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// answer is a bet or a move on its way to the server.
type answer struct {
	wire.Answer
	// opensShoe is the commitment of the shoe whose first round this bets on, if it does.
	opensShoe string
}

// outcome is what came of an answer.
type outcome struct {
	answer
	// version is the first that shows the question as answered.
	version int64
	// played is set if the answer was certainly played, as it was sent.
	played bool
	err    error
}

// try sends the answer once. It is safe to repeat, because the server plays each
// turn once. So a repeat that comes too late is no error: the first may have been played.
func (a answer) try(l *link, repeat bool) outcome {
	after, err := call[wire.View](l.ctx, l.client, http.MethodPost, l.path("/actions"), &a.Answer)
	if refusalIn(err).reply.Code != wire.StaleTurn {
		return outcome{answer: a, version: after.Version, played: err == nil, err: err}
	}
	version, err := l.version()
	if err == nil && !repeat {
		err = fault.Input("that came too late: the table had moved on")
	}
	return outcome{answer: a, version: version, err: err}
}

// retry repeats an answer until its outcome is final, and posts that to the seat.
func (o outcome) retry(l *link) {
	for failures := 0; temporary(o.err) && l.sleep(backOff(failures)); failures++ {
		o = o.try(l, true)
	}
	l.post(message{outcome: &o})
}
