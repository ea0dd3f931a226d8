package account_test

import (
	"errors"
	"fmt"
	"os"

	"github.com/twentyone-cli/twentyone/account"
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func Example() {
	dir, err := os.MkdirTemp("", "accounts")
	check(err)
	defer func() { check(os.RemoveAll(dir)) }()

	store, err := account.NewStore(dir)
	check(err)
	info, err := store.Create("Ada", 100_00)
	check(err)
	ada, err := store.Open(info.ID)
	check(err)
	check(ada.Post(account.Posting{Key: account.Key{Round: 1}, Change: -10_00, Staked: 10_00, Note: "bet on heads"}))
	check(ada.Post(account.Posting{Key: account.Key{Round: 1, Step: 1}, Change: 20_00, Note: "heads"}))
	check(ada.Close())

	for record, err := range store.Records(info.ID) {
		check(err)
		fmt.Println(record.Kind, record.Change, record.Balance)
	}
	// Output:
	// create €100.00 €100.00
	// play -€10.00 €90.00
	// play €20.00 €110.00
}

// Most refusals come with a way out.
func Example_hint() {
	_, err := account.CheckName("")
	var hinted interface{ Hint() string }
	fmt.Println(errors.Is(err, account.ErrName), errors.As(err, &hinted) && hinted.Hint() != "")
	// Output: true true
}

// A round that was left open is there at the next login, and its stake cannot
// be taken twice.
func ExampleAccount_OpenRound() {
	dir, err := os.MkdirTemp("", "accounts")
	check(err)
	defer func() { check(os.RemoveAll(dir)) }()

	store, err := account.NewStore(dir)
	check(err)
	info, err := store.Create("Ada", 100_00)
	check(err)
	ada, err := store.Open(info.ID)
	check(err)
	bet := account.Posting{Key: account.Key{Round: 1}, Change: -10_00, Staked: 10_00, Note: "bet on heads", Secret: "tails"}
	check(ada.Post(bet))
	check(ada.Close())

	ada, err = store.Open(info.ID)
	check(err)
	for _, move := range ada.OpenRound() {
		fmt.Println(move.Staked, move.Note, "/", move.Secret)
	}
	fmt.Println(errors.Is(ada.Post(bet), account.ErrPosted))
	check(ada.Close())
	// Output:
	// €10.00 bet on heads / tails
	// true
}

func ExampleParseCents() {
	amount, err := account.ParseCents("1.000,50")
	fmt.Println(amount, err)
	// Output: €1,000.50 <nil>
}
