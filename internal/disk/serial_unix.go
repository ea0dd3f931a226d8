//go:build unix

package disk

import (
	"io/fs"
	"syscall"
)

// Serial returns a number that changes when another file is renamed over this one,
// and that can be stored. It is 0 where the system has none.
func Serial(info fs.FileInfo) uint64 {
	if stat, ok := info.Sys().(*syscall.Stat_t); ok {
		return stat.Ino
	}
	return 0
}
