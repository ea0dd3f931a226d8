package sandbox

import (
	"math"
	"strconv"
	"unicode/utf8"

	"go.starlark.net/starlark"
)

// printedWeight is quotedWeight for str and print, which do not quote a string that stands alone.
func printedWeight(v starlark.Value) int {
	if s, ok := v.(starlark.String); ok {
		return wordSize + len(s)
	}
	return quotedWeight(v)
}

// quotedWeight is a value's weight, or its size as repr writes it if that is more.
func quotedWeight(v starlark.Value) int {
	size := weight(v, 0, maxValueBytes)
	if size <= smallBytes || size > maxValueBytes {
		return size
	}
	return max(size, writtenSize(v, maxValueBytes))
}

// writtenSize is about how long the strings and floats in v can be when written
// out, which may be many times their weight. The weight must be within its limit.
func writtenSize(v starlark.Value, limit int) (size int) {
	switch v := v.(type) {
	case starlark.String:
		return quotedSize(string(v))
	case starlark.Bytes:
		return quotedSize(string(v))
	case starlark.Float:
		_, exponent := math.Frexp(float64(v))
		return max(0, exponent/3)
	}
	eachPart(v, func(part starlark.Value) bool {
		size += writtenSize(part, limit-size)
		return size <= limit
	})
	return size
}

// quotedSize is about how long s is with its escapes.
func quotedSize(s string) int {
	size := len(s)
	for _, r := range s {
		switch {
		case r == '"' || r == '\\' || r >= '\a' && r <= '\r':
			size++
		case r == utf8.RuneError || !strconv.IsPrint(r):
			size += len(`\x00`) - 1
		}
	}
	return size
}
