package words

import (
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
)

func TestANoticeIsAWholeSentence(t *testing.T) {
	for want, notice := range map[string]Notice{
		"Ada sits down.":           {Code: NoticeSatDown, Name: "Ada", Own: true},
		"Ada sits this round out.": {Code: NoticeSatOut, Name: "Ada"},
		"You placed no bet in time, and sit this round out.": {Code: NoticeSatOut, Name: "Ada", Own: true},
		"Ada ran out of time, so the ace counts 11.":         {Code: NoticeTimedOut, Name: "Ada", Action: blackjack.AceEleven},
		"Ada ran out of time, so the offer was declined.":    {Code: NoticeTimedOut, Name: "Ada", Action: blackjack.Decline},
		"You ran out of time, so the hand stood.":            {Code: NoticeTimedOut, Name: "Ada", Action: blackjack.Stand, Own: true},
		"You ran out of time, so the move was ace-1.":        {Code: NoticeTimedOut, Action: blackjack.AceOne, Own: true},
		"From now on: 6 decks.":                              {Code: NoticeTermsChanged, Changes: []string{"6 decks"}, Applied: true},
		"From the next round: 6 decks; 5s a turn.":           {Code: NoticeTermsChanged, Changes: []string{"6 decks", "5s a turn"}},
		"New shoe. Last shuffle verified: 1 card seen.":      {Code: NoticeShuffleVerified, Cards: 1},
		"The server is back.":                                {Code: NoticeServerBack},
		"100% plain.":                                        {Code: NoticePlain, Text: "100% plain."},
		"":                                                   {Code: "unknown", Name: "Ada"},
	} {
		if got := notice.Sentence(); got != want {
			t.Errorf("%+v: %q, want %q", notice, got, want)
		}
	}
}
