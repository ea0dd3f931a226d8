package ui

import (
	"fmt"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/table/local"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Seat is a place at a table, here or on a server.
type Seat = table.Seat

// sitting is one account at the table, from login to leaving.
type sitting struct {
	Seat
	// Seat is either remote, or local with its account and data folder.
	remote  Remote
	local   *local.Seat
	account *account.Account
	dir     string
	player  config.Player // as saved; flags are not in it
	aces    blackjack.AceMode
	teller  words.Narrator
	tutor   tutor
	count   tableCount
	// sideScripts are the next table's side bets, in its order.
	sideScripts []script.Source
	// stepped is the bet that + and - have come to, until a bet is placed.
	stepped money.Cents
	// quit is set when the player has chosen to give up a remote seat.
	quit bool
	// notices are for the player, and wait until they are shown.
	notices []words.Line
}

// sit logs an account in. Broken settings never keep a player from the table.
func sit(o Options, id uuid.UUID, mayTopUp bool) (_ *sitting, err error) {
	s := &sitting{dir: o.Store.Dir()}
	if s.account, err = o.Store.Open(id); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			_ = s.account.Close() // nothing was written that the error does not report
		}
	}()
	s.warn(TornRecord(s.account))
	s.player, err = config.LoadPlayer(s.dir, id)
	s.warn(err)
	options := local.Options{Aces: s.player.Aces, Practice: o.Practice, MayTopUp: mayTopUp, Bots: o.Bots, Dir: s.dir}
	if o.Aces != nil {
		options.Aces = *o.Aces
	}
	if options.Table, err = o.Table(s.player.Table); err != nil {
		s.warn(fault.New("your last table cannot be used: %w", err))
		if options.Table, err = o.Table(""); err != nil {
			return nil, err
		}
	}
	if s.local, err = local.Sit(s.account, options); err != nil {
		return nil, err
	}
	s.Seat, s.aces = s.local, options.Aces
	s.readSides()
	if s.tutor.mode = s.player.Coach; o.Coach != nil {
		s.tutor.mode = *o.Coach
	}
	s.count = newTableCount(o, s.player.CountMode, o.Store.Records(id))
	s.rememberLogin(id)
	s.catchUp()
	return s, nil
}

func (s *sitting) rememberLogin(id uuid.UUID) {
	// Settings that cannot be read were reported when the game started.
	if settings, err := config.LoadSettings(s.dir); err == nil && settings.LastAccount != id {
		settings.LastAccount = id
		s.warn(settings.Save(s.dir))
	}
}

// catchUp brings the teller to where the account left off.
func (s *sitting) catchUp() {
	view := s.View()
	s.teller = words.Narrator{Rules: view.Rules, Seat: view.Seat, Names: view.Names}
	s.teller.Story(s.Events())
	if returned := s.local.Returned(); returned > 0 {
		s.note("Your open round could not be resumed, so it is void and its %s is back in your balance.", returned.Short())
	}
	if view.Open() && (view.Rules != view.Next.Rules || !slices.Equal(view.HouseRules, config.ScriptNames(view.Next.HouseRules))) {
		s.note("This round keeps the rules it began with. The new ones start with the next.")
	}
}

func (s *sitting) note(format string, args ...any) {
	s.notices = append(s.notices, words.Say(words.Info, format, args...))
}

func (s *sitting) warn(err error) {
	if err != nil {
		s.notices = append(s.notices, explain(err))
	}
}

func (s *sitting) takeNotices() []words.Line {
	notices := s.notices
	s.notices = nil
	return notices
}

// explain words an error and its way out as sentences.
func explain(err error) words.Line {
	message := text.Sentence(err.Error())
	if hint := fault.Hint(err); hint != "" {
		message += " " + text.Sentence(hint)
	}
	return words.Say(words.Info, "%s", text.Safe(message))
}

func explainAll(errs []error) (lines []words.Line) {
	for _, err := range errs {
		lines = append(lines, explain(err))
	}
	return lines
}

// tell words an event of the round in play.
func (s *sitting) tell(e blackjack.Event) words.Line {
	if e.Kind == blackjack.EventBet && e.Seat == 0 {
		view := s.View()
		s.teller = words.Narrator{Rules: view.Rules, Seat: view.Seat, Names: view.Names}
	}
	line := s.teller.Tell(e)
	if s.remote != nil && e.Kind == blackjack.EventOver && s.teller.Seat >= 0 {
		s.tutor.dealt(table.View{Rules: s.teller.Rules, HouseRules: s.View().HouseRules, Round: s.teller.View, Seat: s.teller.Seat})
	}
	return line
}

// noteUpdate words what a move's events leave out: scripts that failed, and the shoe.
func (s *sitting) noteUpdate(update table.Update) {
	for _, failure := range update.Failures {
		s.warn(fault.New("script error: %w", failure))
	}
	s.noteRemote(update)
	if update.Refilled {
		s.note("The shoe ran out, so the discards were shuffled to finish the round.")
	}
	switch {
	case !update.Shuffled:
	case s.teller.Rules.Penetration == 0:
		s.note("The dealer shuffles.")
	default:
		s.note("The cut card is out: the dealer shuffles.")
	}
}

func (s *sitting) savePlayer() {
	if s.local != nil {
		s.warn(s.player.Save(s.dir, s.account.Info().ID))
	}
}

// firstTime reports whether the account has yet to be given a tip, and marks it given.
func (s *sitting) firstTime(tip config.Tip) bool {
	if s.local == nil || slices.Contains(s.player.Told, tip) {
		return false
	}
	s.player.Told = append(s.player.Told, tip)
	// At worst a tip comes twice, which is not worth a warning.
	_ = s.player.Save(s.dir, s.account.Info().ID)
	return true
}

func (s *sitting) setAces(mode blackjack.AceMode) {
	s.aces, s.player.Aces = mode, mode
	s.SetAces(mode)
	s.savePlayer()
}

// leave ends the sitting, and returns its summary.
func (s *sitting) leave() []words.Line {
	if s.remote != nil {
		return s.leaveRemote()
	}
	_ = s.account.Close() // every change was synced when it was made
	view, lines := s.View(), s.summary()
	if view.Open() {
		lines = append(lines, words.Say(words.Info, "%s is still on the table, with %s against %s. The round will resume at your next login.",
			view.Mine().Staked, words.Total(view.Hand()), words.Cards(view.Round.Dealer.Cards...)))
	}
	return lines
}

func (s *sitting) summary() []words.Line {
	view := s.View()
	sum := view.Sitting
	lines := []words.Line{words.Say(words.Neutral, "%s leaves the table.", view.Player)}
	add := func(tone words.Tone, label, value string) {
		lines = append(lines, words.Line{Full: fmt.Sprintf("  %-11s %s", label, value), Tone: tone})
	}
	add(words.Neutral, "Rounds", text.Number(sum.Rounds))
	add(words.ToneOf(sum.Net), "Net", sum.Net.Signed())
	add(words.Neutral, "Top-ups", sum.ToppedUp.String())
	if sum.Cashed > 0 {
		add(words.Neutral, "Withdrawn", sum.Cashed.String())
	}
	add(words.Neutral, "Balance", view.Balance.String())
	return append(lines, s.tutor.summary(sum.Rounds)...)
}
