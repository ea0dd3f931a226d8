package cli

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/online/client"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

const maxProofBytes = 1 << 20

type verifyCommand struct {
	console    *console
	remote     remoteFlags
	seen       *option[[]deck.Card]
	commitment *option[string]
	asJSON     *bool
}

func newVerifyCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify URL|FILE",
		Short: "Check a shared table's shuffles",
		Long:  "Check the proofs of a table's last shoes (table 1, unless you name another), or one saved as JSON, and print the cards that they dealt. It exits with 1 if anything does not match.",
		Example: `  twentyone verify 127.0.0.1:2121
  twentyone verify proof.json --seen "Ks 7d 2h"`,

		ValidArgsFunction: completeFile,
	}
	c := &verifyCommand{
		console:    env.console,
		remote:     addRemoteFlags(cmd),
		seen:       addOption(cmd.Flags(), "seen", "look for these `CARDS`, with their suits, in the order that they left the shoe", notation.ParseCards),
		commitment: addOption(cmd.Flags(), "commitment", "check the shoe that was announced with this `HASH`", parseCommitment),
		asJSON:     addJSONFlag(cmd),
	}
	cmd.RunE = func(_ *cobra.Command, args []string) error { return c.run(args[0]) }
	return cmd
}

func (c *verifyCommand) run(source string) error {
	proofs, err := readProofs(source, c.remote)
	if err != nil {
		return err
	}
	verdict := client.Verify(proofs, c.commitment.value, c.seen.value)
	if err := c.console.printResult(verdict, *c.asJSON); err != nil {
		return err
	}
	if !verdict.Verified {
		return fault.New("%s", strings.Join(verdict.Problems, "; "))
	}
	return nil
}

// parseCommitment takes only a whole hash. Given just its start, a server could
// search for a second secret whose hash starts the same way.
func parseCommitment(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	if sum, err := hex.DecodeString(typed); err != nil || len(sum) != sha256.Size {
		return "", fault.Input("a commitment has 64 hex digits").WithHint("the whole of it is under More > This table, or behind the page's shoe")
	}
	return typed, nil
}

func readProofs(source string, remote remoteFlags) ([]wire.Proof, error) {
	// A mistyped file name must not be looked up as a host.
	if _, err := os.Stat(source); err != nil && strings.Contains(strings.TrimPrefix(source, filepath.VolumeName(source)), ":") {
		return fetchProofs(source, remote)
	}
	content, err := disk.ReadText(source, maxProofBytes)
	if err != nil {
		return nil, fault.Input("%w", err).WithHint("give a proof's file, or a server's address with its port")
	}
	return client.ParseProofs(content)
}

func fetchProofs(address string, remote remoteFlags) ([]wire.Proof, error) {
	ctx, stop := untilSignal()
	defer stop()
	c, err := remote.client(ctx, address)
	if err == nil {
		err = c.Guest()
	}
	to := remote.destination(address)
	id := cmp.Or(to.Table, "1")
	if err == nil && to.Code != "" {
		id, err = c.Enter(to.Code)
	}
	if err != nil {
		return nil, err
	}
	proofs, err := c.Proofs(id)
	if err == nil && len(proofs) == 0 {
		err = fault.New("that table has not finished a shoe yet").WithHint("a shoe's proof is published at the next shuffle")
	}
	return proofs, err
}
