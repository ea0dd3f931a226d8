package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const (
	spotsKey prompt.Key = '*'
	// oneSpotKey moves from changing every stake to changing each in turn.
	oneSpotKey = prompt.Tab
)

// stakesText writes a bet: "€10", "3 × €10", "€10 + €25".
func stakesText(stakes []money.Cents) string {
	if len(stakes) > 1 && slices.Min(stakes) == slices.Max(stakes) {
		return fmt.Sprintf("%d × %s", len(stakes), stakes[0].Short())
	}
	amounts := make([]string, len(stakes))
	for i, stake := range stakes {
		amounts[i] = stake.Short()
	}
	return strings.Join(amounts, " + ")
}

func showSpots(g *game, item *prompt.Item) { item.Note = text.Number(g.sitting.betting.spots) }

// chooseSpots takes the number of spots that was typed, or else offers a list.
func chooseSpots(g *game, how call) error {
	if how.typed {
		spots, err := table.ParseSpots(how.rest)
		if err != nil {
			return err
		}
		return takeSpots(g, spots)
	}
	list := prompt.List{
		Title: lang.Text("Spots"), Cursor: g.sitting.betting.spots - 1,
		Lines: sentence(words.Neutral, "Each spot is a hand with its own stake, from your one balance. At the bet, * changes this too."),
	}
	return g.ask.browse(list, func() (entries []entry) {
		for spots := 1; spots <= table.MaxSpots; spots++ {
			entries = append(entries, entry{prompt.Item{Label: text.Count(spots, "spot")}, func() error { return takeSpots(g, spots) }})
		}
		return numbered(entries)
	})
}

// nextSpots takes one spot more, or goes back to one where no more are to be had.
func nextSpots(g *game, _ call) error {
	w := g.sitting.wager()
	g.repeat = true
	if w.spots == table.MaxSpots {
		return takeSpots(g, 1)
	}
	refusal := table.CheckSpots(w.spots+1, len(w.Bots))
	if refusal == nil || w.spots == 1 {
		return takeSpots(g, w.spots+1)
	}
	if err := takeSpots(g, 1); err != nil {
		return err
	}
	g.reply("You take 1 spot: %v.", refusal)
	return nil
}

// takeSpots changes the number of spots, and remembers it for the account. The choice takes the place of --spots.
func takeSpots(g *game, spots int) error {
	s := g.sitting
	if err := checkSpots(s.View(), spots); err != nil {
		return err
	}
	s.betting = betting{spots: spots, chosen: fitted(s.betting.chosen, spots), circles: true}
	g.Spots = 0
	s.prefer(func(saved *config.Preferences) { saved.Spots = spots })
	switch {
	case spots == 1:
		g.reply("You take 1 spot.")
	case g.onScreen():
		g.reply("You take %d spots. Tab, or a click on a circle, changes one stake alone.", spots)
	default:
		g.reply("You take %d spots. Type bet 10 to stake that on each, or bet %s for a stake each.", spots,
			strings.Join([]string{"10", "25", "5"}[:spots], " "+lang.Text("and")+" "))
	}
	return nil
}

func refuseSpots(*game, call) error { return fault.Input("%s", table.ErrOneSpot.Error()) }

func checkSpots(view table.View, spots int) error {
	if view.Shared() && spots > 1 {
		return table.ErrOneSpot
	}
	return table.CheckSpots(spots, len(view.Bots))
}

// spotsCovered is the most spots, up to the player's own number, on which the balance
// covers the last stakes, or else the table's minimum. It is 0 if it covers none.
func (w wager) spotsCovered() int {
	for _, stakes := range [][]money.Cents{w.last(), w.onEach(w.Next.Limits.Min)} {
		for spots := len(stakes); spots > 0; spots-- {
			if w.check(stakes[:spots]) == nil {
				return spots
			}
		}
	}
	return 0
}

// mayWantFewerSpots reports whether fewer spots would take a bet that all of them do not.
func mayWantFewerSpots(g *game) bool {
	w := g.sitting.wager()
	return w.MayBet() && w.check(w.chosen) != nil && 0 < w.spotsCovered() && w.spotsCovered() < w.spots
}

func showFewerSpots(g *game, item *prompt.Item) {
	item.Label = lang.Sprintf("{spots}Take %s", text.Count(g.sitting.wager().spotsCovered(), "spot"))
}

func takeFewerSpots(g *game, _ call) error { return takeSpots(g, g.sitting.wager().spotsCovered()) }

func whenBettingOnSpots(g *game) error {
	if g.sitting.betting.spots == 1 {
		return fault.Input("you have one spot").WithHint("press * for more")
	}
	return whenBetting(g)
}

// nextOnlySpot has the keys and the chips change the next spot alone, and after the last, all again.
func nextOnlySpot(g *game, _ call) error {
	b := g.sitting.betting
	changeOnly(g, (b.only+1)%(b.spots+1))
	return nil
}

// takeCircle has them change the spot whose circle was clicked, or after a second click, all again.
func takeCircle(g *game, how call) error {
	spot := slices.Index(circleKeys(), how.key) + 1
	if b := g.sitting.betting; spot == b.only || spot > b.spots {
		spot = 0
	}
	changeOnly(g, spot)
	return nil
}

func changeOnly(g *game, spot int) {
	g.sitting.betting.only = spot
	g.sitting.betting.circles = true
	g.repeat = true
	if spot == 0 {
		g.reply("Chips and amounts go on every spot.")
	} else {
		g.reply("Chips and amounts go on spot %d alone.", spot)
	}
}

// circleKeys are the clicks on the betting circles, from the first spot's.
func circleKeys() []prompt.Key {
	keys := make([]prompt.Key, table.MaxSpots)
	for i := range keys {
		keys[i] = prompt.CircleKey(i)
	}
	return keys
}

// seatRemembered gives a player who has sat down the spots and the bots that they last had,
// where no flag says otherwise. If the seats are too few, what is remembered gives way.
func seatRemembered(g *game, s *sitting) {
	saved := s.member.preferences
	if bots := saved.Bots; g.Bots == nil && len(bots) > 0 {
		for table.CheckSpots(max(g.Spots, 1), len(bots)) != nil && len(bots) > 0 {
			bots = bots[:len(bots)-1]
		}
		if err := s.own.SetBots(bots); err != nil {
			s.warn(fault.New("your last bots cannot be seated: %w", err))
		} else if len(bots) < len(saved.Bots) {
			s.note("Your %d spots leave seats for %d of your %d bots.", g.Spots, len(bots), len(saved.Bots))
		}
	}
	wanted := cmp.Or(g.Spots, saved.Spots, 1)
	s.betting.spots = wanted
	for s.betting.spots > 1 && checkSpots(s.View(), s.betting.spots) != nil {
		s.betting.spots--
	}
	if s.betting.spots < wanted {
		s.note("The other players leave seats for %d of your %d spots.", s.betting.spots, wanted)
	}
}

// handName says which hand is in turn, to begin a sentence. It is empty for a player's only hand.
func handName(v table.View) string {
	return words.HandName(v.Round, v.Own(), v.Round.Seat, v.Round.Hand)
}

// totalInTurn is the total of the hand in turn, and its spot if the player has several.
func totalInTurn(v table.View) string {
	total := words.Total(v.Hand())
	if own := v.Own(); len(own) > 1 {
		return lang.Sprintf("%s on spot %d", total, slices.Index(own, v.Round.Seat)+1)
	}
	return total
}
