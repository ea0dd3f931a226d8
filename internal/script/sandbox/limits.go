package sandbox

import (
	"errors"
	"fmt"
	"time"
)

// A script's limits.
const (
	maxStepsPerCall = 3_000_000
	// maxTimePerCall stops a call whose steps are few but slow.
	maxTimePerCall = time.Second
	// maxDepth bounds both calls inside calls and values inside values.
	maxDepth = 200
	// maxValueBytes bounds one value, with all that is in it.
	maxValueBytes   = 16 << 20
	maxBytesPerCall = 64 << 20
	// maxKeptBytes bounds what a script keeps from one call to the next.
	maxKeptBytes = 32 << 20
	// maxNumberBits bounds a product, and maxSumBits any other whole number.
	maxNumberBits = 512
	maxSumBits    = 1 << 16
	// maxRange is the length of the longest range. A longer one could not be looped over.
	maxRange = maxStepsPerCall
)

// The errors of a script that passes a limit. A [Hinter] is given their messages.
var (
	ErrEndless = errors.New("the script ran for too long, and was stopped")
	errSteps   = fmt.Errorf("%w (the limit is %d million steps a call)", ErrEndless, maxStepsPerCall/1_000_000)
	ErrSlow    = fmt.Errorf("%w (the limit is %d second a call)", ErrEndless, maxTimePerCall/time.Second)
	errRange   = fmt.Errorf("%w (the limit is %d million numbers in a range)", ErrEndless, maxRange/1_000_000)

	errMemory      = errors.New("the script needs too much memory, and was stopped")
	errValueMemory = fmt.Errorf("%w (the limit is %d MB a value, nested %d deep)", errMemory, maxValueBytes>>20, maxDepth)
	errCallMemory  = fmt.Errorf("%w (the limit is %d MB a call)", errMemory, maxBytesPerCall>>20)
	errKept        = fmt.Errorf("the script keeps more than %d MB of memory, and was stopped", maxKeptBytes>>20)

	ErrDeep   = fmt.Errorf("the script's calls nest more than %d deep", maxDepth)
	errNumber = fmt.Errorf("the script makes a number of more than %d bits", maxNumberBits)
	errSum    = fmt.Errorf("the script makes a number of more than %d bits", maxSumBits)
)
