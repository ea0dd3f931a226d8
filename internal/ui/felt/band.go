package felt

import (
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// drawBand shows the result, or else the rules that a table has printed on it. Where the
// extra stakes have no row of their own, they take the place of those rules.
func drawBand(d *drawing, area canvas.Rect, holdsExtras bool) {
	if d.Verdict.Fortune != 0 {
		drawResult(d, area, holdsExtras)
		return
	}
	if holdsExtras && d.centre(area.Row(area.H/2), extraStakes(d)) {
		return
	}
	const rowsForMotto, rowsForSmallPrint = 3, 5
	var mottos, quiet []label
	for _, motto := range mottosOf(d.Scene) {
		mottos = append(mottos, plain(spaced(motto), d.print), plain(motto, d.print))
		quiet = append(quiet, plain(motto, d.softPrint))
	}
	if area.H < rowsForMotto {
		// Between the cards with no space around it, bold print would draw the eye from them.
		d.centre(area.Row(area.H/2), quiet)
		return
	}
	if area.H < rowsForSmallPrint {
		d.centre(area.Row(area.H/2), mottos)
		return
	}
	d.centre(area.Row(area.H/2-1), mottos)
	d.centre(area.Row(area.H/2+1), smallPrint(d.Rules, d.softPrint))
}

// mottosOf returns the forms of what is printed across the cloth, from the fullest.
func mottosOf(s Scene) []string {
	if len(s.HouseRules) == 0 {
		won, staked, _ := strings.Cut(s.Rules.Payout.String(), ":")
		return []string{lang.Sprintf("BLACKJACK PAYS %s TO %s", won, staked)}
	}
	names := strings.ToUpper(strings.Join(s.HouseRules, " · "))
	return []string{lang.Plural(len(s.HouseRules), "HOUSE RULE: %s", "HOUSE RULES: %s", names), names, lang.Text("HOUSE RULES APPLY")}
}

// drawResult draws the banner. Extra stakes that have no row of their own share the band, as its amount includes them.
func drawResult(d *drawing, area canvas.Rect, holdsExtras bool) {
	extras := extraStakes(d)
	switch {
	case !holdsExtras || extras == nil:
	case area.H > 1:
		area.H--
		d.centre(canvas.Rect{X: area.X, Y: area.Bottom(), W: area.W, H: 1}, extras)
	default:
		banner := padded(strings.ToUpper(d.Verdict.Headline)+" "+signedSum(d.Verdict.Net), d.banners[d.Verdict.Fortune])
		for i, form := range extras {
			extras[i] = join(banner, form)
		}
		if d.centre(area, extras) {
			return
		}
	}
	drawBanner(d, area)
}

func smallPrint(rules blackjack.Rules, style canvas.Style) []label {
	dealer := lang.Text("Dealer stands on all 17s")
	if rules.HitSoft17 {
		dealer = lang.Text("Dealer must hit soft 17")
	}
	both := dealer + " · " + lang.Text("Insurance pays 2 to 1")
	return []label{plain("───  "+both+"  ───", style), plain(both, style), plain(dealer, style)}
}

// spaced sets a blank between letters, as on a sign.
func spaced(s string) string { return strings.Join(strings.Split(s, ""), " ") }

// drawPlacard prints the table's name and rules where the dealer's cards will lie, as many as fit.
func drawPlacard(d *drawing, area canvas.Rect) {
	const longest = 56
	var rows []string
	for _, phrase := range d.Placard {
		if last := len(rows) - 1; last >= 0 && text.Width(rows[last]+" · "+phrase) <= min(area.W, longest) {
			rows[last] += " · " + phrase
		} else {
			rows = append(rows, phrase)
		}
	}
	title := strings.ToUpper(d.Title)
	letters := lettered(title)
	width, height := letters.size()
	switch {
	case title == "" || area.H < len(rows)+2:
		area = area.Centred(area.W, len(rows))
	case !d.outlined && canLetter(title) && width <= area.W && area.H >= len(rows)+height+1:
		area = area.Centred(area.W, len(rows)+height+1)
		at := area.Centred(width, area.H)
		at.H = height
		d.take(at)
		d.stamp(at.X, at.Y, letters, map[byte]canvas.Color{'x': d.print.Fg})
		area.Y, area.H = area.Y+height+1, len(rows)
	default:
		area = area.Centred(area.W, len(rows)+2)
		d.centre(area.Row(0), []label{plain(spaced(title), d.print), plain(title, d.print)})
		area.Y, area.H = area.Y+2, len(rows)
	}
	for i, row := range rows {
		d.centre(area.Row(i), []label{plain(row, d.softPrint)})
	}
}

// drawBanner writes the verdict across the band, in large letters where there is room.
func drawBanner(d *drawing, area canvas.Rect) {
	style := d.banners[d.Verdict.Fortune]
	headline := strings.ToUpper(d.Verdict.Headline)
	amount := d.Verdict.Amount()
	star := ""
	if d.Verdict.Fortune == words.Blackjack {
		star = "★"
	}
	const margin, largeRows = 4, 7
	if letters := lettered(headline); !d.outlined && !lacksLetters(headline) && area.H >= largeRows && len(letters[0])+2*margin <= area.W {
		box := area.Centred(max(len(letters[0])+4*margin, area.W/2), largeRows)
		d.plaque(box, style, area.H < largeRows+2)
		inside := box.Centred(len(letters[0]), 5)
		d.stamp(inside.X, inside.Y, append(sprite{strings.Repeat(".", inside.W)}, letters...), map[byte]canvas.Color{'x': style.Fg})
		if d.Verdict.Summary != d.Verdict.Headline {
			amount = d.Verdict.Summary + "   " + amount
		}
		caption := plain(strings.TrimSpace(star+"  "+amount+"  "+star), style)
		caption.draw(d.canvas, box.Centred(caption.width(), 1).X, inside.Bottom()-1)
		return
	}
	var forms []label
	for _, form := range []string{star + "  " + spaced(headline) + "  " + star + "   " + amount, star + " " + headline + " " + star + " " + amount, headline} {
		forms = append(forms, plain(strings.TrimSpace(form), style))
	}
	form, fits := fitting(forms, area.Inset(1, 0))
	if !fits {
		return
	}
	box := area.Centred(max(form.width()+2*margin, min(area.W, 44)), 1)
	if area.H >= 3 {
		box = box.Inset(0, -1)
	}
	d.plaque(box, style, box.H > 1)
	at := box.Centred(form.width(), 1)
	form.draw(d.canvas, at.X, at.Y)
}

// plaque paints a banner's ground. A slim one covers only half of its outer rows, to stay clear of the cards.
func (d *drawing) plaque(box canvas.Rect, style canvas.Style, slim bool) {
	d.take(box)
	if slim && d.outlined {
		d.box(box, canvas.Style{Fg: style.Fg})
		box = box.Inset(1, 1)
	} else if slim {
		d.canvas.Fill(box.Row(0), "▄", canvas.Style{Fg: style.Bg})
		d.canvas.Fill(box.Row(box.H-1), "▀", canvas.Style{Fg: style.Bg})
		box = box.Inset(0, 1)
	}
	d.canvas.Fill(box, " ", style)
}
