package main

import (
	"bytes"
	"debug/buildinfo"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const noticesName = "NOTICES.txt"

const noticesHeading = "twentyone is built with the Go project's runtime and library, and with the modules below.\n" +
	"Each is followed by its licence and notices, as its authors wrote them.\n"

// noticeName matches the files in which a module states its terms.
var noticeName = regexp.MustCompile(`(?i)^((un)?licen[sc]e|copying|copyright|notice|patents)([-.].*)?$`)

// A component is code by others that a binary holds.
type component struct{ name, version, folder string }

// writeNotices stages the licences of all that is linked into a binary. They differ by system.
func (r release) writeNotices(binary string) error {
	components, err := linkedInto(binary)
	if err != nil {
		return err
	}
	notices := bytes.NewBufferString(noticesHeading)
	for _, c := range components {
		if err := c.appendNotices(notices); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(r.stage, noticesName), notices.Bytes(), 0o644)
}

// linkedInto lists Go itself, and then the modules that the linker recorded in a binary.
func linkedInto(binary string) ([]component, error) {
	info, err := buildinfo.ReadFile(binary)
	if err != nil {
		return nil, err
	}
	goRoot, err := goOutput("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	components := []component{{name: "Go", version: info.GoVersion, folder: goRoot}}
	for _, module := range info.Deps {
		folder, err := goOutput("list", "-m", "-f", "{{.Dir}}", module.Path)
		if err != nil {
			return nil, err
		}
		components = append(components, component{name: module.Path, version: module.Version, folder: folder})
	}
	return components, nil
}

func goOutput(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

// appendNotices fails for a component that states no terms, since it could not be passed on.
func (c component) appendNotices(notices *bytes.Buffer) error {
	entries, err := os.ReadDir(c.folder)
	if err != nil {
		return err
	}
	before := notices.Len()
	for _, entry := range entries {
		if entry.IsDir() || !noticeName.MatchString(entry.Name()) || filepath.Ext(entry.Name()) == ".go" {
			continue
		}
		terms, err := os.ReadFile(filepath.Join(c.folder, entry.Name()))
		if err != nil {
			return err
		}
		rule := strings.Repeat("=", 78)
		fmt.Fprintf(notices, "\n%s\n%s %s: %s\n%s\n\n%s\n", rule, c.name, c.version, entry.Name(), rule, bytes.TrimRight(terms, "\r\n"))
	}
	if notices.Len() == before {
		return fmt.Errorf("%s has no licence file in %s", c.name, c.folder)
	}
	return nil
}
