package odds

import "golang.org/x/sys/cpu"

var haveVectors = cpu.X86.HasAVX2 && cpu.X86.HasFMA

// vectorOutcomes is [plan.outcomes], step for step, in four lanes.
//
//go:noescape
func vectorOutcomes(p *plan, shoes *[ten + 1]lanes, product *[maxParts]lanes, chances *[5]lanes)
