package account

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/uuid"
)

func TestPasswordIDChangesOnlyWithThePassword(t *testing.T) {
	t.Parallel()
	s, a := openGuarded(t)
	first := a.Info().PasswordID
	for range checkpointEvery {
		must(t, a.Deposit(1))
	}
	found, err := s.Find("Ada")
	must(t, err)
	if first == "" || found.PasswordID != first {
		t.Errorf("the ID was %q, and is %q after deposits", first, found.PasswordID)
	}
	must(t, a.SetPassword("caf\u00e9"))
	if id := a.Info().PasswordID; id == first || id == "" {
		t.Errorf("the ID is %q after the password was set again", id)
	}
	must(t, a.RemovePassword())
	if id := a.Info().PasswordID; id != "" {
		t.Errorf("the ID is %q without a password", id)
	}
}

func TestEveryRefusalCostsOneHash(t *testing.T) {
	t.Parallel()
	s, a := openGuarded(t)
	bare, err := s.Create("Bo", 100)
	must(t, err)
	for id, want := range map[uuid.UUID]error{a.id: ErrPassword, bare.ID: ErrPassword, uuid.Nil: ErrNotFound} {
		var costs []cost
		err := s.verify(id, "wrong", func(c cost, password string, salt []byte) string {
			costs = append(costs, c)
			return c.hash(password, salt)
		})
		if !errors.Is(err, want) || !slices.Equal(costs, []cost{usualCost}) {
			t.Errorf("%s: got %v after hashes of %v", id, err, costs)
		}
	}
}
