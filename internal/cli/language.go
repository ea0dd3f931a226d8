package cli

import (
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

const langEnv = "TWENTYONE_LANG"

// translatedMark is the annotation of a command that speaks the player's language.
const translatedMark = "translated"

// translated marks cmd and the commands below it.
func translated(cmd *cobra.Command) *cobra.Command {
	walk(cmd, func(cmd *cobra.Command) {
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
func addLangFlag(root *cobra.Command, console *console, data dataFolder) languageChoice {
	flag := addOption(root.PersistentFlags(), "lang", "play in this `LANGUAGE`: "+languageCodes()+" (or $"+langEnv+")", parseNamed[config.Language])
	complete(root, "lang", oneOf(config.Languages()...))
	c := languageChoice{flag: flag, console: console, data: data}
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		language, err := c.of(cmd)
		lang.Use(language)
		return err
	}
	return c
}

// useEarly takes up the language before the command line is read in earnest, because an
// amount there is read the language's way, and a mistake is told in it. It sets only the
// flags that decide the language, and leaves every error to the real reading.
func (c languageChoice) useEarly(root *cobra.Command, args []string) {
	cmd, rest, _ := root.Find(args)
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.AddFlagSet(cmd.Flags())
	flags.AddFlagSet(root.PersistentFlags())
	_ = flags.ParseAll(rest, func(flag *pflag.Flag, typed string) error {
		if slices.Contains([]string{"lang", "data", "json", "format"}, flag.Name) {
			_ = flag.Value.Set(typed)
		}
		return nil
	})
	language, _ := c.of(cmd)
	lang.Use(language)
}

func languageCodes() string {
	var codes []string
	for _, l := range lang.All() {
		codes = append(codes, l.Code())
	}
	return strings.Join(codes, ", ") + " or " + config.LanguageAuto.String()
}

// of returns the language of a command whose flags have been set.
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
	return c.data.savedDisplay().Language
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
