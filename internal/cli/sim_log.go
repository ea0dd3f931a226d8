package cli

import (
	"cmp"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/sim"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// defaultLogRounds is how long a run with --log is, unless --rounds says.
const defaultLogRounds = 1000

// prepareLog gives a run its log, if one was asked for.
func (c *simCommand) prepareLog(run *simRun) error {
	if !c.log.given {
		return nil
	}
	run.config.Rounds = c.flags.rounds.or(defaultLogRounds)
	run.log = &sim.Log{Unit: run.stakes.Unit}
	return checkLog(c.log.value, run.config.Rounds)
}

// checkLog returns an error if a run is too long to log, or if its log would replace
// anything but an earlier one.
func checkLog(path string, rounds int64) error {
	if rounds > sim.MaxLogRounds {
		return fault.Input("--log takes at most %s, not %s", text.Count(sim.MaxLogRounds, "round"), text.Number(rounds)).
			WithHint("lower --rounds, or leave out --log")
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil
	}
	start, err := readStart(path, len(disk.BOM+sim.LogHeader))
	if err != nil {
		return fault.Input("--log: %w", disk.ReadError(path, err))
	}
	if !strings.HasPrefix(strings.TrimPrefix(start, disk.BOM), sim.LogHeader) {
		return fault.Input("%s exists, and is not a log", path).WithHint("give --log another name, or remove that file")
	}
	return nil
}

// readStart returns a file's first size bytes, or all of a shorter one.
func readStart(path string, size int) (string, error) {
	file, err := disk.OpenFile(path, os.O_RDONLY, 0)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	start, err := io.ReadAll(io.LimitReader(file, int64(size)))
	return string(start), err
}

func writeLog(path string, bom bomFlag, log *sim.Log, rounds int64) error {
	const hint = "give --log a file in a folder that exists, and that you can write to"
	file, err := disk.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	if errors.Is(err, disk.ErrInUse) {
		return fault.New("--log: %w", disk.WriteError(path, err))
	}
	if err != nil {
		return fault.Input("--log: %w", disk.WriteError(path, err)).WithHint(hint)
	}
	if err := cmp.Or(bom.begin(file), log.Write(file, rounds), file.Close()); err != nil {
		return fault.New("--log: %w", disk.WriteError(path, err)).WithHint(hint)
	}
	return nil
}
