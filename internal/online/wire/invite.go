package wire

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lazy"
)

// CodeLength is that of a private table's code. So many letters and digits of base 32 are 50 bits.
const CodeLength = 10

// InviteRequest is the request for an [Invite].
type InviteRequest struct {
	// Address is the server's, as the caller reaches it.
	Address string `json:"address"`
}

// Invite is the reply that says how a friend gets to a table.
type Invite struct {
	Link string `json:"link"`
	// Code is empty for a public table.
	Code string `json:"code,omitempty"`
	// Local is set if the link works only on the server's own machine.
	Local bool `json:"local"`
	// QR is the link as a QR code, with its margin: a row a string, and "1" for a dark square.
	QR []string `json:"qr"`
}

// Destination is the table that a link leads to: a private one by its code, or any by its ID.
type Destination struct{ Table, Code string }

// Link returns the link to d at a server's address. It names d in the fragment,
// which a browser sends to no server and puts in no referrer.
func (d Destination) Link(address string) string {
	address = strings.TrimRight(address, "/")
	if d.Code != "" {
		return address + "/#invite/" + d.Code
	}
	return address + "/#table/" + d.Table
}

var (
	linkFragment = lazy.Regexp(`(?:#|%23)(invite|table)/([\w-]+)`)
	codeInWords  = lazy.Regexp(`(?i)\b(?:code|codice)\b(?: is| è)?[:\s]*(\w{5}[ -]?\w{5})\b`) //lang:english It reads an invite in any language.
	// codeSpelling undoes how people copy a code. Base 32 has no 0, 1 or 8.
	codeSpelling = strings.NewReplacer("-", "", ".", "", `"`, "", "0", "O", "1", "I", "8", "B")
)

// ReadLink returns where a link leads, or the zero value if it names no table.
func ReadLink(link string) Destination {
	switch found := linkFragment().FindStringSubmatch(link); {
	case found == nil:
		return Destination{}
	case found[1] == "invite":
		return Destination{Code: found[2]}
	default:
		return Destination{Table: found[2]}
	}
}

// ReadCode returns the code in what someone typed or pasted: the code alone, words
// such as "Code 2KTB6HEUZO", or a link.
func ReadCode(pasted string) string {
	pasted = strings.Join(strings.Fields(pasted), " ")
	if code := ReadLink(pasted).Code; code != "" {
		pasted = code
	} else if found := codeInWords().FindStringSubmatch(pasted); found != nil {
		pasted = found[1]
	}
	return codeSpelling.Replace(strings.ToUpper(strings.ReplaceAll(pasted, " ", "")))
}
