//go:build !unix

package disk

import "io/fs"

// Serial is 0, as this system's [fs.FileInfo] has no number for a file.
func Serial(fs.FileInfo) uint64 { return 0 }
