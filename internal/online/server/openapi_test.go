package server

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/getkin/kin-openapi/openapi3"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/dev/seedtest"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// contract is a client that fails on any reply that the document does not allow.
type contract struct {
	*testing.T
	doc      *openapi3.T
	url      string
	answered map[*openapi3.Operation]bool
}

// contractReply is what the test needs of any reply.
type contractReply struct {
	Token, ID, Code, Turn string
	Legal                 []string
}

func newContract(t *testing.T) *contract {
	c := &contract{T: t, answered: map[*openapi3.Operation]bool{}}
	doc, err := openapi3.NewLoader().LoadFromData(openAPIDocument)
	c.ok(err)
	c.ok(doc.Validate(t.Context()))
	for _, schema := range doc.Components.Schemas {
		forbidUndocumented(schema)
	}
	store, err := account.NewStore(t.TempDir())
	c.ok(err)
	classic, _, err := config.ResolveTable(store.Dir(), "")
	c.ok(err)
	s, err := New(Options{Store: store, Setup: shared.Setup{Table: classic, Turn: time.Minute}, Random: seedtest.Sequence(1)})
	c.ok(err)
	web := httptest.NewServer(s)
	t.Cleanup(func() { s.Close(); web.Close() })
	c.doc, c.url = doc, web.URL+"/api/v1"
	return c
}

// forbidUndocumented tightens a schema. The published one lets replies gain fields.
func forbidUndocumented(ref *openapi3.SchemaRef) {
	if ref == nil {
		return
	}
	if schema := ref.Value; schema.Type.Is("object") && schema.AdditionalProperties.Schema == nil {
		schema.AdditionalProperties.Has = new(false)
	}
	for _, property := range ref.Value.Properties {
		forbidUndocumented(property)
	}
	forbidUndocumented(ref.Value.Items)
}

func (c *contract) ok(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *contract) conform(what string, content openapi3.Content, data []byte) {
	c.Helper()
	var value any
	c.ok(json.Unmarshal(data, &value))
	if err := content.Get("application/json").Schema.Value.VisitJSON(value); err != nil {
		c.Fatalf("%s: %.400v\n%s", what, err, data)
	}
}

func (c *contract) operation(method, path string) *openapi3.Operation {
	path, _, _ = strings.Cut(path, "?")
	parts := strings.Split(path, "/")
	if len(parts) > 2 && parts[1] == "tables" {
		parts[2] = "{id}"
	}
	return c.doc.Paths.Value(strings.Join(parts, "/")).GetOperation(method)
}

func (c *contract) call(status int, token, route, body string) (reply contractReply) {
	c.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(c.Context(), method, c.url+path, strings.NewReader(body))
	c.ok(err)
	request.Header = http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {"application/json"}}
	response, err := http.DefaultClient.Do(request)
	c.ok(err)
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	c.ok(err)
	op := c.operation(method, path)
	documented := op.Responses.Value(strconv.Itoa(status))
	if response.StatusCode != status || documented == nil || !strings.HasPrefix(response.Header.Get("Content-Type"), "application/json") {
		c.Fatalf("%s: %s %s, want a documented %d in JSON", route, response.Status, data, status)
	}
	c.conform(route, documented.Value.Content, data)
	if status == http.StatusOK && body != "" {
		c.conform("the request to "+route, op.RequestBody.Value.Content, []byte(body))
	}
	c.answered[op] = c.answered[op] || status == http.StatusOK
	_ = json.Unmarshal(data, &reply) // an array has none of its fields
	return reply
}

// playShoes makes every kind of move that comes up, and checks the WebSocket's message after each.
func (c *contract) playShoes(token, path string) {
	socket, _, err := websocket.Dial(c.Context(), c.url+path+"/events", &websocket.DialOptions{Subprotocols: []string{"twentyone", "bearer." + token}}) //nolint:bodyclose // Dial closes it
	c.ok(err)
	defer func() { _ = socket.CloseNow() }()
	op := c.operation("GET", path+"/events")
	view := c.call(200, token, "GET "+path, "")
	for i := range 60 {
		var message json.RawMessage
		c.ok(wsjson.Read(c.Context(), socket, &message))
		c.conform("a message", op.Responses.Value("101").Value.Content, message)
		move := fmt.Sprintf(`{"turn":%q,"action":%q`, view.Turn, view.Legal[i%len(view.Legal)])
		if slices.Contains(view.Legal, "bet") {
			move += `,"amount_cents":1000,"seed":"c0ffee","side_bets":[]`
		}
		view = c.call(200, token, "POST "+path+"/actions", move+"}")
	}
	c.answered[op] = true
}

func TestEveryRouteKeepsToTheDocument(t *testing.T) {
	c := newContract(t)
	const login = `{"name":"Ada","password":"correct horse"}`
	c.call(200, "", "GET /openapi.json", "")
	c.call(200, "", "POST /accounts", login)
	ada, guest := c.call(200, "", "POST /login", login).Token, c.call(200, "", "POST /guest", "").Token
	c.call(200, ada, "GET /options", "")
	c.call(200, ada, "POST /me/topup", `{"amount_cents":500000}`)
	opened := c.call(200, ada, "POST /tables", `{"name":"Den","private":true,"bots":["basic"],"rules":{"decks":1}}`)
	path := "/tables/" + opened.ID
	c.call(200, guest, "POST /codes", fmt.Sprintf(`{"code":%q}`, opened.Code))
	c.call(200, guest, "POST "+path+"/invite", `{"address":"http://127.0.0.1:2121"}`)
	c.call(200, guest, "GET /tables", "")
	c.call(200, ada, "POST "+path+"/seat", `{"aces":"ask"}`)
	c.playShoes(ada, path)
	c.call(200, ada, "PATCH "+path, `{"turn_ms":90000,"pace":"casino"}`)
	c.call(200, guest, "GET "+path+"?after=0", "")
	c.call(200, guest, "GET "+path+"/proofs", "")
	c.call(200, guest, "GET /scoreboard", "")
	c.call(200, ada, "GET /me", "")
	c.call(200, ada, "DELETE "+path+"/seat", "")
	c.call(200, ada, "POST /logout", `{"all":true}`)
	for path, item := range c.doc.Paths.Map() {
		for method, op := range item.Operations() {
			if !c.answered[op] {
				t.Errorf("%s %s was not tried", method, path)
			}
			if op.Security == nil {
				c.call(401, ada, method+" "+strings.ReplaceAll(path, "{id}", "1"), "")
			}
		}
	}
}

func TestErrorsKeepToTheDocument(t *testing.T) {
	c := newContract(t)
	const login = `{"name":"Ada","password":"correct horse"}`
	ada, guest := c.call(200, "", "POST /accounts", login).Token, c.call(200, "", "POST /guest", "").Token
	turn := c.call(200, ada, "POST /tables/1/seat", "").Turn
	for _, e := range []struct {
		status                   int
		code, token, route, body string
	}{
		{400, "bad_request", "", "POST /accounts", `{`},
		{400, "bad_request", ada, "GET /tables/1?after=x", ""},
		{401, "unauthorized", "", "POST /login", `{"name":"Ada","password":"wrong"}`},
		{403, "forbidden", guest, "POST /tables/1/seat", ""},
		{404, "not_found", ada, "GET /tables/77", ""},
		{404, "not_found", ada, "POST /codes", `{"code":"none"}`},
		{409, "name_taken", "", "POST /accounts", login},
		{409, "stale_turn", ada, "POST /tables/1/actions", `{"turn":"0.0","action":"hit"}`},
		{413, "too_large", ada, "POST /tables", `{"name":"` + strings.Repeat("x", 100_000) + `"}`},
		{422, "illegal", ada, "POST /tables/1/actions", fmt.Sprintf(`{"turn":%q,"action":"hit"}`, turn)},
		{422, "illegal", ada, "POST /me/topup", `{"amount_cents":-1}`},
	} {
		if got := c.call(e.status, e.token, e.route, e.body).Code; got != e.code {
			t.Errorf("%s: code %q, want %q", e.route, got, e.code)
		}
	}
}
