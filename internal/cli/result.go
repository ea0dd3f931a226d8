package cli

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/text"
)

// A result is what a command reports: as lines of text, or marshalled for --json.
type result interface{ Text() []string }

func addJSONFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "write the result as JSON")
}

// reporting makes cmd print the result of run, and gives it --json.
func reporting(cmd *cobra.Command, console *console, run func(ctx context.Context, args []string) (result, error)) *cobra.Command {
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		r, err := run(cmd.Context(), args)
		if err != nil {
			return err
		}
		return console.printResult(r, *asJSON)
	}
	return cmd
}

// fitted is the result for a report that lays itself out to a width.
type fitted struct {
	report interface{ Lines(width int) []string }
	width  int
}

func (f fitted) Text() []string { return f.report.Lines(f.width) }

func (f fitted) MarshalJSON() ([]byte, error) { return json.Marshal(f.report) }

// hangingIndent wraps body to width, in a column that starts at indent, after label.
// Where that would leave too little room, the label gets a line of its own.
func hangingIndent(label string, indent int, body string, width int) []string {
	const leastRoom = 32
	var lines []string
	if width-indent < leastRoom {
		lines = []string{strings.TrimRight(label, " ")}
		label = ""
		indent = 4
	}
	for _, line := range text.Wrap(body, width-indent) {
		lines = append(lines, text.Pad(label, indent)+line)
		label = ""
	}
	return lines
}
