//go:build !amd64

package odds

const haveVectors = false

func vectorOutcomes(*plan, *[ten + 1]lanes, *[maxParts]lanes, *[5]lanes) {
	panic("odds: no vector code for this processor")
}
