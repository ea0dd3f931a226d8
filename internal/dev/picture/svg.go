package main

import (
	"fmt"
	"html"
	"strconv"
	"strings"
)

const (
	columns, rows         = 80, 24
	cellWidth, cellHeight = 10, 20
	margin                = 16
	baseline              = 15

	background, foreground = "#14181f", "#e4e8ee"
	fonts                  = "ui-monospace,SFMono-Regular,Menlo,Consolas,DejaVu Sans Mono,monospace"
	description            = "twentyone in a terminal: split eights against a six, with the coach's hint"
)

// palette is the terminal's eight colours, from black to white.
var palette = [...]string{"#5c6370", "#ff6b6b", "#7bd88f", "#f0c674", "#6cb6ff", "#d19af0", "#5fd7d7", foreground}

type ink struct {
	color       string
	bold, faint bool
}

type cell struct {
	// text is empty in a blank cell.
	text string
	ink  ink
}

type screen [rows][columns]cell

// Fonts differ in whether lines meet and suits turn into emoji, so these are
// drawn as paths within their cell.
var (
	strokes = map[string]string{
		"─": "M0 10H10", "│": "M5 0V20",
		"╭": "M10 10Q5 10 5 15V20", "╮": "M0 10Q5 10 5 15V20",
		"╰": "M10 10Q5 10 5 5V0", "╯": "M0 10Q5 10 5 5V0",
	}
	fills = map[string]string{
		"░": "M0 0h2v2H0zm5 5h2v2H5zm-5 5h2v2H0zm5 5h2v2H5z",
		"▮": "M2 4h6v12H2z",
		"▸": "M2 6l7 4-7 4z",
		"♦": "M5 3l5 7-5 7-5-7z",
		"♥": "M5 16C-4 8 1 1 5 7C9 1 14 8 5 16z",
		"♠": "M5 3C14 11 9 16 5.6 12.5L7 17H3L4.4 12.5C1 16-4 11 5 3z",
		"♣": "M3.5 9A2.8 2.8 0 1 1 6.5 9A2.6 2.6 0 1 1 5.6 12.5L7 17H3L4.4 12.5A2.6 2.6 0 1 1 3.5 9z",
	}
)

// draw returns an SVG with no script, style sheet or outside reference.
func draw(s *screen) string {
	var svg strings.Builder
	width, height := columns*cellWidth+2*margin, rows*cellHeight+2*margin
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img" font-family="%s" font-size="16">`+"\n",
		width, height, fonts)
	fmt.Fprintf(&svg, "<title>%s</title>\n", html.EscapeString(description))
	fmt.Fprintf(&svg, `<rect width="100%%" height="100%%" rx="10" fill="%s"/>`+"\n", background)
	for y := range s {
		drawRow(&svg, s[y][:], margin+y*cellHeight)
	}
	return svg.String() + "</svg>\n"
}

func drawRow(svg *strings.Builder, row []cell, y int) {
	for column := 0; column < len(row); column++ {
		c := row[column]
		x := margin + column*cellWidth
		switch {
		case strokes[c.text] != "":
			fmt.Fprintf(svg, `<path transform="translate(%d %d)" d="%s" fill="none" stroke-width="2" stroke-linecap="square" stroke="%s"/>`+"\n",
				x, y, strokes[c.text], c.ink.shade())
		case fills[c.text] != "":
			fmt.Fprintf(svg, `<path transform="translate(%d %d)" d="%s" fill="%s"/>`+"\n", x, y, fills[c.text], c.ink.shade())
		case c.text != "":
			column += drawWord(svg, row[column:], x, y) - 1
		}
	}
}

// drawWord draws the letters that start row and returns how many there were.
// Each has its own position, so any font keeps to the grid.
func drawWord(svg *strings.Builder, row []cell, x, y int) int {
	var letters, places []string
	ink := row[0].ink
	weight := ""
	for i, c := range row {
		if c.text == "" || c.ink != ink || strokes[c.text]+fills[c.text] != "" {
			break
		}
		letters = append(letters, c.text)
		places = append(places, strconv.Itoa(x+i*cellWidth))
	}
	if ink.bold {
		weight = ` font-weight="bold"`
	}
	fmt.Fprintf(svg, `<text x="%s" y="%d" fill="%s"%s>%s</text>`+"\n",
		strings.Join(places, " "), y+baseline, ink.shade(), weight, html.EscapeString(strings.Join(letters, "")))
	return len(letters)
}

// shade is opaque even when faint, as overlapping line ends would show through.
func (i ink) shade() string {
	if i.faint {
		return "#8590a0"
	}
	return i.color
}
