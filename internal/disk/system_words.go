package disk

import (
	"errors"
	"io/fs"
	"syscall"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

// translated rewords the system's commonest failures, which Go words only in English.
// In English the system's own words stay.
func translated(err error) error {
	if _, ofSystem := errors.AsType[syscall.Errno](err); !ofSystem || lang.Current() == lang.English {
		return err
	}
	switch {
	case isFull(err):
		return rewordedError{err, "no space left on the disk"}
	case errors.Is(err, fs.ErrPermission):
		return rewordedError{err, "permission denied"}
	case errors.Is(err, fs.ErrNotExist):
		return rewordedError{err, "no such file or folder"}
	case errors.Is(err, syscall.ENOTDIR):
		return rewordedError{err, "not a folder"}
	case errors.Is(err, syscall.EISDIR):
		return rewordedError{err, "it is a folder"}
	case errors.Is(err, syscall.EROFS):
		return rewordedError{err, "the disk is read-only"}
	case errors.Is(err, syscall.EIO):
		return rewordedError{err, "input/output error"}
	}
	return err
}

// A rewordedError is its cause to [errors.Is], and a phrase to a reader.
type rewordedError struct {
	cause  error
	phrase lang.Phrase
}

func (e rewordedError) Error() string { return e.phrase.String() }

func (e rewordedError) Unwrap() error { return e.cause }
