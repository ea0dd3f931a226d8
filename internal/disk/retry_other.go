//go:build !windows

package disk

// mayPass is false, as a file that is open can be read, renamed and removed here.
func mayPass(error) bool { return false }

func isInUse(string, error) bool { return false }
