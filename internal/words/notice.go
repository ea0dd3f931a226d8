package words

import (
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// NoticeCode says what a [Notice] is about.
type NoticeCode string

// These are the notices of a shared table. Their values are part of the server's API.
const (
	NoticeSatDown        NoticeCode = "sat_down"
	NoticeLeft           NoticeCode = "left"
	NoticeNewHost        NoticeCode = "new_host"
	NoticeSatOut         NoticeCode = "sat_out"
	NoticeTimedOut       NoticeCode = "timed_out"
	NoticeCannotInsure   NoticeCode = "cannot_insure"
	NoticeBotLeft        NoticeCode = "bot_left"
	NoticeTermsChanged   NoticeCode = "terms_changed"
	NoticeRefilled       NoticeCode = "shoe_refilled"
	NoticeScriptFailed   NoticeCode = "script_failed"
	NoticeScriptsDropped NoticeCode = "scripts_dropped"
	NoticeServerBack     NoticeCode = "server_back"
	NoticeTableClosed    NoticeCode = "table_closed"
	NoticeTablePaused    NoticeCode = "table_paused"
	NoticeTableResumed   NoticeCode = "table_resumed"
	NoticeRoundCalledOff NoticeCode = "round_called_off"
	NoticeStakeReturned  NoticeCode = "stake_returned"
	NoticeWithdrawn      NoticeCode = "withdrawn"
	NoticeAbsent         NoticeCode = "absent"
)

// These are the notices that a client makes itself.
const (
	// NoticePlain has only a server's words: it sent no code, or one that is unknown here.
	NoticePlain           NoticeCode = "plain"
	NoticeReconnected     NoticeCode = "reconnected"
	NoticeNotPlayed       NoticeCode = "not_played"
	NoticeShuffleVerified NoticeCode = "shuffle_verified"
	NoticeShoeTooQuick    NoticeCode = "shoe_too_quick"
	NoticeShoeMissed      NoticeCode = "shoe_missed"
)

// Notice is something that happened at a shared table and is no event of a
// round. Its JSON fields are part of the server's API.
type Notice struct {
	Code NoticeCode `json:"code"`
	// Name is the player or the bot that the notice is about.
	Name string `json:"name,omitempty"`
	// Action is the move that the clock made.
	Action blackjack.Action `json:"action,omitempty"`
	// Changes has a phrase for each change to the table's terms.
	Changes []string `json:"changes,omitempty"`
	// Applied is set when the changes hold already, as no bet was down.
	Applied bool `json:"applied,omitempty"`

	// Own is set when Name is the reader's.
	Own bool `json:"-"`
	// Cards is how many cards were seen of a shoe that was verified.
	Cards int `json:"-"`
	// Text is the whole of a plain notice, or the reason that a move was not played.
	Text string `json:"-"`
}

// plainNotices are the sentences that take no value.
var plainNotices = map[NoticeCode]lang.Phrase{
	NoticeRefilled:       "The shoe ran out, so the discards were shuffled to finish the round.",
	NoticeScriptFailed:   "One of the table's scripts failed. It cost nobody anything.",
	NoticeScriptsDropped: "The table's scripts could not start, so it goes on without them and its bots.",
	NoticeServerBack:     "The server is back.",
	NoticeTableClosed:    "The table closes.",
	NoticeTablePaused:    "The table is paused, because the server cannot save. No money is lost, and play goes on as soon as it can.",
	NoticeTableResumed:   "The server had trouble saving. The table goes on from what it saved.",
	NoticeRoundCalledOff: "The round is called off, because the server's record of it cannot be trusted.",
	NoticeReconnected:    "Connected again.",
	NoticeShoeTooQuick:   "The dealer shuffles. That shoe passed too quickly to be checked.",
	NoticeShoeMissed:     "A shoe ended while you were away, and its shuffle could not be checked.",
}

// namedNotices are the sentences that take only a name.
var namedNotices = map[NoticeCode]lang.Phrase{
	NoticeSatDown:       "%s sits down.",
	NoticeLeft:          "%s leaves.",
	NoticeNewHost:       "%s is now the host.",
	NoticeSatOut:        "%s sits this round out.",
	NoticeCannotInsure:  "%s cannot cover insurance.",
	NoticeBotLeft:       "The bot %s gives up its seat from the next round.",
	NoticeStakeReturned: "%s gets back a stake whose round cannot go on.",
	NoticeWithdrawn:     "%s neither wins nor loses this round, because the account does not hold the stake.",
	NoticeAbsent:        "The server cannot reach the account of %s. The hand stands, and is paid when the account is back.",
}

// Sentence returns the notice in words, or "" if its code is unknown.
func (n Notice) Sentence() string {
	switch {
	case n.Code == NoticePlain:
		return n.Text
	case n.Code == NoticeSatOut && n.Own:
		return lang.Text("You placed no bet in time, and sit this round out.")
	case n.Code == NoticeTimedOut:
		return n.timedOut()
	case n.Code == NoticeTermsChanged && n.Applied:
		return lang.Sprintf("From now on: %s.", strings.Join(n.Changes, "; "))
	case n.Code == NoticeTermsChanged:
		return lang.Sprintf("From the next round: %s.", strings.Join(n.Changes, "; "))
	case n.Code == NoticeNotPlayed:
		return lang.Sprintf("Your move was not played: %s.", n.Text)
	case n.Code == NoticeShuffleVerified:
		return lang.Plural(n.Cards, "New shoe. Last shuffle verified: %s card seen.", "New shoe. Last shuffle verified: %s cards seen.", text.Number(n.Cards))
	case namedNotices[n.Code] != "":
		return lang.Sprintf(string(namedNotices[n.Code]), n.Name)
	}
	return plainNotices[n.Code].String()
}

func (n Notice) timedOut() string {
	switch n.Action {
	case blackjack.Stand:
		return n.either("You ran out of time, so the hand stood.", "%s ran out of time, so the hand stood.")
	case blackjack.Decline:
		return n.either("You ran out of time, so the offer was declined.", "%s ran out of time, so the offer was declined.")
	case blackjack.AceEleven:
		return n.either("You ran out of time, so the ace counts 11.", "%s ran out of time, so the ace counts 11.")
	}
	return n.either("You ran out of time, so the move was %s.", "%s ran out of time, so the move was %s.", Move(n.Action))
}

// either words a notice about the reader, or about another player. The second format
// takes that player's name before the values.
func (n Notice) either(own, named string, values ...any) string {
	if n.Own {
		return lang.Sprintf(own, values...)
	}
	return lang.Sprintf(named, append([]any{n.Name}, values...)...)
}
