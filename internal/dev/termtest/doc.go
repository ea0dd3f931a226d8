// Package termtest runs a real program in a pseudo-terminal and reads its screen
// through a terminal emulator. All but [Build] and [Env] works on Unix only.
package termtest
