package term

import (
	"bytes"
	"fmt"
)

const (
	// A report in the SGR form goes on with three numbers, and M for a press or m for a release.
	sgrReport = "\x1b[<"
	// A terminal that lacks that form sends three raw bytes after x10Report, which may look like any key.
	x10Report    = "\x1b[M"
	x10ReportLen = len(x10Report) + 3
	x10Offset    = ' '
)

// decodeMouse reads a whole report. One that is no left click or turn of the wheel gives a press with no key.
func decodeMouse(report []byte) press {
	const modifiers = 4 | 8 | 16
	const leftButton, wheelUp, wheelDown = 0, 64, 65
	var button, column, row int
	if raw, isX10 := bytes.CutPrefix(report, []byte(x10Report)); isX10 {
		button, column, row = int(raw[0])-x10Offset, int(raw[1])-x10Offset, int(raw[2])-x10Offset
	} else if _, err := fmt.Sscanf(string(report), sgrReport+"%d;%d;%dM", &button, &column, &row); err != nil {
		return press{}
	}
	key := map[int]Key{leftButton: click, wheelUp: WheelUp, wheelDown: WheelDown}[button&^modifiers]
	return press{key: key, x: column - 1, y: row - 1}
}
