package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A member is a file in an archive. Nothing in it comes from the machine that builds.
type member struct {
	name string
	mode fs.FileMode
	date time.Time
	data []byte
}

// archive packs the stage as a folder called name.
func (r release) archive(name, suffix string, write func(io.Writer, []member) error) error {
	var members []member
	stage := os.DirFS(r.stage)
	err := fs.WalkDir(stage, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		m := member{name: name + "/" + path, mode: 0o644, date: r.date}
		if strings.TrimSuffix(path, ".exe") == "twentyone" {
			m.mode = 0o755
		}
		m.data, err = fs.ReadFile(stage, path)
		members = append(members, m)
		return err
	})
	var packed bytes.Buffer
	if err := errors.Join(err, write(&packed, members)); err != nil {
		return err
	}
	path := filepath.Join(dist, name+suffix)
	fmt.Println("created archive:", path)
	return os.WriteFile(path, packed.Bytes(), 0o644)
}

func writeTar(w io.Writer, members []member) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, m := range members {
		if err := archive.WriteHeader(&tar.Header{Name: m.name, Mode: int64(m.mode), ModTime: m.date, Size: int64(len(m.data))}); err != nil {
			return err
		}
		if _, err := archive.Write(m.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}

func writeZip(w io.Writer, members []member) error {
	archive := zip.NewWriter(w)
	for _, m := range members {
		header := &zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: m.date}
		header.SetMode(m.mode)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(m.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

// writeChecksums lists the files of dir as `sha256sum --check` reads them.
func writeChecksums(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	var list []byte
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return err
		}
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(data), entry.Name())
	}
	return os.WriteFile(filepath.Join(dir, "checksums.txt"), list, 0o644)
}
