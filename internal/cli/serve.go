package cli

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/online/server"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

const (
	defaultListen = "127.0.0.1:2121"
	defaultTurn   = 30 * time.Second
	// stopGrace is how long replies under way may take once the server is told to stop.
	stopGrace = 2 * time.Second
)

type serveCommand struct {
	environment
	flags             *pflag.FlagSet
	listen, cert, key *option[string]
	hosts             []string
	turn              *option[time.Duration]
	pace              *option[config.Pace]
	bots              *option[[]string]
	rules             *ruleFlags
}

func newServeCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve [RULES]",
		Short: "Open shared tables for friends, browsers and bots",
		Example: `  twentyone serve
  twentyone serve --table vegas-strip --bots novice,counter
  twentyone serve --listen :2121 --tls-cert cert.pem --tls-key key.pem`,
	}
	flags := cmd.Flags()
	c := &serveCommand{
		environment: env,
		flags:       flags,
		listen:      addOption(flags, "listen", "listen at this `ADDRESS` (default "+defaultListen+"); :2121 lets other machines in", parseListen),
		turn:        addOption(flags, "turn", "give each decision this `TIME` (default 30s)", parseTurn),
		pace:        addPaceFlag(cmd),
		bots:        addOption(flags, "bots", "seat up to six bots, by their `LEVELS`: novice, basic, counter, perfect or a script's file", table.ParseBots),
		cert:        addOption(flags, "tls-cert", "serve HTTPS with the certificate in this PEM `FILE`", notEmpty),
		key:         addOption(flags, "tls-key", "the PEM `FILE` with that certificate's key", notEmpty),
	}
	addList(flags, &c.hosts, "host", "also answer to this host `NAME`; repeat it for more", parseHost)
	c.rules = addRuleFlags(cmd, env.data)
	c.rules.addScriptFlags(cmd)
	cmd.RunE = func(*cobra.Command, []string) error { return c.run() }
	return cmd
}

func (c *serveCommand) run() error {
	tuneForServing()
	secure, err := c.tlsConfig()
	if err != nil {
		return err
	}
	options, err := c.options()
	if err != nil {
		return err
	}
	ctx, stop := untilSignal()
	defer stop()
	listener, err := listen(ctx, c.listen.or(defaultListen))
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	urls := newServerURLs(bound, secure != nil, options.Hosts, ownAddresses)
	options.PublicURL = urls.public()
	casino, err := server.New(options)
	if err != nil {
		return err
	}
	urls.announce(c.console)
	return serveUntil(ctx, casino, listener, secure)
}

func (c *serveCommand) options() (server.Options, error) {
	choice, err := c.rules.resolveChecked("")
	if err != nil {
		return server.Options{}, err
	}
	pace, err := c.pace.orEnv(paceEnv, config.PaceQuick)
	if err != nil {
		return server.Options{}, err
	}
	if err := checkBots(c.bots.value, choice.Table.Rules); err != nil {
		return server.Options{}, err
	}
	hosts := c.hosts
	if host, _, _ := net.SplitHostPort(c.listen.value); host != "" && net.ParseIP(host) == nil {
		hosts = append(hosts, host)
	}
	store, err := c.data.store()
	return server.Options{
		Store:      store,
		Setup:      shared.Setup{Table: choice.Table, Turn: c.turn.or(defaultTurn), Beat: pace.Beat(), Bots: c.bots.value},
		SetupGiven: c.setupGiven(),
		Hosts:      hosts,
		Logger:     slog.New(slog.NewTextHandler(c.console.stderr, nil)),
	}, err
}

// setupGiven reports whether any flag says how the table should be set up.
func (c *serveCommand) setupGiven() bool {
	given := false
	c.flags.Visit(func(flag *pflag.Flag) {
		if isRuleFlag(flag) || slices.Contains([]string{"turn", "pace", "bots", "house-rule", "side-bet"}, flag.Name) {
			given = true
		}
	})
	return given
}

// tlsConfig returns nil if no certificate was given.
func (c *serveCommand) tlsConfig() (*tls.Config, error) {
	if c.cert.given != c.key.given {
		return nil, fault.Input("--tls-cert and --tls-key go together").WithHint("give both, or neither")
	}
	if !c.cert.given {
		return nil, nil
	}
	pair, err := tls.LoadX509KeyPair(c.cert.value, c.key.value)
	if err != nil {
		return nil, fault.Input("cannot use the certificate %s with the key %s: %w", c.cert.value, c.key.value, err).
			WithHint("both must be PEM files, and the key must be that certificate's, without a passphrase")
	}
	return &tls.Config{Certificates: []tls.Certificate{pair}, MinVersion: tls.VersionTLS12}, nil
}

// tuneForServing sets up the runtime for a busy server. Its own variables still decide, if set.
func tuneForServing() {
	// Collections otherwise take a third of the speed.
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(400)
		debug.SetMemoryLimit(172 << 20)
	}
	// A thread that waits for the disk keeps its turn to run Go code until the runtime
	// notices. With only one turn a core, a few syncs hold up every other table.
	const leastProcs = 16
	if os.Getenv("GOMAXPROCS") == "" && runtime.GOMAXPROCS(0) < leastProcs {
		runtime.GOMAXPROCS(leastProcs)
	}
}

func parseListen(typed string) (string, error) {
	_, port, err := net.SplitHostPort(typed)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return "", fault.Input("that is not a host and a port").WithHint("write it as in %s, or :2121 for every network", defaultListen)
	}
	return typed, nil
}

func parseTurn(typed string) (time.Duration, error) {
	turn, err := time.ParseDuration(typed)
	if err != nil || turn < table.MinTurn || turn > table.MaxTurn {
		return 0, fault.Input("a turn lasts %s", table.TurnRange()).WithHint("write it with its unit, as in 30s or 2m")
	}
	return turn, nil
}

func listen(ctx context.Context, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if cause, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fault.New("cannot listen at %s: %w", address, cause.Err).
			WithHint("if another program has that port, stop it or choose another, as in --listen 127.0.0.1:2122; the address must be this machine's")
	}
	return listener, err
}

// serveUntil serves until ctx ends, which is no failure, and then closes casino.
func serveUntil(ctx context.Context, casino *server.Server, listener net.Listener, secure *tls.Config) (err error) {
	web := casino.HTTPServer()
	if secure != nil {
		listener = tls.NewListener(listener, secure)
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err = <-failed:
		err = fmt.Errorf("the server stopped: %w", err)
	case <-ctx.Done():
	}
	casino.Close()
	grace, done := context.WithTimeout(context.WithoutCancel(ctx), stopGrace)
	defer done()
	if web.Shutdown(grace) != nil {
		_ = web.Close()
	}
	return err
}
