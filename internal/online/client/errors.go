package client

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// errLost marks a request that may or may not have been carried out.
var errLost = lang.NewError("no answer")

// refusal is a reply other than 200.
type refusal struct {
	status int
	reply  wire.Error
	// quoted is set if the reason is not in the player's language.
	quoted bool
}

func (r *refusal) Error() string { return clean(r.reply.Reason) }

// Is lets a caller tell a taken name or a refused login, as it would from a store of its own,
// and a seat at another table.
func (r *refusal) Is(target error) bool {
	code := r.reply.Code
	return (code == wire.NameTaken && target == account.ErrExists) || (code == wire.Unauthorized && target == account.ErrPassword) ||
		(code == wire.AlreadySeated && target == table.ErrSeatedElsewhere)
}

// forPlayers replaces the words of the codes that a server words for whoever writes a program.
var forPlayers = map[wire.ErrorCode]wording{
	wire.BadRequest: {"the server did not understand that", "it may run another version of the game"},
	wire.TooLarge:   {"that is too long", "shorten it, and try again"},
}

// wording is this client's words for a refusal.
type wording struct{ reason, hint lang.Phrase }

// refused turns a reply other than 200 into an error.
func refused(status int, content []byte) error {
	r := &refusal{status: status}
	if json.Unmarshal(content, &r.reply) != nil || r.reply.Reason == "" {
		r.reply.Reason = lang.Sprintf("the server answered %s", cmp.Or(http.StatusText(status), lang.Text("with an unknown status")))
		return fault.New("%w", r).WithHint("check the address, and its http or https: redirects are not followed")
	}
	if own, replaced := forPlayers[r.reply.Code]; replaced {
		r.reply.Reason = own.reason.English()
		r.reply.Hint = own.hint.English()
	}
	r.reply, r.quoted = sayRefusal(r.reply)
	if status >= http.StatusInternalServerError {
		return fault.New("%w", r).WithHint("%s", clean(r.reply.Hint))
	}
	return fault.Input("%w", r).WithHint("%s", clean(r.reply.Hint))
}

// refusalIn returns the zero refusal for an error that holds none.
func refusalIn(err error) refusal {
	if r, ok := errors.AsType[*refusal](err); ok {
		return *r
	}
	return refusal{}
}

// temporary reports whether the same request may work later.
func temporary(err error) bool {
	status := refusalIn(err).status
	return errors.Is(err, errLost) || status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
}

func malformed(what string) error {
	return fault.New("the server sent something that makes no sense: %s", clean(lang.Text(what))).WithHint("check that it is a twentyone server, of this version")
}

// refusedMove is the server's words for one of the engine's errors.
type refusedMove struct {
	said  string
	cause error
}

func (r refusedMove) Error() string { return r.said }

func (r refusedMove) Unwrap() error { return r.cause }
