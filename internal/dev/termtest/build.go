//go:build unix

package termtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
)

var built = struct {
	sync.Mutex
	binaries map[string]string // by package directory
}{binaries: map[string]string{}}

// Build compiles the main package in pkgDir, once per test process, and returns
// the binary's path. It has the race detector if the tests do.
func Build(tb testing.TB, pkgDir string) string {
	tb.Helper()
	dir, err := filepath.Abs(pkgDir)
	must(tb, err)
	built.Lock()
	defer built.Unlock()
	if binary, ok := built.binaries[dir]; ok {
		return binary
	}
	self, err := os.Executable()
	must(tb, err)
	// Beside the test binary it outlives any one test, and `go test` removes it.
	binary := fmt.Sprintf("%s.child%d", self, len(built.binaries))
	cmd := exec.Command("go", "build", "-buildvcs=false", fmt.Sprintf("-race=%t", raceDetector()), "-o", binary, ".")
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		tb.Fatalf("building %s: %v\n%s", pkgDir, err, out)
	}
	built.binaries[dir] = binary
	return binary
}

func raceDetector() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
