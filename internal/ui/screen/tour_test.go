//go:build unix

package screen_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
	"github.com/twentyone-cli/twentyone/internal/dev/pasttest"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/screen"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// reply is one answer to a question: an item, a key, or what is typed.
type reply struct {
	item  int
	key   term.Key
	typed string
}

func (r reply) String() string {
	return cmp.Or(r.typed, r.key.String(), fmt.Sprint("item ", r.item))
}

// stop is the question that a route of replies leads to.
type stop struct {
	// name is empty for a question at the table.
	name    string
	replies []reply
	sights  []sight
}

// tourist follows a route through the game, and leaves at the question after it.
type tourist struct {
	*watcher
	route []reply
	// said is what the game has said since the last reply.
	said []words.Line
	end  *stop
}

// next returns the route's next reply. If there is none, it looks around and leaves.
func (v *tourist) next(look func() stop) (reply, error) {
	if len(v.route) == 0 {
		if v.end == nil {
			v.end = new(look())
		}
		return reply{}, prompt.ErrLeave
	}
	r := v.route[0]
	v.route, v.said = v.route[1:], nil
	return r, nil
}

func (v *tourist) Say(occasion game.Occasion, lines ...words.Line) {
	if occasion == game.Reply || occasion == game.Refusal {
		v.said = lines
	}
	v.watcher.Say(occasion, lines...)
}

func (v *tourist) Ask(question *game.Question) (game.Input, error) {
	choice, err := v.Choose(&question.List)
	return game.Input{Choice: choice}, err
}

func (v *tourist) momentOf(list prompt.List) moment {
	return moment{scene: v.scene, question: list, layout: v.window.PageFor(&list, list.Lines)}
}

func (v *tourist) Choose(list *prompt.List) (prompt.Choice, error) {
	r, err := v.next(func() stop {
		s := stop{name: list.Title, sights: sightsOf(v.momentOf(*list), v.said...)}
		for i := range list.Items {
			s.replies = append(s.replies, reply{item: i})
		}
		for _, key := range list.Keys {
			if key < term.FirstSpareKey && (key < '2' || key > '9') {
				s.replies = append(s.replies, reply{key: key})
			}
		}
		return s
	})
	if r.key != 0 {
		r.item = slices.IndexFunc(list.Items, func(item prompt.Item) bool { return item.Key == r.key })
	}
	if r.item >= 0 {
		list.Cursor = r.item
	}
	return prompt.Choice{Item: r.item, Key: r.key}, err
}

func (v *tourist) Confirm(c prompt.Confirmation) error {
	_, err := v.next(func() stop {
		list := prompt.List{Title: c.Title, Lines: c.Lines, Footer: c.Footer, Items: []prompt.Item{{Label: lang.Text("Yes"), Key: 'y'}}}
		return stop{name: "confirm " + c.Title, replies: []reply{{key: 'y'}}, sights: sightsOf(v.momentOf(list))}
	})
	return err
}

func (v *tourist) Fill(field prompt.Field) error {
	var status words.Line
	for {
		r, err := v.next(func() stop {
			list := prompt.List{Title: field.Title, Welcome: field.Welcome, Footer: cmp.Or(field.Footer, lang.Text(menu.TypingKeys))}
			list.Lines = append(slices.Clone(field.Lines), status)
			m := v.momentOf(list)
			page := m.layout
			m.layout = func(f *term.Frame) {
				f.Field = &term.FieldView{Label: field.Label}
				page(f)
			}
			replies := []reply{{typed: " "}, {typed: "Zoe"}, {typed: "Eve"}, {typed: "20"}, {typed: "9999999"}}
			return stop{name: "fill " + field.Title + field.Label, replies: replies, sights: sightsOf(m)}
		})
		if err == nil {
			err = field.Accept(r.typed)
		}
		if !fault.IsInput(err) {
			return err
		}
		status = prompt.Explain(err)
	}
}

func (v *tourist) Password(p prompt.Password) error {
	refuse := func(string) error { return prompt.ErrBack }
	return v.Fill(prompt.Field{Title: p.Title, Welcome: p.Welcome, Lines: p.Lines, Label: lang.Text("Password:"), Accept: refuse})
}

func (v *tourist) Read(page *prompt.Page) error {
	r, err := v.next(func() stop {
		s := stop{name: fmt.Sprint("page ", page.Sentences[:min(len(page.Sentences), 1)]), sights: sightsOfPage(page)}
		for _, link := range page.Links {
			s.replies = append(s.replies, reply{key: link.Key})
		}
		return s
	})
	page.Followed = r.key
	return cmp.Or(err, prompt.ErrBack)
}

// Replay and Train need a terminal, so a tour passes them by.
func (*tourist) Replay(game.PastRound) error { return nil }
func (*tourist) Train(game.Lesson) error     { return nil }

// sightsOfPage draws all of a page, however far it scrolls, in each of its forms, and then its footer.
func sightsOfPage(page *prompt.Page) (sights []sight) {
	size := gametest.Smallest
	width, height := size.Width-2, size.Height-2
	for _, draw := range []func(width, height int) []string{page.Draw, page.DrawOutlined} {
		if draw == nil {
			continue
		}
		sights = append(sights, sightOf(func() (all string) {
			for _, row := range draw(width, height) {
				all += text.Plain(text.Clip(row, width)) + "\n"
			}
			return all
		}))
	}
	if page.Trophies != nil {
		sights = append(sights, sightOf(func() string {
			return screen.TrophyTable(*page.Trophies).Picture(colors256, size.Width, height).String()
		}))
	}
	keys := menu.PageKeys(page.Links, size.Width)
	footer := sightOf(func() string {
		f := term.NewFrame(width, 1, outline)
		menu.DrawFooter(f, f.Bounds(), "", keys)
		return f.String()
	})
	footer.expectHints(keys)
	return append(sights, footer)
}

// outing is where a tour starts.
type outing struct {
	name, account, cards string
	// keys lead to the first question, of which every reply is tried.
	keys []term.Key
	// empty starts without any account.
	empty bool
	// shared starts at a new server, whose first player is the host.
	shared bool
}

// follow plays a route in a copy of a data folder.
func (o outing) follow(t *testing.T, data string, route []reply) stop {
	t.Helper()
	c := gametest.NewCasino(t)
	if !o.empty {
		must(0, os.CopyFS(c.Data, os.DirFS(data)))
	}
	w := &watcher{clock: clockwork.NewFakeClock(), see: func(moment) {}}
	w.Front, w.window = screen.WithoutTerminal(w.clock)
	v := &tourist{watcher: w, route: route}
	options := c.Options(o.cards)
	options.Account, options.Pace, options.Clock = o.account, config.PaceQuick, w.clock
	if o.shared {
		options = gametest.Serve(t).Options()
		options.Password = gametest.Password
	}
	// What the game works out in the background ends with the route.
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := game.Run(ctx, v, options); err != nil && !errors.Is(err, prompt.ErrLeave) {
		t.Fatal(route, err)
	}
	return *cmp.Or(v.end, &stop{})
}

// household returns a data folder in which Ada has a past, with records and mistakes.
func household(t *testing.T) string {
	t.Helper()
	c := gametest.WithAda(t, "12000")
	c.Run("account", "create", "Zoe", "--deposit", "3")
	store := must(account.NewStore(c.Data))
	ada := must(store.Open(must(store.Find("Ada")).ID))
	opening := history.Opening{Bet: 125 * money.Euro, Rules: blackjack.Classic(), Sitting: 1}
	for _, round := range [][2]string{
		{"10 10 6 9 K", "hit"}, {"A 9 K 9", ""}, {"7 10 7 9 7", "hit"}, {"6 6 5 10 5", "stand"},
		{"10 10 9 9", "stand"}, {"8 6 8 10 10 10 9", "split stand stand"},
	} {
		pasttest.Play(t, ada, pasttest.Scripted(t, opening, round[0], round[1]))
	}
	must(0, ada.Close())
	// The statistics price the rounds once, and not in each copy.
	c.Run("stats", "--account", "Ada")
	return c.Data
}

func TestEveryLanguageFitsEveryMenuAndPage(t *testing.T) {
	data := household(t)
	visited := map[string]bool{}
	for _, o := range []outing{
		{name: "first visit", empty: true},
		{name: "login"},
		{name: "bet", account: "Ada", cards: "10 6 9 10"},
		{name: "broke", account: "Zoe"},
		{name: "pair", account: "Ada", cards: "8 6 8 10 3 K 10 9", keys: []term.Key{term.Enter}},
		{name: "twenty", account: "Ada", cards: "10 6 K 10 5", keys: []term.Key{term.Enter}},
		{name: "insurance", account: "Ada", cards: "10 A 9 K", keys: []term.Key{term.Enter}},
		{name: "even money", account: "Ada", cards: "A A K 9", keys: []term.Key{term.Enter}},
	} {
		var start []reply
		for _, key := range o.keys {
			start = append(start, reply{key: key})
		}
		for routes := [][]reply{start}; len(routes) > 0; routes = routes[1:] {
			route := routes[0]
			var end *stop
			fitsAsEnglishDoes(t, fmt.Sprint(o.name, route), func() []sight {
				here := o.follow(t, data, route)
				end = cmp.Or(end, &here)
				return here.sights
			})
			if len(route) > len(start) && (end.name == "" || visited[end.name]) {
				continue
			}
			visited[end.name] = true
			for _, r := range end.replies {
				routes = append(routes, append(slices.Clone(route), r))
			}
		}
	}
	var names []string
	for name := range visited {
		names = append(names, name)
	}
	for _, wanted := range []string{"Settings", "Change table", "Records of Ada", "The household", "History", "Top up"} {
		if !strings.Contains(strings.Join(names, "\n"), wanted) {
			t.Errorf("the tour did not come to %q", wanted)
		}
	}
}

// fitsWhole fails if a route's question, in any language, loses anything but a note that is written out below.
func (o outing) fitsWhole(t *testing.T, data string, route []reply, title lang.Phrase) (end stop) {
	t.Helper()
	defer lang.Use(lang.English)
	for _, language := range lang.All() {
		lang.Use(language)
		end = o.follow(t, data, route)
		if end.name != title.String() {
			t.Fatalf("%v leads to %q, not %q", route, end.name, title)
		}
		for _, s := range end.sights {
			if len(s.missing) > 0 || strings.Contains(s.screen, "…") {
				t.Errorf("%v, in %s, is cut: %q\n%s", route, language.Name(), s.missing, s.screen)
				break
			}
		}
	}
	return end
}

func TestEveryLanguageFitsTheHostsMenus(t *testing.T) {
	host := outing{empty: true, shared: true}
	route := []reply{{key: '2'}, {typed: "Ada"}, {key: 'm'}, {key: '6'}}
	host.fitsWhole(t, "", route, "Change the table")
	rules := host.fitsWhole(t, "", append(route, reply{key: '1'}), "Rules")
	last := rules.sights[len(rules.sights)-1]
	for _, wanted := range []string{"Carta coperta: controlla a", "Raddoppio dopo carta: no c"} {
		if !last.shows(wanted) {
			t.Errorf("the rules lack %q:\n%s", wanted, last.screen)
		}
	}
}

func TestEveryLanguageFitsTheTableMenusWhole(t *testing.T) {
	data := gametest.WithAda(t, "1000").Data
	ada := outing{account: "Ada"}
	ada.fitsWhole(t, data, []reply{{key: 'm'}}, "More")
	ada.fitsWhole(t, data, []reply{{key: 'x'}}, "Side bets")
	table := []reply{{key: 'm'}, {key: '1'}}
	ada.fitsWhole(t, data, table, "Table")
	ada.fitsWhole(t, data, append(slices.Clone(table), reply{key: '1'}), "Change table")
	editor := append(slices.Clone(table), reply{key: '2'})
	ada.fitsWhole(t, data, editor, "Your own rules")
	// Saving and the table to start from come before the rules. English cuts the longest of their values.
	langtest.Italian(t)
	for i, option := range ruleset.Options {
		for _, s := range ada.follow(t, data, append(slices.Clone(editor), reply{item: 2 + i})).sights {
			if len(s.missing) > 0 || strings.Contains(s.screen, "…") {
				t.Errorf("%s is cut: %q\n%s", option.Name, s.missing, s.screen)
			}
		}
	}
}
