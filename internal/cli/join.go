package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/online/client"
	"github.com/twentyone-cli/twentyone/internal/ui"
)

const maxCertificates = 1 << 20 // bytes

// visitFlags say how to reach a table on a server.
type visitFlags struct{ table, code, ca *option[string] }

func addVisitFlags(cmd *cobra.Command) visitFlags {
	f := visitFlags{
		table: addOption(cmd.Flags(), "table-id", "the table's `ID`", notEmpty),
		code:  addOption(cmd.Flags(), "code", "a private table's `CODE`", notEmpty),
		ca:    addOption(cmd.Flags(), "ca", "trust the server's certificate in this PEM `FILE`", notEmpty),
	}
	complete(cmd, "table-id", cobra.NoFileCompletions)
	complete(cmd, "code", cobra.NoFileCompletions)
	return f
}

func (f visitFlags) client(ctx context.Context, address string) (*client.Client, error) {
	if !f.ca.given {
		return client.New(ctx, address, nil)
	}
	roots, err := disk.ReadText(f.ca.value, maxCertificates)
	if err != nil {
		return nil, fault.Input("--ca: %w", err)
	}
	return client.New(ctx, address, []byte(roots+"\n"))
}

// remoteLobby is a client as the game sees it.
type remoteLobby struct{ *client.Client }

func (l remoteLobby) Join(id string, watch bool, aces blackjack.AceMode) (ui.Remote, error) {
	if watch {
		return l.Watch(id)
	}
	return l.Sit(id, aces)
}

type joinFlags struct {
	visitFlags
	account      *option[string]
	watch, plain *bool
	pace         *option[config.Pace]
	aces         *option[blackjack.AceMode]
	coach        *option[config.CoachMode]
}

func (a *app) joinCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "join URL",
		Short: "Play at a shared table",
		Long:  "Play at a table that twentyone serve has opened. Your account there is kept on the server. Its password is asked for, or taken from $" + passwordEnv + ".",
		Example: `  twentyone join 127.0.0.1:2121
  twentyone join 127.0.0.1:2121 --account Ada --table-id 1
  twentyone join 127.0.0.1:2121 --watch --plain`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	f := joinFlags{
		visitFlags: addVisitFlags(cmd),
		account:    addOption(cmd.Flags(), "account", "log in to the server under this `NAME`", notEmpty),
		watch:      cmd.Flags().Bool("watch", false, "watch, with no account and no seat"),
		plain:      cmd.Flags().Bool("plain", false, "play a line at a time, for screen readers and scripts"),
		pace:       addPaceFlag(cmd),
		aces:       addAcesFlag(cmd),
		coach:      addCoachFlag(cmd),
	}
	complete(cmd, "account", cobra.NoFileCompletions)
	cmd.RunE = func(_ *cobra.Command, args []string) error { return a.join(args[0], f) }
	return cmd
}

func (a *app) join(address string, f joinFlags) error {
	options, err := a.joinOptions(f)
	if err != nil {
		return err
	}
	ctx, stop := untilSignal()
	defer stop()
	c, err := f.client(ctx, address)
	if err != nil {
		return err
	}
	if err := c.Reach(); err != nil {
		return err
	}
	visit := ui.Visit{Lobby: remoteLobby{c}, Table: f.table.value, Code: f.code.value, Watch: *f.watch}
	in, out := terminal(a.stdin), terminal(a.stdout)
	if in == nil || out == nil {
		options.Pace = config.PaceInstant
	} else if !*f.plain && os.Getenv("TERM") != "dumb" {
		return ui.JoinScreen(in, out, options, visit)
	}
	return ui.JoinPlain(ctx, a.stdin, a.stdout, options, visit)
}

func (a *app) joinOptions(f joinFlags) (o ui.Options, err error) {
	o = ui.Options{Account: f.account.value, Password: os.Getenv(passwordEnv), Aces: &f.aces.value}
	dir, err := a.dataDir()
	if err != nil {
		return o, err
	}
	if _, err := a.applySettings(&o, dir, f.pace); err != nil {
		return o, err
	}
	mode, err := f.coach.orEnv(coachEnv, config.CoachOff)
	o.Coach = &mode
	return o, err
}
