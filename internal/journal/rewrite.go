package journal

import (
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"os"

	"github.com/twentyone-cli/twentyone/internal/disk"
)

// Rewrite replaces a journal with the records that produce adds, all at once or not
// at all, and in flat memory. It first copies the original to a file beside it, whose
// path it returns. That is named by its content, so a later Rewrite does not replace it.
func Rewrite(fsys disk.FS, path string, produce func(add func(text string)) error) (original string, err error) {
	original, err = keepOriginal(fsys, path)
	if err != nil {
		return "", err
	}
	return original, disk.ReplaceWith(fsys, path, func(out io.Writer) error {
		var line []byte
		var seq int
		var refused error
		err := produce(func(text string) {
			if refused == nil {
				refused = checkText(text)
			}
			seq++
			line = encode(line, seq, text)
			_, _ = out.Write(line) // ReplaceWith reports a failure.
		})
		if err != nil {
			return err
		}
		return refused
	})
}

func keepOriginal(fsys disk.FS, path string) (original string, err error) {
	file, err := fsys.Open(path, os.O_RDONLY)
	if err != nil {
		return "", disk.ReadError(path, err)
	}
	defer func() { _ = file.Close() }()
	copyTo := func(out io.Writer) error {
		_, err := io.Copy(out, io.NewSectionReader(file, 0, math.MaxInt64))
		return disk.ReadError(path, err)
	}
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	if err := copyTo(sum); err != nil {
		return "", err
	}
	original = fmt.Sprintf("%s.damaged-%08x", path, sum.Sum32())
	return original, disk.ReplaceWith(fsys, original, copyTo)
}
