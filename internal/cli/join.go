package cli

import (
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/online/client"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
)

type joinCommand struct {
	environment
	remote  remoteFlags
	account *option[string]
	watch   *bool
	game    gameFlags
}

func newJoinCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "join URL",
		Short: "Play at a shared table",
		Long:  "Play at a table that twentyone serve has opened. The URL is the server's address, or the link of an invite. Your account there is kept on the server. Its password is asked for, or taken from $" + passwordEnv + ".",
		Example: `  twentyone join 127.0.0.1:2121
  twentyone join 'http://127.0.0.1:2121/#invite/2KTB6HEUZO'
  twentyone join 127.0.0.1:2121 --account Ada --table-id 1
  twentyone join 127.0.0.1:2121 --watch --plain`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	c := &joinCommand{
		environment: env,
		remote:      addRemoteFlags(cmd),
		account:     addOption(cmd.Flags(), "account", "log in to the server under this `NAME`", notEmpty),
		watch:       cmd.Flags().Bool("watch", false, "watch, with no account and no seat"),
		game:        addGameFlags(cmd),
	}
	cmd.RunE = func(_ *cobra.Command, args []string) error { return c.run(args[0]) }
	return cmd
}

func (c *joinCommand) run(address string) error {
	options, _, err := c.game.options(c.environment)
	if err != nil {
		return err
	}
	ctx, stop := untilSignal()
	defer stop()
	server, err := c.remote.client(ctx, address)
	if err != nil {
		return err
	}
	if err := server.Reach(); err != nil {
		return err
	}
	options.Account = c.account.value
	to := c.remote.destination(address)
	options.Server = &game.Server{Lobby: RemoteLobby{server}, Table: to.Table, Code: to.Code, Watch: *c.watch}
	return c.game.play(ctx, c.console, options)
}

// RemoteLobby is a client as the game sees it.
type RemoteLobby struct{ *client.Client }

// Join takes a seat at a table, or a place to watch it from.
func (l RemoteLobby) Join(id string, watch bool, aces blackjack.AceMode) (game.SharedSeat, error) {
	if watch {
		return l.Watch(id)
	}
	return l.Sit(id, aces)
}
