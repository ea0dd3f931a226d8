package cli

import (
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestNoSuggestedFlagIsStale(t *testing.T) {
	root := Commands()
	for _, m := range meanings {
		used := false
		walk(root, func(cmd *cobra.Command) {
			if !m.fits(cmd) {
				return
			}
			used = true
			for word := range strings.FieldsSeq(m.tried) {
				if cmd.Flag(word) != nil {
					t.Errorf("%s has --%s, which should no longer suggest --%s", cmd.CommandPath(), word, m.flag)
				}
			}
			if name, value, hasValue := strings.Cut(m.flag, " "); hasValue && cmd.Flag(name).Value.Set(value) != nil {
				t.Errorf("%s refuses --%s", cmd.CommandPath(), m.flag)
			}
		})
		if !used {
			t.Errorf("no command has --%s", m.flag)
		}
	}
}

func TestNoSuggestedCommandIsStale(t *testing.T) {
	root := Commands()
	for path, tried := range triedCommands {
		cmd, rest, err := root.Find(strings.Fields(path))
		if err != nil || len(rest) > 0 {
			t.Fatalf("there is no command %s", path)
		}
		for word := range strings.FieldsSeq(tried) {
			if slices.ContainsFunc(cmd.Parent().Commands(), func(other *cobra.Command) bool { return other.Name() == word }) {
				t.Errorf("%s is a command, and should no longer suggest %s", word, path)
			}
		}
	}
}
