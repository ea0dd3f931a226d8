package game

import (
	"context"
)

// RunWithGreeting is [Run] with one more command, added as any other would be:
// one entry, and one function.
func RunWithGreeting(ctx context.Context, front Front, o Options) error {
	entry := command{place: atTable, word: "greet", menu: moreMenu, label: "Greet", help: "say hello to the dealer", do: greet}
	return run(ctx, front, o, append(commandTable(), entry))
}

func greet(g *game, _ call) error {
	g.reply("The dealer greets %s.", g.sitting.View().Player)
	return nil
}
