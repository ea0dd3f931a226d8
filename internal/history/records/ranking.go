package records

import (
	"cmp"
	"context"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/order"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Ranking is the accounts of a data folder, by their highest winnings.
type Ranking []Place

// Place is an account in a [Ranking]. Its JSON fields are a contract.
type Place struct {
	// Rank counts from 1. Accounts with the same highest winnings share one.
	Rank int `json:"rank"`
	*Sheet
}

// Rank reads every account as [Read] does, with one patience for them all. An
// account that cannot be read is left out, and has a warning.
func Rank(ctx context.Context, store *account.Store, patience time.Duration) (_ Ranking, warnings []error, err error) {
	infos, err := store.List()
	if err != nil {
		return nil, nil, err
	}
	deadline := time.Now().Add(patience)
	var sheets []*Sheet
	for i, info := range infos {
		sheet, err := Read(ctx, store, info, time.Until(deadline)/time.Duration(len(infos)-i))
		switch {
		case ctx.Err() != nil:
			return nil, nil, context.Cause(ctx)
		case err != nil:
			warnings = append(warnings, fault.New("%s is not ranked: %w", text.Safe(info.Name), err))
			continue
		case sheet.Warning != nil:
			warnings = append(warnings, sheet.Warning)
		}
		sheets = append(sheets, sheet)
	}
	return NewRanking(sheets), warnings, nil
}

// NewRanking ranks sheets. It never returns nil, which JSON would write as null.
func NewRanking(sheets []*Sheet) Ranking {
	ranking := Ranking{}
	for _, sheet := range sheets {
		ranking = append(ranking, Place{Sheet: sheet})
	}
	order.Sort(ranking, func(a, b Place) int { return cmp.Compare(b.Winnings.Amount, a.Winnings.Amount) })
	for i := range ranking {
		ranking[i].Rank = i + 1
		if i > 0 && ranking[i].Winnings.Amount == ranking[i-1].Winnings.Amount {
			ranking[i].Rank = ranking[i-1].Rank
		}
	}
	return ranking
}

// Holder returns the account with the best record of a kind, or nil if none has one.
// Of equal records, the older stands.
func (r Ranking) Holder(kind Kind) (holder *Sheet) {
	var best Record
	for _, place := range r {
		record := place.Of(kind)
		if record.Beats(best) || (record.IsSet() && !best.Beats(record) && record.Time.Before(best.Time)) {
			holder, best = place.Sheet, record
		}
	}
	return holder
}
