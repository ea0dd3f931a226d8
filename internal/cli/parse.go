package cli

import (
	"encoding"
	"math"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// parseNamed is the parser of a type that reads its own text.
func parseNamed[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](typed string) (value T, err error) {
	err = P(&value).UnmarshalText([]byte(typed))
	return value, err
}

// notEmpty keeps an unset shell variable from quietly meaning the default.
func notEmpty(typed string) (string, error) {
	if typed == "" {
		return "", lang.NewError("it cannot be empty")
	}
	return typed, nil
}

// wholeBetween returns a parser of whole numbers in a range.
func wholeBetween(least, most int) func(string) (int, error) {
	return func(typed string) (int, error) {
		n, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil || n < least || n > most {
			return 0, fault.Input("expected a whole number from %s to %s", text.Number(least), text.Number(most))
		}
		return n, nil
	}
}

// parseRoundNumber reads a round's number, or a number of rounds. Its error calls the value name.
func parseRoundNumber(name, typed string) (int, error) {
	const most = 1_000_000_000
	n, err := wholeBetween(1, most)(typed)
	if err != nil {
		return 0, fault.Input("%s must be a whole number from 1 to %d, not %q", name, most, shorten(typed))
	}
	return n, nil
}

func amountUpTo(most money.Cents) func(string) (money.Cents, error) {
	return func(typed string) (money.Cents, error) {
		amount, err := money.Parse(typed)
		if err == nil && (amount < 1 || amount > most) {
			err = fault.Input("expected an amount from %s to %s", money.Cents(1), most.Short())
		}
		return amount, err
	}
}

func parseSeed(typed string) (*uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(typed), 10, 64)
	if err != nil {
		return nil, fault.Input("seed must be a whole number from 0 to %d, not %q", uint64(math.MaxUint64), shorten(typed))
	}
	return &seed, nil
}
