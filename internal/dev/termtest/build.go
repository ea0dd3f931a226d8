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
	// binaries maps a package's folder to its binary.
	binaries map[string]string
}{binaries: map[string]string{}}

// Build compiles the main package in pkgDir, once per test process, and returns
// the binary's path. It has the race detector, and counts coverage, if the tests do.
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
	// Windows needs the suffix.
	binary := fmt.Sprintf("%s.child%d.exe", self, len(built.binaries))
	args := []string{"build", "-buildvcs=false", fmt.Sprintf("-race=%t", raceDetector()), "-o", binary}
	if mode := testing.CoverMode(); mode != "" {
		args = append(args, "-cover", "-covermode="+mode)
	}
	cmd := exec.Command("go", append(args, ".")...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		tb.Fatalf("building %s: %v\n%s", pkgDir, err, out)
	}
	built.binaries[dir] = binary
	return binary
}

// Env returns the environment variables that a binary from [Build] needs. A test
// that does not pass on its own environment must add these, or the binary's
// coverage is lost, with a warning on its standard error.
func Env() []string {
	return []string{"GORACE=halt_on_error=1 atexit_sleep_ms=0", "GOCOVERDIR=" + os.Getenv("GOCOVERDIR")}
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
