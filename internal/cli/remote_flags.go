package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/online/client"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

const maxCertificateBytes = 1 << 20

// remoteFlags say how to reach a table on a server.
type remoteFlags struct{ table, code, ca *option[string] }

func addRemoteFlags(cmd *cobra.Command) remoteFlags {
	f := remoteFlags{
		table: addOption(cmd.Flags(), "table-id", "the table's `ID`", notEmpty),
		code:  addOption(cmd.Flags(), "code", "a private table's `CODE`", notEmpty),
		ca:    addOption(cmd.Flags(), "ca", "trust the server's certificate in this PEM `FILE`", notEmpty),
	}
	return f
}

// destination returns the table that the flags name, or else the one that the address links to.
func (f remoteFlags) destination(address string) wire.Destination {
	if f.table.given || f.code.given {
		return wire.Destination{Table: f.table.value, Code: f.code.value}
	}
	return wire.ReadLink(address)
}

func (f remoteFlags) client(ctx context.Context, address string) (*client.Client, error) {
	if !f.ca.given {
		return client.New(ctx, address, nil)
	}
	roots, err := disk.ReadText(f.ca.value, maxCertificateBytes)
	if err != nil {
		return nil, fault.Input("--ca: %w", err)
	}
	return client.New(ctx, address, []byte(roots+"\n"))
}
