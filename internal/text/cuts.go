package text

import (
	"strings"
	"sync/atomic"
)

var cutWatcher atomic.Pointer[func(whole string)]

// WatchCuts hands see each text of which [Clip] or [Truncate] loses more than blanks, until
// stop is called. A cut may leave no mark on the screen, so this is how a test finds it.
func WatchCuts(see func(whole string)) (stop func()) {
	cutWatcher.Store(&see)
	return func() { cutWatcher.Store(nil) }
}

func noteCut(s string, width int) {
	see := cutWatcher.Load()
	if see == nil {
		return
	}
	if whole := strings.TrimRight(Plain(s), " "); Width(whole) > max(width, 0) {
		(*see)(whole)
	}
}
