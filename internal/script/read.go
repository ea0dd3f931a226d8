package script

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const extension = ".star"

//go:embed shipped/*.star
var shippedFiles embed.FS

// Read returns the shipped script of that name, or else the script in that file.
func Read(nameOrFile string) (Source, error) { return read(nameOrFile, shippedScripts()) }

// Read is [Read], but suggests only shipped scripts of this kind.
func (k Kind) Read(nameOrFile string) (Source, error) {
	src, err := Read(nameOrFile)
	if !errors.Is(err, fs.ErrNotExist) {
		return src, err
	}
	return read(nameOrFile, k.Shipped())
}

// Shipped returns the names of the shipped scripts of this kind.
func (k Kind) Shipped() []string {
	return slices.DeleteFunc(shippedScripts(), func(name string) bool {
		shipped, _ := Read(name) // It is embedded, so neither call can fail.
		kind, _ := kindOf(shipped)
		return kind != k
	})
}

func read(nameOrFile string, suggestions []string) (Source, error) {
	name := strings.ToLower(nameOrFile)
	if content, err := shippedFiles.ReadFile("shipped/" + name + extension); err == nil {
		return Source{Name: name, File: name + extension, Text: disk.Decode(content)}, nil
	}
	return readFile(nameOrFile, suggestions)
}

// ReadBot returns the Source of a built-in level, or of a strategy script.
func ReadBot(levelOrFile string) (Source, error) {
	if level := strings.ToLower(strings.TrimSpace(levelOrFile)); slices.Contains(strategy.Levels(), level) {
		return Source{Name: level}, nil
	}
	if _, err := strconv.Atoi(levelOrFile); err == nil && !isFile(levelOrFile) {
		return Source{}, fault.Input("%s is not a bot's level", levelOrFile).WithHint("name a level for each bot, as in novice,basic,basic")
	}
	return readFile(levelOrFile, strategy.Levels())
}

func shippedScripts() (names []string) {
	entries, _ := shippedFiles.ReadDir("shipped") // It is embedded, so this cannot fail.
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), extension))
	}
	return names
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// readFile reads a script. Names are what else the user may have meant.
func readFile(file string, names []string) (Source, error) {
	content, err := disk.ReadText(file, maxSourceBytes)
	near, hasNear := text.Nearest(file, names)
	switch {
	case errors.Is(err, fs.ErrNotExist) && isFile(file+extension):
		return Source{}, fault.Input("%w", err).WithHint("did you mean %s?", text.Safe(file+extension))
	case errors.Is(err, fs.ErrNotExist) && hasNear:
		return Source{}, fault.Input("%w", err).WithHint("did you mean %s?", near)
	case errors.Is(err, fs.ErrNotExist):
		return Source{}, fault.Input("%w", err).WithHint("give the path of a script, or %s", text.List(names, "or"))
	case err != nil:
		return Source{}, err
	case strings.TrimSpace(content) == "":
		return Source{}, fault.Input("%s is empty", file).WithHint("`twentyone script new FILE` writes a script to start from")
	}
	return Source{Name: text.Safe(strings.TrimSuffix(filepath.Base(file), extension)), File: file, Text: content}, nil
}
