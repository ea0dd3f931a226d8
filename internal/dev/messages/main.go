// Messages compares the messages in the code with each language's catalog.
//
//	go run ./internal/dev/messages [PATH...]
//
// It lists what is wrong in the files under those paths, or in all. A missing
// message is printed as a line for the catalog. Its test fails unless the list is empty.
package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
)

func main() {
	problems, err := check(".")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	paths := os.Args[1:]
	for _, p := range problems {
		if len(paths) == 0 || slices.ContainsFunc(paths, func(path string) bool { return strings.HasPrefix(p.file, path) }) {
			fmt.Println(p)
		}
	}
}
