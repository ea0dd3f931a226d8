//go:build !unix || aix || solaris

package disk

// Claim does nothing here. Windows does not let an open lock file be removed or
// swapped, and its locks would keep readers out.
func Claim(File) error { return nil }

// HasName reports whether an open file is known to be in some folder still.
func HasName(File) bool { return false }
