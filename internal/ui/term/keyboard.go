package term

import (
	"bytes"
	"io"
	"os"
	"time"

	"github.com/jonboulle/clockwork"
)

// keyboard reads keys as they come, asked for or not, so that each has the time
// at which it was really pressed.
type keyboard struct {
	clock clockwork.Clock
	// presses is closed at the end of input.
	presses chan press
	// peeked was taken from presses, and is not yet used.
	peeked *press

	// cancel calls off the read in progress, and reports whether that is sure to end.
	cancel func() bool
	// stop is closed to stop the reading, and stopped once nothing is reading.
	stop, stopped chan struct{}
}

type chunk struct {
	data []byte
	at   time.Time
}

func openKeyboard(in *os.File, clock clockwork.Clock) (*keyboard, error) {
	reader, cancel, err := cancelable(in)
	if err != nil {
		return nil, err
	}
	k := &keyboard{
		clock:   clock,
		presses: make(chan press, 256),
		cancel:  cancel,
		stop:    make(chan struct{}),
		stopped: make(chan struct{}),
	}
	chunks := make(chan chunk)
	go k.read(reader, chunks)
	go k.decode(chunks)
	return k, nil
}

func (k *keyboard) close() {
	ending := k.cancel()
	close(k.stop)
	if ending {
		<-k.stopped
	}
}

func (k *keyboard) read(r io.ReadCloser, chunks chan<- chunk) {
	buffer := make([]byte, 4096)
	for {
		n, err := r.Read(buffer)
		if err != nil {
			break
		}
		select {
		case chunks <- chunk{bytes.Clone(buffer[:n]), k.clock.Now()}:
		case <-k.stop:
		}
	}
	close(chunks)
	<-k.stop // Cancelling needs the reader to be open.
	_ = r.Close()
	close(k.stopped)
}

func (k *keyboard) decode(chunks <-chan chunk) {
	defer close(k.presses)
	var d decoder
	for {
		var presses []press
		select {
		case c, open := <-chunks:
			if !open {
				return
			}
			presses = d.feed(c.data, c.at)
		case <-after(d.timeout()):
			presses = d.expire()
		}
		for _, p := range presses {
			select {
			case k.presses <- p:
			case <-k.stop:
				return
			}
		}
	}
}

// peek returns the next press without using it up, if it has come by deadline.
func (k *keyboard) peek(deadline time.Time) (p press, ok bool) {
	var late <-chan time.Time
	if len(k.presses) == 0 {
		late = k.clock.After(k.clock.Until(deadline))
	}
	select {
	case p, ok = <-k.presses:
	case <-late:
	}
	if ok {
		k.peeked = &p
	}
	return p, ok
}

// after is time.After, except that 0 means never.
func after(d time.Duration) <-chan time.Time {
	if d <= 0 {
		return nil
	}
	return time.After(d)
}
