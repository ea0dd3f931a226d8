package analysis

import "github.com/twentyone-cli/twentyone/internal/enum"

// Format is a way to write a chart.
type Format uint8

// The formats.
const (
	Text Format = iota
	CSV
	HTML
	JSON
)

var formatNames = enum.Names[Format]{"text", "csv", "html", "json"}

func (f Format) String() string { return formatNames.Name(f) }

// UnmarshalText reads a name, in any letter case.
func (f *Format) UnmarshalText(name []byte) error { return formatNames.Set(f, string(name)) }
