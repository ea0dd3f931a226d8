package disk

import (
	"errors"

	"golang.org/x/sys/windows"
)

// mayPass reports whether err is one that Windows gives for a file that is open elsewhere.
// It denies access to a rename over such a file, and to the move of a folder that holds one.
func mayPass(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
}

// isInUse reports whether err came of a file that is open elsewhere. Denied access may
// as well be a matter of permissions, so then it asks to have path to itself.
func isInUse(path string, err error) bool {
	if errors.Is(err, windows.ERROR_ACCESS_DENIED) {
		err = openUnshared(path)
	}
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION)
}

func openUnshared(path string) error {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	handle, err := windows.CreateFile(name, windows.GENERIC_READ, 0, nil, windows.OPEN_EXISTING, 0, 0)
	if err != nil {
		return err
	}
	return windows.CloseHandle(handle)
}
