package backup

import (
	"archive/zip"
	"compress/flate"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io"
	"time"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// An archiveWriter writes a backup, within the limits that a restore holds it to.
type archiveWriter struct {
	zip *zip.Writer
	// dir and path are the data folder and the backup, for errors.
	dir, path string
	manifest  manifest
	size      int64
}

func newArchiveWriter(out io.Writer, dir, path string) *archiveWriter {
	w := &archiveWriter{zip: zip.NewWriter(out), dir: dir, path: path}
	w.manifest = manifest{Format: archiveFormat, Created: time.Now().UTC().Truncate(time.Second)}
	compressor, _ := flate.NewWriter(nil, flate.BestSpeed) // It fails only for an unknown level.
	w.zip.RegisterCompressor(zip.Deflate, func(out io.Writer) (io.WriteCloser, error) {
		compressor.Reset(out)
		return compressor, nil
	})
	return w
}

func (w *archiveWriter) add(name string, modified time.Time, content io.Reader) error {
	out, err := w.start(name, modified)
	if err != nil {
		return disk.WriteError(w.path, err)
	}
	sum := sha256.New()
	in := &watchedReader{Reader: io.LimitReader(content, maxBytes-w.size+1)}
	size, err := io.Copy(io.MultiWriter(out, sum), in)
	if in.err != nil {
		return disk.ReadError(pathIn(w.dir, name), in.err)
	}
	if err != nil {
		return disk.WriteError(w.path, err)
	}
	w.size += size
	w.manifest.Files = append(w.manifest.Files, manifestFile{name, size, hex.EncodeToString(sum.Sum(nil))})
	if w.size > maxBytes || len(w.manifest.Files) > maxFiles {
		return w.tooLarge()
	}
	return nil
}

func (w *archiveWriter) tooLarge() error {
	return fault.Input("%s holds more than a backup may: %s", text.Safe(w.dir), limits()).
		WithHint("move files that are not twentyone's out of it, or stop play and copy the folder")
}

func limits() string { return text.Count(maxFiles, "file") + ", or 64 GiB" }

func (w *archiveWriter) start(name string, modified time.Time) (io.Writer, error) {
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: modified}
	header.SetMode(0o600)
	return w.zip.CreateHeader(header)
}

// finish adds the manifest and ends the archive.
func (w *archiveWriter) finish() error {
	list, err := json.MarshalIndent(w.manifest, "", " ")
	if err != nil {
		return err
	}
	if len(list) > maxManifestBytes {
		return w.tooLarge()
	}
	out, err := w.start(manifestName, w.manifest.Created)
	if err == nil {
		_, err = out.Write(list)
	}
	if err == nil {
		err = w.zip.Close()
	}
	return disk.WriteError(w.path, err)
}

// A watchedReader remembers its failure, so that a copy can tell which end failed.
type watchedReader struct {
	io.Reader
	err error
}

func (r *watchedReader) Read(buf []byte) (int, error) {
	n, err := r.Reader.Read(buf)
	if err != nil && err != io.EOF {
		r.err = err
	}
	return n, err
}
