// Package config finds the data folder, and reads the files in it that people
// edit: settings and tables.
package config

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

// DataDir returns the data folder as an absolute path, and creates nothing. It
// is the first of: flag, $TWENTYONE_DATA, ./data if that holds the marker file
// FORMAT, and the per-user data folder.
func DataDir(flag string) (string, error) {
	if dir := cmp.Or(flag, os.Getenv("TWENTYONE_DATA")); dir != "" {
		return absolute(dir)
	}
	if isFile(filepath.Join("data", "FORMAT")) { //lang:english It is a file's name.
		return absolute("data")
	}
	return absolute(filepath.Join(xdg.DataHome, "twentyone"))
}

// absolute also expands a leading ~, which shells leave alone in --data=~/x.
func absolute(path string) (string, error) {
	if path == "~" || (len(path) > 1 && path[0] == '~' && os.IsPathSeparator(path[1])) {
		path = filepath.Join(xdg.Home, path[1:])
	}
	full, err := filepath.Abs(path)
	if err != nil {
		return "", fault.New("cannot tell where %s is: %w", path, err).WithHint("give the full path")
	}
	return full, nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
