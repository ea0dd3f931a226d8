package shared

import "github.com/twentyone-cli/twentyone/internal/online/wire"

// proofsKept is how many retired shoes a table can still prove.
const proofsKept = 3

// shuffle mixes the players' seeds into the secret that the table has committed to.
func (g *game) shuffle() error {
	g.Shoe.Decks = g.Setup.Table.Rules.Decks
	for _, p := range g.Players {
		if p.Seed != "" {
			g.Shoe.Seeds = append(g.Shoe.Seeds, p.Seed)
		}
	}
	return g.buildShoe()
}

func (g *game) buildShoe() (err error) {
	g.cards, err = g.shoe()
	return err
}

// retireShoe reveals the proof of a shoe that has dealt, and commits to the next.
func (g *game) retireShoe() {
	if g.cards == nil {
		return
	}
	g.Retired = appendKeeping(proofsKept, g.Retired, g.Shoe)
	g.news.proof = new(g.Shoe)
	g.replaceShoe()
}

// replaceShoe commits to a new shoe.
func (g *game) replaceShoe() {
	g.Shoe = wire.NewProof(g.random())
	g.ShoeDoubted = false
	g.cards = nil
	g.current.bots.Shuffled()
}
