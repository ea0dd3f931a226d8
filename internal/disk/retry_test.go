package disk

import (
	"errors"
	"io/fs"
	"testing"
	"testing/synctest"
	"time"
)

func TestRetryWaitsOutOnlyWhatMayPass(t *testing.T) {
	busy := errors.New("busy")
	const slack = 100 * time.Millisecond
	for name, c := range map[string]struct {
		busyFor    time.Duration
		then, want error
		takes      time.Duration
	}{
		"free":             {},
		"missing":          {then: fs.ErrNotExist, want: fs.ErrNotExist},
		"busy, then free":  {busyFor: time.Second, takes: time.Second},
		"busy, then gone":  {busyFor: time.Second, then: fs.ErrNotExist, want: fs.ErrNotExist, takes: time.Second},
		"busy for an hour": {busyFor: time.Hour, want: busy, takes: 2 * time.Second},
	} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			err := retry(func() error {
				if time.Since(start) < c.busyFor {
					return busy
				}
				return c.then
			}, func(err error) bool { return errors.Is(err, busy) })
			took := time.Since(start) // The clock is synctest's.
			if !errors.Is(err, c.want) || took < c.takes || took > min(c.takes+slack, 2*c.takes) {
				t.Errorf("%s: got %v after %v, want %v after %v", name, err, took, c.want, c.takes)
			}
		})
	}
}
