package game

import (
	"errors"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history/records"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/figures"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

// The keys of the records' page.
const (
	householdKey prompt.Key = 'h'
	replayKey    prompt.Key = 'r'
)

// recordNews is what a sitting at one's own table has yet to hear about records.
// The zero recordNews has nothing to tell.
type recordNews struct {
	watch *records.Watch
	// greeted says that the time to tell of the last sitting is past.
	greeted bool
	// rounds counts the sitting's rounds that have been looked at.
	rounds int
}

// watchRecords leaves a sitting with known cards alone, as it can earn nothing.
func watchRecords(g *game, m *member) recordNews {
	if g.Practice.Kind() != 0 {
		return recordNews{}
	}
	return recordNews{watch: records.NewWatch(*m.past())}
}

// pending returns a channel that is closed when the last sitting can be told, or nil.
func (n *recordNews) pending() <-chan struct{} {
	if n.watch == nil || n.greeted {
		return nil
	}
	return n.watch.Busy()
}

func (n *recordNews) close() {
	if n.watch != nil {
		n.watch.Close()
	}
}

// tellRecords says how the last sitting went, and later what each round has done for
// the records. It belongs after the cards have been shown.
func tellRecords(g *game) {
	n, view := &g.sitting.records, g.sitting.View()
	if n.watch == nil {
		return
	}
	if view.Open() || view.Sitting.Rounds > 0 {
		n.greeted = true
	}
	if !n.greeted && (n.watch.Ready() || n.watch.Busy() == nil) {
		n.greeted = true
		g.front.Say(Remark, n.watch.LastSitting().Line())
	}
	if n.rounds != view.Sitting.Rounds {
		n.rounds = view.Sitting.Rounds
		g.front.Say(Remark, n.watch.RoundOver().Line())
	}
}

// keyRecords gives the item a letter, as More has more items than there are digits.
func keyRecords(_ *game, item *prompt.Item) { item.Key = 'r' }

func showRecords(g *game, how call) error {
	switch {
	case strings.EqualFold(how.rest, "all"):
		return showRanking(g)
	case how.rest != "":
		return fault.Input("records cannot take %q", text.Truncate(how.rest, 40)).WithHint("type records for your own, or records all for the household")
	}
	sheet, err := records.Read(g.ctx, g.Store, g.sitting.member.account.Info(), reviewPatience(g))
	if err != nil {
		return harmless(err)
	}
	page := prompt.Page{Sentences: sheet.Sentences(), Draw: figures.Records{Sheet: sheet}.Draw, Trophies: &prompt.Trophies{Sheet: sheet}}
	page.Sentences = append(page.Sentences, lang.Text("Type replay and a round's number to go through it, or records all for the household."))
	if sheet.Warning != nil {
		page = withWarnings(page, sheet.Warning)
	}
	page.Links = []prompt.Link{{Key: householdKey, Label: lang.Text("{link}household"), Brief: lang.Text("{link}ranking")}}
	rounds := recordRounds(g, sheet)
	if len(rounds) > 0 {
		page.Links = append([]prompt.Link{{Key: replayKey, Label: lang.Text("{link}replay")}}, page.Links...)
	}
	for {
		page.Followed = 0
		err := g.ask.whileFollowing(nil, func(wake <-chan struct{}) error {
			page.Wake = wake
			return g.front.Read(&page)
		})
		switch page.Followed {
		case householdKey:
			err = showRanking(g)
		case replayKey:
			err = g.ask.browse(prompt.List{Title: lang.Text("Replay a record")}, func() []entry { return rounds })
		default:
			return err
		}
		if !errors.Is(err, prompt.ErrBack) {
			return err
		}
	}
}

// reviewPatience is how long a page of records may spend on pricing. Lines can wait longer than a screen.
func reviewPatience(g *game) time.Duration {
	if g.onScreen() {
		return reviewWait
	}
	return time.Second
}

// recordRounds returns an entry that replays the last round of each record and rare hand.
func recordRounds(g *game, sheet *records.Sheet) (entries []entry) {
	add := func(label string, number int) {
		entries = append(entries, entry{prompt.Item{Label: label, Note: lang.Sprintf("round %s", text.Number(number))}, func() error {
			round, err := g.sitting.member.past().Find(number)
			if err != nil {
				return harmless(err)
			}
			return replay(g, round)
		}})
	}
	for _, kind := range records.Kinds {
		if record := sheet.Of(kind); record.IsSet() {
			add(kind.String(), record.Round)
		}
	}
	for _, rare := range sheet.Rare {
		add(rare.Rarity.String(), rare.Round)
	}
	return numbered(entries)
}

func showRanking(g *game) error {
	ranking, warnings, err := records.Rank(g.ctx, g.Store, reviewPatience(g))
	if err != nil {
		return harmless(err)
	}
	page := prompt.Page{Sentences: ranking.Sentences(), Draw: figures.Ranking{Ranking: ranking, Reader: g.sitting.member.id()}.Draw}
	page.Trophies = &prompt.Trophies{Ranking: ranking, Reader: g.sitting.member.id()}
	return g.ask.read(withWarnings(page, warnings...))
}

// withWarnings returns a page of records that ends with what could not be read for it.
func withWarnings(page prompt.Page, warnings ...error) prompt.Page {
	var said []string
	for _, line := range prompt.ExplainAll(warnings) {
		said = append(said, line.Full)
	}
	page.Sentences = append(page.Sentences, said...)
	page.Trophies.Warnings = said
	draw := page.Draw
	page.Draw = func(width, height int) []string {
		rows := draw(width, height)
		for _, warning := range said {
			rows = append(append(rows, ""), text.Wrap(warning, width)...)
		}
		return rows
	}
	return page
}
