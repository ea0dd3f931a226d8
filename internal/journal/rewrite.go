package journal

import (
	"fmt"
	"io"
	"math"
	"os"

	"github.com/twentyone-cli/twentyone/internal/disk"
)

// Rewrite replaces a journal with records of these texts, all at once or not at
// all. It first copies the original to a file beside it, whose path it returns.
// That is named by its content, so a later Rewrite does not replace it.
func Rewrite(fsys disk.FS, path string, texts []string) (original string, err error) {
	var data, line []byte
	for i, content := range texts {
		if err := checkText(content); err != nil {
			return "", err
		}
		line = encode(line, i+1, content)
		data = append(data, line...)
	}
	old, err := readAll(fsys, path)
	if err != nil {
		return "", disk.ReadError(path, err)
	}
	original = fmt.Sprintf("%s.damaged-%08x", path, checksum(old))
	if err := disk.Replace(fsys, original, old); err != nil {
		return "", err
	}
	return original, disk.Replace(fsys, path, data)
}

func readAll(fsys disk.FS, path string) ([]byte, error) {
	file, err := fsys.Open(path, os.O_RDONLY)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.NewSectionReader(file, 0, math.MaxInt64))
}
