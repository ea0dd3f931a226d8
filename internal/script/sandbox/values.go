package sandbox

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"
)

// ReadOnly is the part of [starlark.Value] that a host's unchanging values share. Embed it.
type ReadOnly struct{}

// Freeze does nothing.
func (ReadOnly) Freeze() {}

// Truth is always true.
func (ReadOnly) Truth() starlark.Bool { return true }

// Hash refuses, so the value cannot be a dict's key.
func (ReadOnly) Hash() (uint32, error) { return 0, errors.New("this value cannot be a key") }

// Sized is a host's value that is large enough to count towards the memory that a script keeps.
type Sized interface {
	starlark.Value
	// Size is about how many bytes the value takes.
	Size() int
}

// Composite is a host's value that can never equal a literal or a field. In
// Starlark unlike values are quietly unequal, so the sandbox refuses such a comparison.
// No value's field may itself be a Composite.
type Composite interface {
	starlark.Value
	// ComparisonError says why the comparison is refused.
	ComparisonError() error
}

// NoAttr is the error for a field that v does not have. It lists those that v has.
func NoAttr(v starlark.HasAttrs, name string) error {
	return starlark.NoSuchAttrError(fmt.Sprintf("%s has no .%s (it has .%s)", v.Type(), name, strings.Join(v.AttrNames(), " .")))
}
