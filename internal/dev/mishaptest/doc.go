// Package mishaptest plays local and shared rounds in a real data folder, while it
// does to the files what backups, sync tools and people do. Then it audits the books.
// It holds only tests. Start at mishap_test.go. For a long run:
//
//	go test ./internal/dev/mishaptest -seeds=2000 -timeout 0
package mishaptest
