package cli

import (
	"io"

	"github.com/twentyone-cli/twentyone/internal/enum"
)

// A simFormat is a way to write what sim found.
type simFormat uint8

const (
	simText simFormat = iota
	simCSV
	simJSON
)

var simFormatNames = enum.Names[simFormat]{"text", "csv", "json"}

func (f simFormat) String() string { return simFormatNames.Name(f) }

func (f *simFormat) UnmarshalText(name []byte) error { return simFormatNames.Set(f, string(name)) }

// A simResult is a run's report, or a comparison of runs.
type simResult interface {
	Lines(width int) []string
	WriteCSV(w io.Writer) error
}

func (c *simCommand) print(r simResult, format simFormat) error {
	laidOut := fitted{r, c.console.width()}
	switch format {
	case simCSV:
		if err := c.bom.begin(c.console.stdout); err != nil {
			return outputError(err)
		}
		return outputError(r.WriteCSV(c.console.stdout))
	case simJSON:
		return c.console.printJSON(laidOut)
	default:
		return c.color.print(laidOut.Text())
	}
}
