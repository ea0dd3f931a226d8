package client

import (
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// maxTextCells is the most that is shown of one text from the server.
const maxTextCells = 400

// clean makes the server's text safe to show.
func clean(s string) string { return text.Truncate(text.Safe(s), maxTextCells) }

func cleanAll(all []string) (cleaned []string) {
	for _, s := range all {
		cleaned = append(cleaned, clean(s))
	}
	return cleaned
}

func cleanTerms(t wire.Terms) wire.Terms {
	t.Table = clean(t.Table)
	t.Description = clean(t.Description)
	t.Game = cleanAll(t.Game)
	t.SmallPrint = cleanAll(t.SmallPrint)
	t.HouseRules = cleanAll(t.HouseRules)
	t.SideBets = cleanAll(t.SideBets)
	t.SideTerms = cleanSideTerms(t.SideTerms)
	t.Bots = cleanAll(t.Bots)
	rules := map[string]string{}
	for name, value := range t.Rules {
		rules[name] = clean(value)
	}
	t.Rules = rules
	return t
}

func cleanSideTerms(all []wire.SideTerms) (cleaned []wire.SideTerms) {
	for _, side := range all {
		payouts := side.Payouts
		side.Name = clean(side.Name)
		side.Title = clean(side.Title)
		side.Payouts = nil
		for _, payout := range payouts {
			side.Payouts = append(side.Payouts, wire.SidePayout{Name: clean(payout.Name), Odds: clean(payout.Odds)})
		}
		cleaned = append(cleaned, side)
	}
	return cleaned
}

// readNotices returns a change's notices for the player with that name. One that
// comes without a code that is known here keeps the server's plain words.
func readNotices(news wire.News, player string) (notices []words.Notice) {
	for i, sentence := range news.Notices {
		var notice words.Notice
		if i < len(news.NoticeCodes) {
			notice = news.NoticeCodes[i]
			notice.Name = clean(notice.Name)
			notice.Changes = cleanAll(notice.Changes)
			notice.Own = player != "" && notice.Name == player
		}
		if made := notice.Sentence(); made == "" || made != clean(made) { // It is unknown, or too long.
			notice = words.Notice{Code: words.NoticePlain, Text: clean(sentence)}
		}
		notices = append(notices, notice)
	}
	return notices
}
