// Package e2e tests what only a real process shows: signals, exit codes, the
// environment and the state of the terminal. It also measures the real binary.
// The rest of the game is tested in process, under internal/ui.
package e2e
