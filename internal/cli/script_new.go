package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func newScriptNewCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new FILE",
		Short: "Write a commented script to start from",
		Example: `  twentyone script new mine.star
  twentyone script new pairs.star --kind side-bet`,
	}
	kind := addOption(cmd.Flags(), "kind", "the `KIND` of script: strategy (the default), side-bet or house-rule", parseNamed[script.Kind])
	complete(cmd, "kind", oneOf(script.KindStrategy, script.KindSideBet, script.KindHouseRule))
	return reporting(cmd, env.console, func(_ context.Context, args []string) (result, error) {
		return newScript{File: args[0], Kind: kind.value}, createScript(args[0], kind.value.Template())
	})
}

type newScript struct {
	File string      `json:"file"`
	Kind script.Kind `json:"kind"`
}

func (s newScript) Text() []string {
	return []string{"Wrote " + text.Safe(s.File) + ", a " + s.Kind.Words() + ".", "Change it with `twentyone script edit " + text.Safe(s.File) + "`."}
}

func createScript(path, content string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	switch {
	case errors.Is(err, fs.ErrExist):
		return fault.Input("%s exists already", path).WithHint("choose another name, or change it with `twentyone script edit`")
	case errors.Is(err, fs.ErrNotExist):
		return fault.Input("there is no folder for %q", path).WithHint("make the folder, or choose another path")
	case err != nil:
		return disk.WriteError(path, err)
	}
	_, err = file.WriteString(content)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path) // Half a template is of no use.
	}
	return disk.WriteError(path, err)
}
