package analysis

import (
	_ "embed" // for the page
	"strings"
	"text/template"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// pageSource escapes each value itself, as html/template would add 170 KB to the binary.
//
//go:embed page.html
var pageSource string

type page struct {
	Rules, Note string
	Ups         []string
	Sections    []pageSection
	Legend      []strategy.Play
	Indices     *indexTables
}

type pageSection struct {
	Title string
	Rows  []pageRow
}

type pageRow struct {
	Label string
	Codes []string
}

// HTML writes the chart as one page to print, which needs no other file.
func (c Chart) HTML() ([]string, error) {
	p := page{Rules: strings.Join(describe(c.rules, 0), ", "), Note: c.note(), Ups: strategy.UpNames(), Legend: c.plays.Used(), Indices: c.counting.tables()}
	for kind := strategy.Hard; kind <= strategy.Pair; kind++ {
		s := pageSection{Title: titles[kind].English()}
		for _, b := range bands(kind, c.rowCodes) {
			s.Rows = append(s.Rows, pageRow{b.label(), c.plays.Codes(b.first)})
		}
		p.Sections = append(p.Sections, s)
	}
	layout, err := template.New("chart").Parse(pageSource)
	if err != nil {
		return nil, err
	}
	var out strings.Builder
	err = layout.Execute(&out, p)
	return text.Lines(strings.TrimSpace(out.String())), err
}
