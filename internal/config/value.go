package config

import (
	"encoding"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

// A value is what a file gives for a key. It is valid only while that key is read.
type value struct {
	key  string
	node *unstable.Node
}

// text returns a single value as it was written, so that 6 and "6" are alike.
func (v value) text() (string, error) {
	switch v.node.Kind {
	case unstable.Array, unstable.InlineTable:
		return "", fault.Input("%s takes one value, not a list", v.key)
	case unstable.Integer, unstable.Float:
		return strings.ReplaceAll(string(v.node.Data), "_", ""), nil
	default:
		return string(v.node.Data), nil
	}
}

// single returns a schema's entry for a key with one value, which parse reads.
// It puts the key before parse's errors.
func single[T any](to *T, parse func(string) (T, error)) func(value) error {
	return func(v value) error {
		written, err := v.text()
		if err != nil {
			return err
		}
		if *to, err = parse(written); err != nil {
			return fault.Input("%s: %w", v.key, err)
		}
		return nil
	}
}

// named is [single] for a type that reads its own text.
func named[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](to P) func(value) error {
	return single(to, func(written string) (v T, err error) {
		err = P(&v).UnmarshalText([]byte(written))
		return v, err
	})
}

// list returns a schema's entry for a key with a list of values, each of which parse reads.
func list[T any](to *[]T, parse func(string) (T, error)) func(value) error {
	return func(v value) error {
		if v.node.Kind != unstable.Array {
			return fault.Input("%s takes a list", v.key).WithHint("put it in square brackets, with commas between the values")
		}
		for it := v.node.Children(); it.Next(); {
			var item T
			if err := single(&item, parse)(value{v.key, it.Node()}); err != nil {
				return err
			}
			*to = append(*to, item)
		}
		return nil
	}
}

// verbatim is the parser of any text.
func verbatim[T ~string](written string) (T, error) { return T(written), nil }
