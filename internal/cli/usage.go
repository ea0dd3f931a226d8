package cli

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// A commandLine is the program's arguments as they were typed. Its methods say what is wrong with them.
type commandLine []string

// checkArgs holds a command to the arguments of its Use line: NAME is needed,
// [NAME] is optional, and [NAME...] takes any number.
func (line commandLine) checkArgs(cmd *cobra.Command, args []string) error {
	names := argNames(cmd)
	switch {
	case len(args) < len(names) && !strings.HasPrefix(names[len(args)], "["):
		return fault.Input("%s is missing", localUsage(names[len(args)])).WithHint("usage: %s", localUsage(useLine(cmd)))
	case len(args) > 0 && strings.Contains(cmd.Use, "..."):
		return line.detachedBoolean(cmd)
	case len(args) <= len(names):
		return nil
	}
	if err := line.detachedBoolean(cmd); err != nil {
		return err
	}
	if cmd.Flags().Changed("table") && ruleset.LooksLikeShorthand(args[len(names)]) {
		return fault.Input("unexpected argument %q", shorten(args[len(names)])).
			WithHint("put quotes around a table's rules: --table %q", ruleset.ShorthandExample)
	}
	if cmd.HasSubCommands() {
		return unknownCommand(cmd, args[0])
	}
	extra := shorten(args[len(names)])
	err := fault.Input("unexpected argument %q", extra)
	if flag := cmd.Flags().Lookup("account"); flag != nil && !flag.Changed && !cmd.Flags().Changed("cards") {
		return err.WithHint("to name an account, write --account %s", quoted(extra))
	}
	return err.WithHint("put quotes around a value with spaces in it; usage: %s", localUsage(useLine(cmd)))
}

// quoted keeps a value with spaces in it as one word for a shell.
func quoted(value string) string {
	if strings.Contains(value, " ") {
		return strconv.Quote(value)
	}
	return value
}

// placeholders are the words of a Use line that stand for what is typed.
var placeholders = []lang.Phrase{"NAME", "AMOUNT", "ACCOUNT", "FOLDER", "[CODE]", "[ROUND]", "[ACCOUNT]", "[RULES]", "[STEP]", "[COMMAND]", "[flags]"}

// localUsage translates the placeholders of a Use line, and nothing that is typed as it stands.
func localUsage(line string) string {
	parts := strings.Split(line, " ")
	for i, part := range parts {
		if slices.Contains(placeholders, lang.Phrase(part)) {
			parts[i] = lang.Text(part)
		}
	}
	return strings.Join(parts, " ")
}

// argNames leaves out the flags of the Use line, which come last.
func argNames(cmd *cobra.Command) []string {
	positional, _, _ := strings.Cut(cmd.Use, " --")
	return slices.DeleteFunc(strings.Fields(positional)[1:], func(name string) bool { return name == "[flags]" || name == "[RULES]" })
}

// detachedBoolean finds `--das false`, which pflag takes for --das and an argument.
func (line commandLine) detachedBoolean(cmd *cobra.Command) error {
	for i := 1; i < len(line); i++ {
		name, isFlag := strings.CutPrefix(line[i-1], "--")
		flag := cmd.Flags().Lookup(name)
		value := strings.ToLower(line[i])
		if isFlag && flag != nil && flag.NoOptDefVal != "" && slices.Contains([]string{"true", "false", "yes", "no", "on", "off", "1", "0"}, value) {
			wanted := slices.Contains([]string{"true", "yes", "on", "1"}, value)
			return fault.Input("--%s takes its value after an equals sign, not a space", name).WithHint("write --%s=%t", name, wanted)
		}
	}
	return nil
}

// unknownCommand also looks a level down, so that `topup` finds `account topup`.
func unknownCommand(parent *cobra.Command, typed string) error {
	err := fault.Input("unknown command %q", shorten(typed))
	if meant := meantCommand(parent, typed); meant != nil {
		return err.WithHint("did you mean `%s`?", meant.CommandPath())
	}
	if strings.EqualFold(typed, "version") {
		return err.WithHint("did you mean `twentyone --version`?")
	}
	var names []string
	for _, cmd := range parent.Commands() {
		names = append(names, cmd.Name())
	}
	if nearest, ok := text.Nearest(typed, names); ok {
		return err.WithHint("did you mean `%s %s`?", parent.CommandPath(), nearest)
	}
	return err.WithHint("%s", seeHelp(parent))
}

// flagError rewords the errors of pflag.
func (line commandLine) flagError(cmd *cobra.Command, err error) error {
	if before := cmd.Flags().Args(); cmd.HasSubCommands() && len(before) > 0 {
		return line.checkArgs(cmd, before) // The flag may be right for the command that was meant.
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return unknownFlag(cmd, unknown)
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return fault.Input("--%s needs a value", missing.GetFlag().Name)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return invalidValue(invalid)
	}
	return err
}

func invalidValue(invalid *pflag.InvalidValueError) error {
	flag := invalid.GetFlag()
	cause := invalid.Unwrap()
	switch {
	case flag.Value.Type() == "bool":
		return fault.Input("--%s must be true or false, not %q", flag.Name, shorten(invalid.GetValue()))
	case strings.HasPrefix(cause.Error(), flag.Name+" "):
		return fault.Input("--%w", cause)
	}
	return fault.Input("--%s: %w", flag.Name, cause)
}

func unknownFlag(cmd *cobra.Command, unknown *pflag.NotExistError) error {
	typed := "--" + unknown.GetSpecifiedName()
	if letters := unknown.GetSpecifiedShortnames(); letters != "" {
		typed = "-" + letters
		if slices.Contains(argNames(cmd), "AMOUNT") && strings.ContainsAny(letters, "0123456789") {
			if _, err := money.Parse(typed); err != nil {
				return err
			}
		}
	}
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	err := fault.Input("unknown flag %s", shorten(typed))
	if typed == "--account" && strings.Contains(cmd.Use, "ACCOUNT") {
		return err.WithHint("name the account without --account; usage: %s", localUsage(useLine(cmd)))
	}
	return err.WithHint("%s", flagHint(cmd, strings.TrimLeft(typed, "-"), names))
}

func seeHelp(cmd *cobra.Command) string { return lang.Sprintf("see `%s --help`", cmd.CommandPath()) }

func shorten(typed string) string { return text.Truncate(typed, 40) }
