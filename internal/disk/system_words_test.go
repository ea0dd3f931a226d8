package disk_test

import (
	"errors"
	"io/fs"
	"syscall"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
	"github.com/twentyone-cli/twentyone/internal/disk"
)

func TestASystemsFailureIsTranslatedAndStaysItself(t *testing.T) {
	denied := &fs.PathError{Op: "open", Path: "a.tmp", Err: syscall.EACCES}
	if got, want := disk.WriteError("a", denied).Error(), "cannot write a: "+syscall.EACCES.Error(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	langtest.Italian(t)
	err := disk.WriteError("a", denied)
	if want := "impossibile scrivere a: permesso negato"; err.Error() != want || !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %q, want %q, which is fs.ErrPermission", err, want)
	}
}
