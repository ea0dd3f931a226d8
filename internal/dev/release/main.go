// Release builds the archives, packages and checksums of a release into dist/.
// Run it from the top of a clone:
//
//	go run ./internal/dev/release [VERSION]
package main

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	dist          = "dist"
	maxBinarySize = 20_000_000
	versionSymbol = "github.com/twentyone-cli/twentyone/internal/cli.release"
)

//go:embed flags.txt
var flagsFile string

var semanticVersion = regexp.MustCompile(`^\d+\.\d+\.\d+(-[0-9A-Za-z.]+)?$`)

type release struct {
	version string
	// date is the commit's, so that the same commit gives the same files.
	date time.Time
	// stage is a folder with all that an archive holds.
	stage string
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func run(args []string) (err error) {
	var r release
	if r.version, err = parseVersion(args); err != nil {
		return err
	}
	if _, err := os.Stat(packageConfig); err != nil {
		return fmt.Errorf("run this from the top of a clone: %w", err)
	}
	if r.date, err = commitDate(); err != nil {
		return err
	}
	if r.stage, err = os.MkdirTemp("", "twentyone-release"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(r.stage)) }()
	return r.buildAll()
}

func parseVersion(args []string) (string, error) {
	if len(args) == 0 {
		return "0.0.0-dev", nil
	}
	version := strings.TrimPrefix(args[0], "v")
	if len(args) > 1 || !semanticVersion.MatchString(version) {
		return "", fmt.Errorf("%q is not a version such as 1.2.0 or 1.2.0-rc.1", strings.Join(args, " "))
	}
	return version, nil
}

func commitDate() (time.Time, error) {
	out, err := exec.Command("git", "log", "-1", "--format=%ct").Output()
	if err != nil {
		return time.Time{}, fmt.Errorf("a release is built from a Git commit: %w", err)
	}
	seconds, err := strconv.ParseInt(strings.TrimSpace(string(out)), 10, 64)
	return time.Unix(seconds, 0).UTC(), err
}

func (r release) buildAll() error {
	if err := errors.Join(os.RemoveAll(dist), os.Mkdir(dist, 0o755), r.writeManuals(), r.copyDocs()); err != nil {
		return err
	}
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			if err := r.build(system, arch); err != nil {
				return fmt.Errorf("%s/%s: %w", system, arch, err)
			}
		}
	}
	return writeChecksums(dist)
}

func (r release) build(system, arch string) error {
	binary := filepath.Join(r.stage, "twentyone")
	suffix, write := ".tar.gz", writeTar
	if system == "windows" {
		binary += ".exe"
		suffix, write = ".zip", writeZip
	}
	err := goCommand([]string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch, "GOFLAGS=" + buildFlags()},
		"build", "-buildvcs=true", "-ldflags=-s -w -funcalign=16 -X "+versionSymbol+"="+r.version, "-o", binary, ".")
	if err != nil {
		return err
	}
	if err := errors.Join(checkSize(binary), r.writeNotices(binary)); err != nil {
		return err
	}
	name := strings.Join([]string{"twentyone", r.version, system, arch}, "_")
	if err := r.archive(name, suffix, write); err != nil {
		return err
	}
	if system == "linux" {
		if err := r.writePackages(name, arch); err != nil {
			return err
		}
	}
	return os.Remove(binary)
}

// buildFlags returns the flags in flags.txt, in the form of GOFLAGS.
func buildFlags() string {
	isComment := func(line string) bool { return strings.HasPrefix(line, "#") }
	return strings.Join(slices.DeleteFunc(strings.Split(flagsFile, "\n"), isComment), " ")
}

func checkSize(binary string) error {
	info, err := os.Stat(binary)
	if err == nil && info.Size() >= maxBinarySize {
		return fmt.Errorf("the binary has %d bytes, and must stay under %d", info.Size(), maxBinarySize)
	}
	return err
}

func goCommand(env []string, args ...string) error {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd.Run()
}
