package sim

import "math/bits"

// A laneSet holds indices of open lanes. A hot loop notes its rare cases in one, and leaves them
// for later, because a loop with no call in it keeps its values in registers.
type laneSet uint32

func (s *laneSet) add(i int) { *s |= 1 << (i & 31) }

func (s laneSet) size() int { return bits.OnesCount32(uint32(s)) }

// takeLast removes the highest index, and returns it. The set must not be empty.
func (s *laneSet) takeLast() int {
	i := bits.Len32(uint32(*s)) - 1
	*s &^= 1 << (i & 31)
	return i
}
