package disk

import (
	"io/fs"
	"os"
	"time"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

// ErrInUse means that Windows kept refusing a file because it is open elsewhere.
var ErrInUse = lang.NewError("another program has it open")

// patience is how long a refusal is waited out. The go command waits as long.
const patience = 2 * time.Second

// OpenFile is [os.OpenFile], but waits for a file that is in use for a moment.
func OpenFile(path string, flag int, mode fs.FileMode) (file *os.File, err error) {
	err = whenFree(func() (err error) {
		file, err = os.OpenFile(path, flag, mode)
		return err
	}, path)
	return file, err
}

// ReadFile is [os.ReadFile], but waits for a file that is in use for a moment.
func ReadFile(path string) (content []byte, err error) {
	err = whenFree(func() (err error) {
		content, err = os.ReadFile(path)
		return err
	}, path)
	return content, err
}

// RemoveAll is [os.RemoveAll], but waits for files that are in use for a moment.
func RemoveAll(path string) error {
	return whenFree(func() error { return os.RemoveAll(path) }, path)
}

// whenFree carries out an operation on paths. Windows refuses one while a virus scanner,
// a sync tool or any other reader has the file open, which seldom lasts.
func whenFree(operation func() error, paths ...string) error {
	err := retry(operation, mayPass)
	for _, path := range paths {
		if isInUse(path, err) {
			return &fs.PathError{Op: "use", Path: path, Err: ErrInUse}
		}
	}
	return err
}

// retry repeats an operation, with growing pauses, until its error is not one that may
// pass or patience runs out. It returns the last error.
func retry(operation func() error, mayPass func(error) bool) error {
	const longestPause = 100 * time.Millisecond
	err := operation()
	var waited time.Duration
	for pause := time.Millisecond; err != nil && mayPass(err) && waited < patience; pause = min(2*pause, longestPause) {
		time.Sleep(pause)
		waited += pause
		err = operation()
	}
	return err
}
