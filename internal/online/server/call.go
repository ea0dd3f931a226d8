package server

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"strings"
	"sync"
	"time"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// call is one request to the API.
type call struct {
	*http.Request
	w       http.ResponseWriter
	replies responder
	// session is nil on a route that needs no token.
	session *session
}

// address is the key under which the caller is limited.
func (c call) address() string { return clientAddress(c.RemoteAddr, c.replies.limits) }

// allowWait lets the reply come so much later than usual.
func (c call) allowWait(wait time.Duration) {
	_ = http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(wait + c.replies.limits.Transfer))
}

// reply answers with a message of package wire.
func reply[T any](c call, message T) error {
	body, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return c.send(body)
}

// send answers with JSON that is encoded already.
func (c call) send(body []byte) error {
	c.replies.send(c.w, http.StatusOK, body)
	return nil
}

// showTable answers with a table as the caller sees it, unless there is a refusal to return.
func (c call) showTable(t *openTable, refusal error) error {
	if refusal != nil {
		return refusal
	}
	view, _ := t.View(c.session.Account)
	buffer := replyBuffers.Get().(*[]byte)
	defer replyBuffers.Put(buffer)
	body, err := t.encoded.appendView((*buffer)[:0], view)
	if err != nil {
		return err
	}
	*buffer = body
	return c.send(body)
}

// replyBuffers spares a busy server the collection of a few kilobytes for each view.
var replyBuffers = sync.Pool{New: func() any { return new([]byte) }}

// admitted reports whether the caller may see a table and sit at it.
func (c call) admitted(t *openTable) bool { return t.Admits(c.session.Account, c.session.code(t.ID())) }

// read decodes a request's body. An empty one is an empty object.
func read[T any](c call) (request T, err error) {
	limit := c.replies.limits.BodyBytes
	body, err := io.ReadAll(http.MaxBytesReader(c.w, c.Body, limit))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return request, newError(wire.TooLarge, "the body is too large", "send at most "+text.Count(limit, "byte"))
	}
	if err != nil {
		return request, badRequest("the body did not arrive whole", "send it again")
	}
	_ = http.NewResponseController(c.w).SetReadDeadline(time.Time{})
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte(disk.BOM)))
	if len(body) == 0 {
		return request, nil
	}
	if err := json.Unmarshal(body, &request); err != nil {
		return request, explainBody(err)
	}
	return request, nil
}

// explainBody words the failure to decode a body.
func explainBody(err error) apiError {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := strings.TrimPrefix(wrong.Field, "Amendment.") // The decoder names an embedded struct.
		reason := fmt.Sprintf("%.64s cannot be a JSON %.64s", cmp.Or(field, "the body"), wrong.Value)
		return badRequest(text.Safe(reason), "send "+wanted(wrong)+"; see "+wire.Prefix+"/openapi.json")
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return badRequest("the body is not JSON: "+err.Error(), "send one JSON object")
	}
	// What is left is a name that its enumeration does not have.
	return illegal(text.Truncate(text.Safe(err.Error()), 200), fault.Hint(err))
}

// wanted says what a field of the wrong type takes.
func wanted(wrong *json.UnmarshalTypeError) string {
	switch kind := wrong.Type.Kind(); {
	case strings.HasSuffix(wrong.Field, "_cents"):
		return "a whole number of cents"
	case kind == reflect.String || reflect.PointerTo(wrong.Type).Implements(textUnmarshaler) || wrong.Type.Implements(textUnmarshaler):
		return "a string"
	case kind == reflect.Bool:
		return "true or false"
	case kind == reflect.Slice:
		return "an array"
	case kind == reflect.Struct || kind == reflect.Map:
		return "an object"
	}
	return "a whole number"
}

var textUnmarshaler = reflect.TypeFor[encoding.TextUnmarshaler]()
