package server

import (
	"cmp"
	"net/netip"
	"net/url"
	"strings"

	"github.com/skip2/go-qrcode"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// maxAddressBytes leaves room for the longest host name, and a proxy's path.
const maxAddressBytes = 400

var (
	errAddress    = badRequest("address is not the server's URL", "send it with http or https, in at most 400 bytes, and with no query or fragment")
	errInviteSeat = newError(wire.NotSeated, "you have no seat at this table", "take one, and then invite your friends")
)

// invite makes a link to a table. It tells a code only to someone who has it already.
func (api *tableAPI) invite(c call, t *openTable) error {
	request, err := read[wire.InviteRequest](c)
	if err != nil {
		return err
	}
	address, err := url.Parse(request.Address)
	if err != nil || len(request.Address) > maxAddressBytes || !isServerURL(address) {
		return errAddress
	}
	to := wire.Destination{Table: t.ID()}
	if view, _ := t.View(c.session.Account); view.Private {
		if to.Code = knownCode(c, t, view); to.Code == "" {
			return errInviteSeat
		}
	}
	invite := wire.Invite{Link: to.Link(address.String()), Code: to.Code}
	if isOwnMachine(hostName(address.Host)) {
		invite.Link = to.Link(cmp.Or(api.publicURL, address.String()))
		invite.Local = api.publicURL == ""
	}
	if invite.QR, err = qrRows(invite.Link); err != nil {
		return err
	}
	return reply(c, invite)
}

// knownCode returns the code that the caller's seat shows, or the one that let them in.
func knownCode(c call, t *openTable, view wire.View) string {
	if view.Own != nil {
		return view.Code
	}
	return c.session.code(t.ID())
}

func isServerURL(u *url.URL) bool {
	return (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && u.User == nil && u.RawQuery == "" && u.Fragment == ""
}

// isOwnMachine reports whether a host name leads each machine to itself.
func isOwnMachine(name string) bool {
	ip, _ := netip.ParseAddr(name)
	return ip.IsLoopback() || ip.IsUnspecified() || name == "localhost" || strings.HasSuffix(name, ".localhost")
}

func qrRows(link string) (rows []string, err error) {
	code, err := qrcode.New(link, qrcode.Medium)
	if err != nil {
		return nil, err
	}
	for _, squares := range code.Bitmap() {
		row := []byte(strings.Repeat("0", len(squares)))
		for i, dark := range squares {
			if dark {
				row[i] = '1'
			}
		}
		rows = append(rows, string(row))
	}
	return rows, nil
}
