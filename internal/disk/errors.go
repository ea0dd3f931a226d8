package disk

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"syscall"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// WriteError words a failure to write path, with what to do about it. It
// returns nil for nil.
func WriteError(path string, err error) error {
	if err == nil {
		return nil
	}
	return fault.New("cannot write %s: %w", text.Safe(path), translated(cause(err))).WithHint("%s", writeHint(err))
}

// ReadError is [WriteError] for a failure to read.
func ReadError(path string, err error) error {
	if err == nil {
		return nil
	}
	failure := fault.New("cannot read %s: %w", text.Safe(path), translated(cause(err)))
	switch {
	case errors.Is(err, ErrInUse):
		return failure.WithHint(inUseHint)
	case errors.Is(err, fs.ErrPermission):
		return failure.WithHint("give yourself permission to read it and its folder")
	case errors.Is(err, syscall.ENOTDIR):
		return failure.WithHint(notFolderHint)
	case errors.Is(err, fs.ErrNotExist):
		return failure.WithHint("check the path")
	case errors.Is(err, errNotFile):
		return failure.WithHint("move it out of the way")
	}
	return failure.WithHint("check the disk, then try again")
}

const (
	notFolderHint = "part of that path is a file, where a folder is needed: choose another folder with --data"
	inUseHint     = "close that program, which may be an editor, a sync tool or a virus scanner, then try again"
)

func writeHint(err error) lang.Phrase {
	switch {
	case isFull(err):
		return "free some space on that disk, then start again"
	case errors.Is(err, ErrLocked):
		return "stop the other copy of twentyone that uses this folder, then start again"
	case errors.Is(err, ErrInUse):
		return inUseHint
	case mayPass(err):
		return "close any program that has it or a file in it open, or make it and its folder writable"
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return "make it and its folder writable, or choose another folder with --data"
	case errors.Is(err, syscall.ENOTDIR):
		return notFolderHint
	case errors.Is(err, fs.ErrNotExist):
		return "check the path, or choose another folder with --data"
	}
	return "check the disk, then start again: play goes on from what was saved"
}

func isFull(err error) bool {
	const windowsHandleDiskFull, windowsDiskFull = syscall.Errno(39), syscall.Errno(112)
	if runtime.GOOS == "windows" {
		return errors.Is(err, windowsHandleDiskFull) || errors.Is(err, windowsDiskFull)
	}
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT)
}

// cause drops the path that package os puts in its errors, which would be
// said twice or be that of a temporary file.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
