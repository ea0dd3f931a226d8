package prompt

import (
	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/history/records"
)

// Trophies are one account's records, or else the household's.
type Trophies struct {
	Sheet *records.Sheet
	// Ranking is shown if Sheet is nil, and Reader is the account to point out in it.
	Ranking records.Ranking
	Reader  uuid.UUID
	// Warnings say what could not be read.
	Warnings []string
}
