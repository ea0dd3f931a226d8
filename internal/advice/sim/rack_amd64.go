package sim

import "golang.org/x/sys/cpu"

var haveVectors = cpu.X86.HasAVX2

// vectorDraw is [stock.draw], with all the lanes at once. It needs at least one span.
//
//go:noescape
func vectorDraw(s *stock, cards []uint8, rowSpans []span)

// vectorCount is [sumTags], with all the lanes at once. It needs at least one row.
//
//go:noescape
func vectorCount(seen []int16, cards []uint8, tags *[valueMask + 1]int8)
