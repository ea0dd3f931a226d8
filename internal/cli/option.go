package cli

import (
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

// An option is a flag with a parsed value, which knows whether it was given.
type option[T any] struct {
	value T
	given bool
	parse func(string) (T, error)
}

// addOption declares a flag. A word in backquotes in usage names its value:
//
//	pace := addOption(cmd.Flags(), "pace", "deal at this `PACE`", parseNamed[config.Pace])
//	complete(cmd, "pace", oneOf(config.PaceInstant, config.PaceQuick, config.PaceCasino))
//	...
//	settings.Pace = pace.or(settings.Pace)
func addOption[T any](flags *pflag.FlagSet, name, usage string, parse func(string) (T, error)) *option[T] {
	o := &option[T]{parse: parse}
	flags.Var(o, name, usage)
	return o
}

// addList declares a flag that may be repeated, and adds each of its values to list.
func addList[T any](flags *pflag.FlagSet, list *[]T, name, usage string, parse func(string) (T, error)) {
	addOption(flags, name, usage, func(typed string) (T, error) {
		value, err := parse(typed)
		*list = append(*list, value)
		return value, err
	})
}

// or returns the flag's value, or fallback if the flag was not given.
func (o *option[T]) or(fallback T) T {
	if o.given {
		return o.value
	}
	return fallback
}

// orEnv returns the flag's value, or else the environment variable's, or else fallback.
func (o *option[T]) orEnv(variable string, fallback T) (T, error) {
	if o.given {
		return o.value, nil
	}
	return fromEnv(variable, o.parse, fallback)
}

// fromEnv returns an environment variable's value, or fallback if it is empty or in error.
func fromEnv[T any](variable string, parse func(string) (T, error), fallback T) (T, error) {
	typed := os.Getenv(variable)
	if typed == "" {
		return fallback, nil
	}
	value, err := parse(typed)
	if err != nil {
		return fallback, fault.Input("%s: %w", variable, err).WithHint("correct that environment variable, or unset it")
	}
	return value, nil
}

// orNil returns a copy of the flag's value, or nil if the flag was not given.
func (o *option[T]) orNil() *T {
	if o.given {
		return new(o.value)
	}
	return nil
}

// unset makes it as if the flag had not been given.
func (o *option[T]) unset() { *o = option[T]{parse: o.parse} }

// Set, String and Type make an option a [pflag.Value].
func (o *option[T]) Set(typed string) (err error) {
	o.value, err = o.parse(typed)
	o.given = err == nil
	return err
}

func (o *option[T]) String() string { return "" }
func (o *option[T]) Type() string   { return "VALUE" }

// formatFlags are --format, and --json as a short way to say --format json.
type formatFlags[Format comparable] struct {
	format     *option[Format]
	asJSON     *bool
	jsonFormat Format
}

func addFormatFlags[Format comparable](cmd *cobra.Command, usage string, parse func(string) (Format, error), jsonFormat Format) formatFlags[Format] {
	return formatFlags[Format]{
		format:     addOption(cmd.Flags(), "format", usage, parse),
		asJSON:     cmd.Flags().Bool("json", false, "the same as --format json"),
		jsonFormat: jsonFormat,
	}
}

// chosen returns the zero Format if neither flag was given.
func (f formatFlags[Format]) chosen() (Format, error) {
	if !*f.asJSON {
		return f.format.value, nil
	}
	if f.format.or(f.jsonFormat) != f.jsonFormat {
		return f.jsonFormat, fault.Input("--json contradicts --format %v", f.format.value).WithHint("give only one of them")
	}
	return f.jsonFormat, nil
}
