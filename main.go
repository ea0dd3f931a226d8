// Twentyone is casino blackjack in the terminal, for play money.
package main

import (
	"os"

	"github.com/twentyone-cli/twentyone/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
