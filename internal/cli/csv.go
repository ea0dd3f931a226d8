package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// bomFlag belongs to each command that writes CSV. Excel takes a file without a
// byte-order mark to be in the system's old code page, and many other programs
// take the mark for a part of the first heading.
type bomFlag struct{ wanted *bool }

func addBOMFlag(cmd *cobra.Command) bomFlag {
	return bomFlag{cmd.Flags().Bool("bom", false, "begin CSV with a byte-order mark, so that Excel reads it as UTF-8")}
}

// check refuses the flag on a run that writes no CSV.
func (f bomFlag) check(writesCSV bool) error {
	if *f.wanted && !writesCSV {
		return fault.Input("--bom is only for CSV").WithHint("add --format csv")
	}
	return nil
}

// begin starts a CSV file with the mark, if that was asked for.
func (f bomFlag) begin(file io.Writer) error {
	if !*f.wanted {
		return nil
	}
	_, err := io.WriteString(file, disk.BOM)
	return err
}
