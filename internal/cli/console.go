package cli

import (
	"encoding/json"
	"io"
	"strings"

	"github.com/spf13/cobra"
	xterm "golang.org/x/term"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// A result is what a command reports: as lines of text, or marshalled for --json.
type result interface{ Text() []string }

// reports makes cmd print the result of run, and gives it --json.
func (a *app) reports(cmd *cobra.Command, run func(args []string) (result, error)) *cobra.Command {
	asJSON := cmd.Flags().Bool("json", false, "write the result as JSON")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		r, err := run(args)
		if err != nil {
			return err
		}
		if *asJSON {
			return a.printJSON(r)
		}
		return a.print(r.Text())
	}
	return cmd
}

func (a *app) print(lines []string) error {
	_, err := io.WriteString(a.stdout, strings.Join(lines, "\n")+"\n")
	return outputError(err)
}

func (a *app) printJSON(r result) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetIndent("", "  ")
	return outputError(encoder.Encode(r))
}

func outputError(err error) error {
	if err == nil {
		return nil
	}
	return fault.New("the command was carried out, but its result could not be written: %w", err)
}

// width returns how wide text may be: as the terminal, within what reads well.
func (a *app) width() int {
	const narrowest, widest = 30, 80
	if out := terminal(a.stdout); out != nil {
		if width, _, err := xterm.GetSize(int(out.Fd())); err == nil && width > 0 {
			return min(max(width, narrowest), widest)
		}
	}
	return widest
}

// hang wraps body to width, in a column that starts at indent, after label.
// Where that would leave too little room, the label gets a line of its own.
func hang(label string, indent int, body string, width int) []string {
	const leastRoom = 32
	var lines []string
	if width-indent < leastRoom {
		lines, label, indent = []string{strings.TrimRight(label, " ")}, "", 4
	}
	for _, line := range text.Wrap(body, width-indent) {
		lines, label = append(lines, text.Pad(label, indent)+line), ""
	}
	return lines
}
