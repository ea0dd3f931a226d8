package text

import "strings"

// EscapeFormula keeps a spreadsheet from reading a user's text as a formula, even one
// that splits its columns at semicolons.
func EscapeFormula(cell string) string {
	parts := strings.Split(Safe(cell), ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
