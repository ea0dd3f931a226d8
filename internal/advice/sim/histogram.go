package sim

import (
	"math"
	"math/bits"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/money"
)

// A histogram gives the percentiles of any number of results in little memory. Its bins
// widen away from zero, so that each spans less than 1/256 of the results in it.
type histogram struct {
	// Both are indexed by the size of the result.
	losses, gains []bin
	count         int64
}

// A bin counts some results. The least stands for them all, so that a percentile is one that happened.
type bin struct {
	count int64
	least money.Cents
}

func (h *histogram) add(net money.Cents) {
	const keptBits = 9
	side, size := &h.gains, uint64(net)
	if net < 0 {
		side, size = &h.losses, uint64(-net)
	}
	dropped := max(bits.Len64(size)-keptBits, 0)
	i := dropped<<(keptBits-1) + int(size>>dropped)
	if i >= len(*side) {
		*side = append(*side, make([]bin, i+1-len(*side))...)
	}
	b := &(*side)[i]
	if b.count == 0 || net < b.least {
		b.least = net
	}
	b.count++
	h.count++
}

// quantile returns the least result that a share of them all do not pass.
func (h *histogram) quantile(share float64) money.Cents {
	rank := min(max(int64(math.Ceil(share*float64(h.count))), 1), h.count)
	for _, b := range slices.Backward(h.losses) {
		rank -= b.count
		if rank <= 0 {
			return b.least
		}
	}
	for _, b := range h.gains {
		rank -= b.count
		if rank <= 0 {
			return b.least
		}
	}
	return 0
}

// quantileError returns a quantile's standard error: half the distance between the
// quantiles that lie one standard error of the share to either side of it.
func (h *histogram) quantileError(share float64) money.Cents {
	step := math.Sqrt(share * (1 - share) / float64(h.count))
	return (h.quantile(share+step) - h.quantile(share-step)) / 2
}
