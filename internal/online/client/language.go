package client

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// A server speaks English, and a player of that language gets its own words, since it
// may know more than this client. For any other player this file says them again.

func speaksAsServer() bool { return lang.Current() == lang.English }

// inCatalog translates a sentence of the server's, if the catalog has it.
func inCatalog(english string) (translation string, found bool) {
	translation = lang.Text(english)
	return translation, translation != lang.English.Text(english)
}

// byCode words the refusals whose code says enough.
var byCode = map[wire.ErrorCode]wording{
	wire.Unauthorized:  {"you are not logged in, or your login has ended", "log in again"},
	wire.NameTaken:     {"an account has that name", "choose another, or log in if it is yours"},
	wire.AccountInUse:  {"the account is in use in another game", "quit that game first"},
	wire.StaleTurn:     {"that came too late: the table had moved on", ""},
	wire.TableFull:     {"the table is full", "watch it, or pick another"},
	wire.AlreadySeated: {"you have a seat at another table", "leave that table first"},
	wire.NotSeated:     {"you have no seat at this table", "sit down first"},
	wire.RateLimited:   {"you have reached one of the server's limits", "wait a little, and try again"},
	wire.Unavailable:   {"the server could not do that", "try again in a moment"},
}

// sayRefusal words a refusal by the catalog, or else by its code. One that neither
// knows is quoted, as only the server's words name its cause.
func sayRefusal(e wire.Error) (said wire.Error, quoted bool) {
	if speaksAsServer() {
		return e, false
	}
	reason, reasonFound := inCatalog(e.Reason)
	hint, hintFound := inCatalog(e.Hint)
	usual, codeKnown := byCode[e.Code]
	switch {
	case reasonFound:
	case codeKnown:
		reason = usual.reason.String()
	default:
		reason = lang.Sprintf("the server refuses, and says: %s", e.Reason)
	}
	if !hintFound && codeKnown {
		hint = usual.hint.String()
	}
	return wire.Error{Code: e.Code, Reason: reason, Hint: hint}, !reasonFound && !codeKnown
}

// needsOwnReason reports whether the server has refused a value in words that the player may not understand.
func needsOwnReason(err error) bool {
	r := refusalIn(err)
	return r.quoted && r.reply.Code == wire.Illegal
}

// sayWhyNot words why a move is not legal. Said is the server's sentence, which may be
// empty, and which ends in the rule that forbids the move.
func sayWhyNot(action blackjack.Action, said string, unfunded bool) string {
	_, rule, _ := strings.Cut(said, ": ")
	rule, ruleFound := inCatalog(rule)
	switch {
	case speaksAsServer() && said != "":
		return said
	case unfunded:
		return lang.Text("your balance does not cover that")
	case ruleFound:
		return lang.Sprintf("%s is not offered now: %s", words.Move(action), rule)
	}
	return lang.Sprintf("%s is not offered now", words.Move(action))
}

// tableName translates a name that the server gave, and leaves one that a host chose.
func tableName(t wire.Summary) string {
	switch t.Name {
	case wire.MainTable.English():
		return wire.MainTable.String()
	case wire.NumberedTable.English() + " " + t.ID:
		return wire.NumberedTable.String() + " " + clean(t.ID)
	}
	return clean(t.Name)
}

// upcoming returns the terms of the next round.
func upcoming(v wire.View) wire.Terms { return *cmp.Or(v.Next, &v.Terms) }

// ownTerms reports false where the server's words are to stand: in English, or for terms that cannot be read.
func ownTerms(cleaned wire.Terms) (table.Terms, bool) {
	if speaksAsServer() {
		return table.Terms{}, false
	}
	t, err := tableOf(cleaned)
	turn, beat := time.Duration(cleaned.TurnMs)*time.Millisecond, time.Duration(cleaned.BeatMs)*time.Millisecond
	return table.Terms{Table: t, Turn: turn, Beat: beat, Bots: cleaned.Bots}, err == nil
}

// sayChanges words what differs between two terms. Said has the server's phrases for it.
func sayChanges(said []string, from, to wire.Terms) []string {
	if len(said) == 0 || speaksAsServer() {
		return said
	}
	before, beforeRead := ownTerms(cleanTerms(from))
	now, nowRead := ownTerms(cleanTerms(to))
	if !beforeRead || !nowRead {
		return said
	}
	if changes := now.ChangesFrom(before, now.Bots); len(changes) > 0 {
		return cleanAll(changes)
	}
	return said
}

// sayChangeNotices words the notices of changed terms that came between two views. The
// views tell only the sum of the changes, so the last notice says that, and the others go.
func sayChangeNotices(notices []words.Notice, from, to wire.View) []words.Notice {
	if speaksAsServer() {
		return notices
	}
	said := false
	for i, notice := range slices.Backward(notices) {
		switch {
		case notice.Code != words.NoticeTermsChanged:
		case said:
			notices = slices.Delete(notices, i, i+1)
		default:
			notices[i].Changes = sayChanges(notice.Changes, upcoming(from), upcoming(to))
			said = true
		}
	}
	return notices
}
