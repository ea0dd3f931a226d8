package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"github.com/twentyone-cli/twentyone/internal/cli"
)

// writeManuals stages the shell completions, and a man page for each command.
func (r release) writeManuals() error {
	root := cli.Commands()
	root.DisableAutoGenTag = true
	prepareForMan(root)
	man := filepath.Join(r.stage, "man")
	completions := filepath.Join(r.stage, "completions")
	return errors.Join(
		os.Mkdir(man, 0o755),
		doc.GenManTree(root, &doc.GenManHeader{Section: "6", Date: &r.date, Source: "twentyone " + r.version, Manual: "Games Manual"}, man),
		os.Mkdir(completions, 0o755),
		root.GenBashCompletionFileV2(filepath.Join(completions, "twentyone.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_twentyone")),
		root.GenFishCompletionFile(filepath.Join(completions, "twentyone.fish"), true),
	)
}

// prepareForMan escapes descriptions, which cobra reads as Markdown, and puts the
// name of each flag's value where cobra would show an empty default.
func prepareForMan(cmd *cobra.Command) {
	var long strings.Builder
	for line := range strings.Lines(cmd.Long) {
		// A line that starts with a tab is code, which Markdown takes as it is.
		if !strings.HasPrefix(line, "\t") {
			line = strings.NewReplacer("<", `\<`, "*", `\*`).Replace(line)
		}
		long.WriteString(line)
	}
	cmd.Long = long.String()
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.NoOptDefVal == "" {
			flag.DefValue, _ = pflag.UnquoteUsage(flag)
		}
	})
	for _, sub := range cmd.Commands() {
		prepareForMan(sub)
	}
}

func (r release) copyDocs() error {
	for _, name := range []string{"LICENSE", "README.md"} {
		data, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(r.stage, name), data, 0o644); err != nil {
			return err
		}
	}
	return errors.Join(
		os.CopyFS(filepath.Join(r.stage, "docs"), os.DirFS("docs")),
		os.CopyFS(filepath.Join(r.stage, "examples"), os.DirFS("examples")),
	)
}
