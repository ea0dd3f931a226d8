package drill

import (
	"math"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
)

// drawTray stacks the discards against a mark for each deck. It takes at most
// height rows, unless that would leave a deck without a row.
func drawTray(tray train.Tray, height int) []string {
	const width = 12
	blocks := []rune(" ▁▂▃▄▅▆▇█")
	rowsPerDeck := max((height-2)/tray.Decks, 1)
	eighths := int(math.Round(tray.Dealt() * float64(rowsPerDeck) * 8))
	var rows []string
	for row := tray.Decks * rowsPerDeck; row >= 0; row-- {
		block := blocks[max(0, min(eighths-8*row, 8))]
		mark := ""
		if row > 0 && row%rowsPerDeck == 0 {
			mark = "__ " + text.Count(row/rowsPerDeck, "deck")
		}
		rows = append(rows, paint.Dim("│")+strings.Repeat(string(block), width)+paint.Dim("│"+mark))
	}
	return append(rows, paint.Dim("╰"+strings.Repeat("─", width)+"╯ "+lang.Text("discards")))
}
