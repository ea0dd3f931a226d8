package cli

import (
	"encoding"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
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

// or returns the flag's value, or fallback if the flag was not given.
func (o *option[T]) or(fallback T) T {
	if o.given {
		return o.value
	}
	return fallback
}

// Set, String and Type make an option a [pflag.Value].
func (o *option[T]) Set(typed string) (err error) {
	o.value, err = o.parse(typed)
	o.given = err == nil
	return err
}

func (o *option[T]) String() string { return "" }
func (o *option[T]) Type() string   { return "VALUE" }

// parseNamed is the parser of a type that reads its own text.
func parseNamed[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](typed string) (value T, err error) {
	err = P(&value).UnmarshalText([]byte(typed))
	return value, err
}

// complete tells shells how to complete the value of a flag that cmd has.
func complete(cmd *cobra.Command, flag string, values cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, values); err != nil {
		panic(err)
	}
}

func oneOf[T any](values ...T) cobra.CompletionFunc {
	var names []string
	for _, value := range values {
		names = append(names, fmt.Sprint(value))
	}
	return cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)
}
