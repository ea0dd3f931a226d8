package account_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"strconv"
	"syscall"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

var crashes = flag.Int("crashes", longtest.Size(50, 150), "how many seeded lives to crash")

// recoverFrom logs in after a step was cut short, and insists on the state
// before that step or the one after it.
func (l *life) recoverFrom(standings []standing, err error) {
	if !errors.Is(err, account.ErrNotFound) {
		l.must(err)
	}
	switch got := l.standing(); {
	case got.equal(standings[l.done]):
	case l.done < lifeSteps && got.equal(standings[l.done+1]):
		l.done++
	default:
		l.t.Fatalf("after %d steps, found\n%v\nwant this, or a step more:\n%v", l.done, got, standings[l.done])
	}
}

// goOn plays into later rounds, whose cards prove the hole card and the shoe,
// and checks that all of it outlasts a power cut.
func (l *life) goOn(standings []standing) {
	l.must(l.liveTo(min(l.done+12, lifeSteps)))
	l.disk.PowerCut()
	l.must(l.login())
	if got := l.standing(); !got.equal(standings[l.done]) {
		l.t.Fatalf("going on to step %d gave\n%v\nwant\n%v", l.done, got, standings[l.done])
	}
}

func TestWhicheverOperationFailsTheMoveIsWholeOrAbsent(t *testing.T) {
	standings, ops := quietLife(t)
	causes := []error{syscall.ENOSPC, syscall.EIO, syscall.EROFS}
	for n := 1; n <= ops; n++ {
		t.Run(strconv.Itoa(n), func(t *testing.T) {
			l, cause := newLife(t, uint64(n)), causes[n%len(causes)]
			l.disk.FailAt(n, cause)
			// Some failures, such as that of closing a file that was only read, stop nothing.
			if err := l.liveTo(lifeSteps); err != nil && (!errors.Is(err, cause) || fault.Hint(err) == "") {
				t.Errorf("step %d: the error does not give the cause and what to do: %v", l.done, err)
			}
			l.disk.Restart()
			l.recoverFrom(standings, l.login())
			l.goOn(standings)
		})
	}
	t.Logf("failed each of %d operations", ops)
}

func TestACrashLosesNothingShownAndRepeatsNothing(t *testing.T) {
	standings, ops := quietLife(t)
	points := 0
	for seed := range uint64(*crashes) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			l, random := newLife(t, seed), rand.New(rand.NewPCG(seed, 1))
			l.disk.CrashAt(1 + random.IntN(ops))
			err := l.liveTo(lifeSteps)
			if !l.disk.Crashed() {
				l.must(err)
			}
			points += 1 + l.crashWhileRecovering(random)
			l.recoverFrom(standings, l.login())
			l.goOn(standings)
		})
	}
	t.Logf("%d crash points in %d lives", points, *crashes)
}

// A folder or file that a killed program made is there for the next one to
// find, though nobody has synced it.
func TestAnAccountMadeAfterAKilledAttemptOutlastsAPowerCut(t *testing.T) {
	standings, _ := quietLife(t)
	whole := newLife(t, 0)
	whole.must(whole.liveTo(1))
	for seed := range 8 * whole.disk.Ops() {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			l := newLife(t, uint64(seed))
			l.disk.CrashAt(1 + seed%whole.disk.Ops())
			err := l.liveTo(1)
			if !l.disk.Crashed() {
				t.Fatalf("no crash, and the error %v", err)
			}
			l.disk.Restart()
			l.recoverFrom(standings, l.login())
			l.goOn(standings)
		})
	}
}

// crashWhileRecovering comes back from a crash, and crashes up to three more
// times in logging in. It returns how many.
func (l *life) crashWhileRecovering(random *rand.Rand) (crashed int) {
	const loginOps = 28
	comeBack := []func(){l.disk.Restart, l.disk.PowerCut, l.disk.PowerCut}
	for range random.IntN(4) {
		comeBack[random.IntN(len(comeBack))]()
		l.disk.CrashAt(1 + random.IntN(loginOps))
		err := l.login()
		if l.disk.Crashed() {
			crashed++
		} else if l.done > 0 {
			l.must(err)
		}
	}
	comeBack[random.IntN(len(comeBack))]()
	return crashed
}
