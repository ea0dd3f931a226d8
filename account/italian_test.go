package account_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
)

func TestTranslatedErrorsKeepTheirIdentity(t *testing.T) {
	langtest.Italian(t)
	store, err := account.NewStore(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := store.Create("Ada", 100); err != nil {
		t.Fatal(err)
	}
	_, taken := store.Create("ada", 100)
	_, blank := store.Create(" ", 100)
	_, unknown := store.Find("Zed")
	for _, c := range []struct {
		got, want error
		words     string
	}{
		{taken, account.ErrExists, "esiste già"},
		{blank, account.ErrName, "nome non valido: è vuoto"},
		{unknown, account.ErrNotFound, "nessun conto corrisponde"},
	} {
		if !errors.Is(c.got, c.want) || !strings.Contains(c.got.Error(), c.words) {
			t.Errorf("got %v, want %v in the words %q", c.got, c.want, c.words)
		}
	}
}
