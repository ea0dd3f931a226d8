// Package strategy holds ways to play: charts, counting systems and bet ramps.
//
// A [Chart] has a play for each hand and up card. [Basic] works out the best one
// for some rules, and [Load] reads one from a file. A [Player] adds a [Counter], a
// [Ramp] of bets, and the [Indices] at which the count changes a play.
//
// A [Bot] is anything that plays a seat by itself, from the [Sight] that a player
// there would have. [NewLevel] starts the built-in ones.
package strategy
