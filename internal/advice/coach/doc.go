// Package coach prices a player's decisions, from the cards that they have seen.
//
// [Advise] values the moves of a live [Situation], and says why one is best.
// [Decisions] does the same for each move of a past round. A move that is worse than
// the chart's is a [Mistake], and a [Ledger] splits a result into the edge, the
// mistakes and luck.
//
// Pricing a long past is slow, so each round's mistakes are kept in a cache beside
// the journal. [Price] and [PriceInBackground] fill it, and [Summarize] reads it.
package coach
