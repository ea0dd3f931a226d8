// Package loadtest holds only tests. They start the real binary's server on
// loopback, crowd it with bots, and then check every journal.
package loadtest
