package server

import (
	"crypto/rand"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// codeLength letters and digits of base 32 are 50 bits.
const codeLength = 10

// codeSpelling undoes how people copy a code. Base 32 has no 0, 1 or 8.
var codeSpelling = strings.NewReplacer(" ", "", "-", "", "0", "O", "1", "I", "8", "B")

func (c call) admitted(t *openTable) bool { return t.Admits(c.session.Account, c.session.code(t.ID())) }

func (s *Server) atTable(h func(call, *openTable) error) handler {
	return func(c call) error {
		t, err := s.lobby.find(c.PathValue("id"))
		if err != nil {
			return err
		}
		if !c.admitted(t) {
			return errNoTable
		}
		return h(c, t)
	}
}

// show replies with the table as the caller sees it, unless a change was refused.
func (c call) show(t *openTable, refusal error) error {
	if refusal != nil {
		return refusal
	}
	view, _ := t.View(c.session.Account)
	body, err := t.encoded.encode(view)
	if err != nil {
		return err
	}
	return c.send(body)
}

func (s *Server) listTables(c call) error {
	list := []wire.Summary{}
	for _, t := range s.lobby.all() {
		if c.admitted(t) {
			view, _ := t.View(c.session.Account)
			list = append(list, view.Summary)
		}
	}
	return reply(c, list)
}

func (s *Server) openTable(c call) error {
	r, err := read[struct {
		Name    string `json:"name"`
		Private bool   `json:"private"`
		setupChange
	}](c)
	if err != nil {
		return err
	}
	f := shared.Spec{Host: c.session.Account, Setup: s.menu.base}
	if r.Name != "" {
		if f.Name, err = account.CheckName(r.Name); err != nil {
			return err
		}
	}
	if r.Private {
		f.Code = rand.Text()[:codeLength]
	}
	if err := s.changeSetup(c, r.setupChange, &f.Setup); err != nil {
		return err
	}
	t, err := s.lobby.found(f)
	if err != nil {
		return err
	}
	view, _ := t.View(f.Host)
	return reply(c, struct {
		wire.View
		Code string `json:"code,omitempty"`
	}{view, f.Code})
}

func (s *Server) changeSetup(c call, change setupChange, setup *shared.Setup) error {
	if !s.rates.setups.allow(c.session.Account.String()) {
		return tooMany("tables opened or changed")
	}
	return s.menu.apply(change, setup)
}

func (s *Server) configure(c call, t *openTable) error {
	change, err := read[setupChange](c)
	if err != nil {
		return err
	}
	return c.show(t, t.Configure(c.session.Account, func(setup *shared.Setup) error { return s.changeSetup(c, change, setup) }))
}

func (s *Server) enterCode(c call) error {
	r, err := read[struct {
		Code string `json:"code"`
	}](c)
	if err != nil {
		return err
	}
	if s.rates.wrongCodes.spent(c.address()) {
		return tooMany("wrong codes from this address")
	}
	code := codeSpelling.Replace(strings.ToUpper(strings.TrimSpace(r.Code)))
	for _, t := range s.lobby.all() {
		if view, _ := t.View(uuid.Nil); view.Private && t.Admits(uuid.Nil, code) {
			if err := s.sessions.admit(c.session, t.ID(), code); err != nil {
				return err
			}
			return reply(c, view.Summary)
		}
	}
	s.rates.wrongCodes.allow(c.address())
	return errNoCode
}

func (s *Server) sit(c call, t *openTable) error {
	r, err := read[struct {
		Aces blackjack.AceMode `json:"aces"`
	}](c)
	if err != nil {
		return err
	}
	return c.show(t, t.Sit(c.session.Account, r.Aces))
}

func (s *Server) leave(c call, t *openTable) error { return c.show(t, t.Leave(c.session.Account)) }

func (s *Server) act(c call, t *openTable) error {
	r, err := read[struct {
		Turn   *string             `json:"turn"`
		Action string              `json:"action"`
		Amount money.Cents         `json:"amount_cents"`
		Sides  []blackjack.SideBet `json:"side_bets"`
		Seed   string              `json:"seed"`
	}](c)
	if err != nil {
		return err
	}
	switch {
	case r.Turn == nil:
		return badRequest("turn is missing", "send the turn of the latest view")
	case r.Action == "":
		return badRequest("action is missing", "choose one that the view lists as legal")
	}
	answer := shared.Answer{Turn: *r.Turn, Bet: r.Amount, Sides: r.Sides, Seed: r.Seed}
	if !strings.EqualFold(r.Action, "bet") && (answer.Action.UnmarshalText([]byte(r.Action)) != nil || answer.Action == 0) {
		return illegal(fmt.Sprintf("there is no action named %.32q", r.Action), "choose one that the view lists as legal")
	}
	return c.show(t, t.Answer(c.session.Account, answer))
}
