// Package termtest runs a real program in a pseudo-terminal and reads its screen
// through a terminal emulator. It works on Unix only.
package termtest
