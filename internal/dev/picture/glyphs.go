package main

import "image"

const cellWidth, cellHeight = 10, 20

// Fonts differ in whether blocks and lines meet, and in whether suits turn into emoji,
// so these glyphs are drawn within their cell and not written.
var (
	blocks = map[string]image.Rectangle{
		"█": image.Rect(0, 0, 10, 20), "▀": image.Rect(0, 0, 10, 10), "▔": image.Rect(0, 0, 10, 3),
		"▁": image.Rect(0, 17, 10, 20), "▂": image.Rect(0, 15, 10, 20), "▃": image.Rect(0, 12, 10, 20),
		"▄": image.Rect(0, 10, 10, 20), "▅": image.Rect(0, 7, 10, 20), "▆": image.Rect(0, 5, 10, 20),
		"▇": image.Rect(0, 2, 10, 20), "▌": image.Rect(0, 0, 5, 20), "▐": image.Rect(5, 0, 10, 20),
		"▏": image.Rect(0, 0, 2, 20), "▕": image.Rect(8, 0, 10, 20), "▮": image.Rect(2, 4, 8, 16),
		"▘": image.Rect(0, 0, 5, 10), "▝": image.Rect(5, 0, 10, 10),
		"▖": image.Rect(0, 10, 5, 20), "▗": image.Rect(5, 10, 10, 20),
		"─": image.Rect(0, 9, 10, 11), "━": image.Rect(0, 8, 10, 12),
		"│": image.Rect(4, 0, 6, 20), "┃": image.Rect(3, 0, 7, 20),
	}
	shapes = map[string]string{
		"╭": "M10 9Q4 9 4 15V20H6V15Q6 11 10 11z", "╮": "M0 9Q6 9 6 15V20H4V15Q4 11 0 11z",
		"╰": "M10 11Q4 11 4 5V0H6V5Q6 9 10 9z", "╯": "M0 11Q6 11 6 5V0H4V5Q4 9 0 9z",
		"├": "M4 0H6V9H10V11H6V20H4z", "┤": "M6 0H4V9H0V11H4V20H6z",
		"╏": "M3 2h4v6H3zm0 10h4v6H3z",
		"┄": "M0 9h2v2H0zm3.3 0h2v2h-2zm3.4 0h2v2h-2z",
		"╳": "M0 0H.7L10 18.6V20H9.3L0 1.4zM9.3 0H10V1.4L.7 20H0V18.6z",
		"░": "M0 0h2v2H0zm5 5h2v2H5zm-5 5h2v2H0zm5 5h2v2H5z",
		"▯": "M2 4h6v12H2zm1 1v10h4V5z",
		"▸": "M2 6l7 4-7 4z", "▶": "M1 5l8 5-8 5z", "◀": "M9 5l-8 5 8 5z",
		"♦": "M5 3l5 7-5 7-5-7z",
		"♥": "M5 16C-4 8 1 1 5 7C9 1 14 8 5 16z",
		"♠": "M5 3C14 11 9 16 5.6 12.5L7 17H3L4.4 12.5C1 16-4 11 5 3z",
		"♣": "M5 3.5a2.6 2.6 0 0 1 2 4.4a2.7 2.7 0 1 1-1.4 4.6L7 17H3L4.4 12.5A2.7 2.7 0 1 1 3 7.9A2.6 2.6 0 0 1 5 3.5z",
	}
)
