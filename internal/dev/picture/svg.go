package main

import (
	"fmt"
	"html"
	"strings"
)

const (
	margin = 12
	fonts  = "ui-monospace,SFMono-Regular,Menlo,Consolas,DejaVu Sans Mono,monospace"
)

// draw returns an SVG with no script or outside reference. Each frame is a layer of the cells that
// changed, which CSS uncovers in its turn. Without motion, the layers up to the still frame show.
func draw(f *film) string {
	var layers, rules strings.Builder
	stamps := &stamps{ids: map[stamp]int{}}
	before := &screen{}
	for i, frame := range f.frames {
		hidden := ""
		if i > f.still {
			hidden = ` visibility="hidden"`
		}
		fmt.Fprintf(&layers, `<g id="f%d"%s>%s</g>`+"\n", i, hidden, drawChanges(before, frame.screen, stamps))
		if frame.at > 0 {
			fmt.Fprintf(&rules, "#f%d{animation-name:f%[1]d}@keyframes f%[1]d{0%%{visibility:hidden}%.2f%%,to{visibility:visible}}\n",
				i, 100*frame.at.Seconds()/f.length.Seconds())
		}
		before = frame.screen
	}

	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img" font-family="%s" font-size="16">`+"\n",
		columns*cellWidth+2*margin, rows*cellHeight+2*margin, fonts)
	fmt.Fprintf(&svg, "<title>%s</title>\n%s\n", html.EscapeString(description), fingerprintNote(f.fingerprint))
	fmt.Fprintf(&svg, "<style>\ng g{animation:%.2fs step-end infinite}\n", f.length.Seconds())
	svg.WriteString("[id^=f]>path{shape-rendering:crispEdges}.b{font-weight:bold}\n")
	svg.WriteString("@media (prefers-reduced-motion:reduce){g g{animation:none!important}}\n")
	fmt.Fprintf(&svg, "%s</style>\n<defs>\n%s</defs>\n", &rules, &stamps.definitions)
	fmt.Fprintf(&svg, `<rect width="100%%" height="100%%" rx="10" fill="%s"/>`+"\n", f.frames[0].screen[rows-1][0].background)
	fmt.Fprintf(&svg, `<g transform="translate(%d %[1]d)">`+"\n%s</g>\n</svg>\n", margin, &layers)
	return svg.String()
}

func fingerprintNote(fingerprint string) string {
	return "<!-- Made by internal/dev/picture, from screens with the fingerprint " + fingerprint + " -->"
}
