package text

import (
	"time"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Duration says a time in minutes if it is a whole number of them, and otherwise in seconds.
func Duration(d time.Duration) string {
	switch {
	case d >= time.Minute && d%time.Minute == 0:
		return Count(d/time.Minute, "minute")
	case d%time.Second == 0:
		return Count(d/time.Second, "second")
	}
	return lang.Sprintf("%g seconds", d.Seconds())
}
