package server

import (
	"crypto/rand"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// tableAPI has the routes that find, open and change tables.
type tableAPI struct {
	lobby    *lobby
	sessions *sessions
	choices  choices
	rates    rates
	// publicURL is [Options.PublicURL].
	publicURL string
}

// at makes a handler of the table that the path names. To someone who is not
// admitted, a private table does not exist.
func (api *tableAPI) at(h func(call, *openTable) error) handler {
	return func(c call) error {
		t, err := api.lobby.find(c.PathValue("id"))
		if err != nil {
			return err
		}
		if !c.admitted(t) {
			return errNoTable
		}
		if view, _ := t.View(uuid.Nil); view.Paused {
			return errPaused
		}
		return h(c, t)
	}
}

func (api *tableAPI) listChoices(c call) error { return reply(c, api.choices.list()) }

func (api *tableAPI) list(c call) error {
	list := []wire.Summary{}
	for _, t := range api.lobby.all() {
		if c.admitted(t) {
			view, _ := t.View(c.session.Account)
			list = append(list, view.Summary)
		}
	}
	return reply(c, list)
}

func (api *tableAPI) create(c call) error {
	request, err := read[wire.NewTable](c)
	if err != nil {
		return err
	}
	spec := shared.Spec{Host: c.session.Account, Setup: api.choices.base}
	if request.Name != "" {
		if spec.Name, err = account.CheckName(request.Name); err != nil {
			return err
		}
	}
	if request.Private {
		spec.Code = rand.Text()[:wire.CodeLength]
	}
	if err := api.changeSetup(c, request.Amendment, &spec.Setup); err != nil {
		return err
	}
	t, err := api.lobby.create(spec)
	if err != nil {
		return err
	}
	view, _ := t.View(spec.Host)
	return reply(c, wire.OpenedTable{View: view, Code: spec.Code})
}

func (api *tableAPI) amend(c call, t *openTable) error {
	change, err := read[wire.Amendment](c)
	if err != nil {
		return err
	}
	err = t.Configure(c.session.Account, func(setup *shared.Setup) error { return api.changeSetup(c, change, setup) })
	return c.showTable(t, err)
}

func (api *tableAPI) changeSetup(c call, change wire.Amendment, setup *shared.Setup) error {
	if !api.rates.setups.allow(c.session.Account.String()) {
		return tooMany("tables opened or changed")
	}
	return api.choices.apply(change, setup)
}

func (api *tableAPI) enterCode(c call) error {
	request, err := read[wire.Admission](c)
	if err != nil {
		return err
	}
	if api.rates.wrongCodes.spent(c.address()) {
		return tooMany("wrong codes from this address")
	}
	code := wire.ReadCode(request.Code)
	for _, t := range api.lobby.all() {
		if view, _ := t.View(uuid.Nil); view.Private && t.Admits(uuid.Nil, code) {
			if err := api.sessions.admit(c.session, t.ID(), code); err != nil {
				return err
			}
			return reply(c, view.Summary)
		}
	}
	api.rates.wrongCodes.spend(c.address())
	return errNoCode
}

func listProofs(c call, t *openTable) error { return reply(c, t.Proofs()) }

func sit(c call, t *openTable) error {
	request, err := read[wire.Sit](c)
	if err != nil {
		return err
	}
	return c.showTable(t, t.Sit(c.session.Account, request.Aces))
}

func leave(c call, t *openTable) error { return c.showTable(t, t.Leave(c.session.Account)) }

func act(c call, t *openTable) error {
	request, err := read[wire.Answer](c)
	if err != nil {
		return err
	}
	switch {
	case request.Turn == nil:
		return badRequest("turn is missing", "send the turn of the latest view")
	case request.Action == "":
		return badRequest("action is missing", "choose one that the view lists as legal")
	}
	answer := shared.Answer{Turn: *request.Turn, Bet: request.Amount, Sides: request.Sides, Seed: request.Seed}
	if !strings.EqualFold(request.Action, wire.BetAction) {
		if answer.Action, err = notation.ParseMove(request.Action); err != nil {
			return illegal(fmt.Sprintf("there is no action named %.32q", request.Action), "choose one that the view lists as legal")
		}
	}
	return c.showTable(t, t.Answer(c.session.Account, answer))
}
