package server

import (
	"bytes"
	"encoding/json"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// operatorSetup is the setup that the server was started with, for the first table.
type operatorSetup struct {
	setup shared.Setup
	// given is [Options.SetupGiven].
	given bool
	// path is the file that holds the last start's setup.
	path string
}

func (o operatorSetup) spec() shared.Spec {
	return shared.Spec{Name: wire.MainTable.English(), Setup: o.setup}
}

// apply leaves what the table's host has chosen, unless the operator asks for something.
func (o operatorSetup) apply(t *openTable) error {
	now, err := json.Marshal(o.setup)
	last, _ := disk.ReadFile(o.path) // Without it, the setup counts as new.
	if err != nil || !o.given && bytes.Equal(now, last) {
		return err
	}
	err = t.Configure(uuid.Nil, func(s *shared.Setup) error {
		*s = o.setup
		return nil
	})
	if err != nil {
		return fault.New("table %s cannot take this setup: %w", firstTable, err)
	}
	return o.remember()
}

func (o operatorSetup) remember() error {
	data, err := json.Marshal(o.setup)
	if err != nil {
		return err
	}
	return disk.WriteError(o.path, disk.Replace(disk.OS, o.path, data))
}
