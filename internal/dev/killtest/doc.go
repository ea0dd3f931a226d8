// Package killtest holds only tests. They build the real program, run copies
// of it side by side, and kill it in the middle of play. For a long run:
//
//	go test ./internal/dev/killtest -kills=200
package killtest
