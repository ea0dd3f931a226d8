//go:build !amd64

package sim

const haveVectors = false

func vectorDraw(*stock, []uint8, []span) { panic("sim: no vector code for this processor") }

func vectorCount([]int16, []uint8, *[valueMask + 1]int8) {
	panic("sim: no vector code for this processor")
}
