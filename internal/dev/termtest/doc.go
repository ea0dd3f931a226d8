// Package termtest runs a program or a function in a pseudo-terminal, and reads its
// screen through a terminal emulator. A [Session] works on Unix only.
package termtest
