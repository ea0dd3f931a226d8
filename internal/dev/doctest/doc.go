// Package doctest has only tests. They run the commands that the README and the
// manual show, and follow their links.
package doctest
