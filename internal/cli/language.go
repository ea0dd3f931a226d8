package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

const langEnv = "TWENTYONE_LANG"

// translatedMark is the annotation of a command that speaks the player's language.
const translatedMark = "translated"

// translated marks cmd and the commands below it, except those that only show their help.
func translated(cmd *cobra.Command) *cobra.Command {
	walk(cmd, func(cmd *cobra.Command) {
		if cmd.RunE == nil {
			return
		}
		if cmd.Annotations == nil {
			cmd.Annotations = map[string]string{}
		}
		cmd.Annotations[translatedMark] = "yes"
	})
	return cmd
}

// languageChoice decides which language a command speaks.
type languageChoice struct {
	flag    *option[config.Language]
	console *console
	data    dataFolder
}

// addLangFlag declares --lang, and has each command take up its language before it runs.
func addLangFlag(root *cobra.Command, console *console, data dataFolder) {
	flag := addOption(root.PersistentFlags(), "lang", "play in this `LANGUAGE`: "+languageCodes()+" (or $"+langEnv+")", parseNamed[config.Language])
	complete(root, "lang", oneOf(config.Languages()...))
	c := languageChoice{flag: flag, console: console, data: data}
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		language, err := c.of(cmd)
		lang.Use(language)
		return err
	}
}

func languageCodes() string {
	var codes []string
	for _, l := range lang.All() {
		codes = append(codes, l.Code())
	}
	return strings.Join(codes, ", ") + " or " + config.LanguageAuto.String()
}

// of returns the language of a command whose flags have been read.
func (c languageChoice) of(cmd *cobra.Command) (*lang.Language, error) {
	if cmd.Annotations[translatedMark] == "" || writesData(cmd) {
		return lang.English, nil
	}
	choice, err := c.flag.orEnv(langEnv, c.saved())
	if err != nil {
		return lang.English, err
	}
	return choice.Spoken(), nil
}

// saved returns the choice of Settings on a terminal, and English on a pipe, which scripts read.
func (c languageChoice) saved() config.Language {
	if terminal(c.console.stdout) == nil {
		return config.Language(lang.English.Code())
	}
	dir, err := config.DataDir(c.data.flag.value)
	if err != nil {
		return config.LanguageAuto
	}
	display, _ := config.LoadDisplay(dir) // The game reports a broken file.
	return display.Language
}

// writesData reports whether cmd was asked for a format that programs read, such as JSON.
func writesData(cmd *cobra.Command) bool {
	if asJSON, _ := cmd.Flags().GetBool("json"); asJSON {
		return true
	}
	flag := cmd.Flags().Lookup("format")
	if flag == nil {
		return false
	}
	format, isOfHistory := flag.Value.(*option[history.Format])
	return !isOfHistory || format.value != history.Text
}
