package screen

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/history/records"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/figures"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
)

// Read lays a page of records on the felt. With outlines, or in a very narrow window, it stays a page of figures.
func (f *front) Read(page *prompt.Page) error {
	if page.Trophies == nil {
		return f.Window.Read(page)
	}
	table := trophyTable(*page.Trophies)
	return f.ReadPictured(page, func(t *theme.Theme, width, height int) *canvas.Canvas {
		if t.Outlined() || width < felt.NarrowestTrophyTable {
			return nil
		}
		return table.Picture(t, width, height)
	})
}

func trophyTable(t prompt.Trophies) felt.TrophyTable {
	var table felt.TrophyTable
	if t.Sheet != nil {
		table = ownTrophies(t.Sheet)
	} else {
		table = householdTrophies(t)
	}
	table.Notes = slices.Concat(table.Notes, t.Warnings)
	return table
}

func ownTrophies(sheet *records.Sheet) felt.TrophyTable {
	table := felt.TrophyTable{
		Headline: lang.Text("Records"),
		Title:    felt.Caption{Title: lang.Sprintf("%s's records", text.Safe(sheet.Name)), Note: text.Count(sheet.Rounds, "fair round")},
		Hands:    felt.HandCase{Caption: felt.Caption{Title: lang.Text("Rare hands"), Note: lang.Sprintf("%d of %d", len(sheet.Rare), len(records.Rarities))}},
		Medals: felt.MedalCase{
			Caption: felt.Caption{Title: lang.Text("Medals"), Note: text.Count(len(sheet.Challenges), "challenge")},
			Counts:  medalCounts(sheet.Medals), Hint: figures.NoMedalsHint.String(),
		},
		Notes: []string{sheet.LeftOutNote()},
	}
	for _, kind := range records.Kinds {
		record := sheet.Of(kind)
		table.Plaques = append(table.Plaques, plaqueOf(kind, record, records.DayAndRound(record.Time, record.Round)))
	}
	for _, rarity := range records.Rarities {
		rare, _ := sheet.RareHand(rarity)
		hand := felt.RareHand{Name: rarity.String(), Goal: rarity.Goal(), Cards: rare.Hands, Telling: figures.TellingCards(rare)}
		if rare.Times > 0 {
			hand.When = records.DayAndRound(rare.Time, rare.Round)
		}
		if rare.Times > 1 {
			hand.Name += " ×" + text.Number(rare.Times)
		}
		table.Hands.Hands = append(table.Hands.Hands, hand)
	}
	for _, entry := range sheet.LastChallenges(figures.ChallengesShown) {
		table.Medals.Latest = append(table.Medals.Latest, felt.Finish{
			Metal: metals[entry.Medal], Code: text.Safe(entry.Code.String()), Medal: records.MedalName(entry.Medal), Chips: entry.Chips.Short(),
		})
	}
	return table
}

func householdTrophies(t prompt.Trophies) felt.TrophyTable {
	table := felt.TrophyTable{
		Headline:       lang.Text("Household"),
		Title:          felt.Caption{Title: lang.Text("The household"), Note: lang.Text("by highest winnings")},
		PlaquesCaption: felt.Caption{Title: lang.Text("Who holds what")},
		Notes:          []string{t.Ranking.LeftOutNote()},
	}
	if len(t.Ranking) == 0 {
		return felt.TrophyTable{Notes: []string{records.NoAccounts.String()}}
	}
	for _, place := range t.Ranking {
		table.Places = append(table.Places, felt.Place{
			Rank: place.Rank, Name: text.Safe(place.Name), Amount: place.Winnings.Amount.Short(),
			Ahead: place.Winnings.Amount > 0, Reader: place.ID == t.Reader, Medals: medalCounts(place.Medals),
		})
	}
	for _, kind := range records.Kinds {
		plaque := plaqueOf(kind, records.Record{}, "")
		if holder := t.Ranking.Holder(kind); holder != nil {
			plaque = plaqueOf(kind, holder.Of(kind), text.Truncate(text.Safe(holder.Name), figures.RankedNameWidth))
		}
		table.Plaques = append(table.Plaques, plaque)
	}
	return table
}

func plaqueOf(kind records.Kind, record records.Record, caption string) felt.Plaque {
	if !record.IsSet() {
		return felt.Plaque{Title: kind.String(), Goal: kind.Goal()}
	}
	figure := kind.Figure(record)
	return felt.Plaque{Title: kind.String(), Figure: figure, Numerals: figures.Numerals(figure), Detail: kind.Detail(record), Caption: caption}
}

func medalCounts(medals records.Medals) (counts []felt.MedalCount) {
	for medal := challenge.Gold; medal > challenge.NoMedal; medal-- {
		counts = append(counts, felt.MedalCount{Metal: metals[medal], Name: medal.String(), Count: medals.Of(medal)})
	}
	return counts
}
