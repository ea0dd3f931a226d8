package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/enum"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// An indexSet is which plays follow the count.
type indexSet uint8

const (
	noIndices indexSet = iota
	insuranceIndex
	illustrious18
	allIndices
)

var indexSetNames = enum.Names[indexSet]{"none", "insurance", "i18", "all"}

func (s indexSet) String() string { return indexSetNames.Name(s) }

func (s *indexSet) UnmarshalText(name []byte) error { return indexSetNames.Set(s, string(name)) }

// includes reports whether the set has a generated index.
func (s indexSet) includes(index strategy.Index) bool {
	switch s {
	case insuranceIndex:
		return index.Action == blackjack.Insure
	case illustrious18:
		return index.Illustrious()
	default:
		return s == allIndices
	}
}

// An indexChoice is a file of indices, or else a set of the generated ones.
type indexChoice struct {
	set  indexSet
	file string
}

func (c indexChoice) String() string { return cmp.Or(c.file, c.set.String()) }

// load reads the file, with notes of what it assumed, or else works the set out for these rules and this counter.
func (c indexChoice) load(ctx context.Context, rules blackjack.Rules, counter strategy.Counter) (indices []strategy.Index, notes []error, err error) {
	if c.file != "" {
		return strategy.LoadIndices(c.file)
	}
	if c.set == noIndices {
		return nil, nil, nil
	}
	indices, err = strategy.Indices(ctx, ruleset.Analyzer.Nearest(rules), counter)
	return slices.DeleteFunc(indices, func(index strategy.Index) bool { return !c.set.includes(index) }), nil, err
}

func parseIndices(typed string) (indexChoice, error) {
	if set, err := parseNamed[indexSet](typed); err == nil {
		return indexChoice{set: set}, nil
	}
	if _, err := os.Stat(typed); errors.Is(err, os.ErrNotExist) {
		return indexChoice{}, fault.Input("expected all, i18, insurance, none, or a file that exists").
			WithHint("`twentyone chart --count hi-lo --format csv` writes indices to start from")
	}
	return indexChoice{file: typed}, nil
}
