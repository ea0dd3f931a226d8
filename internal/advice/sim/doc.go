// Package sim plays rounds by the hundred million, to measure a way of playing.
//
// Start with [Run], which plays a [Config] and returns a [Tally] of sums, and
// [NewReport], which turns those into figures. Run cuts its rounds into blocks, each
// with a seed of its own, and adds their sums in order. So a seed gives the same
// result on any number of threads.
//
// A round is played in one of three ways, from the slowest to the fastest:
//
//   - An engineTable plays through package blackjack. Bots, house rules, and any
//     option that package ruleset does not list as modelled here need it.
//   - A fastRound is a copy of the rules that plays any round, card by card.
//   - A machine plays the hands of nearly every round with one look-up a card.
//
// A fastTable deals from a rack of shoes that are shuffled together. It tries the machine on
// each round, and falls back on a fastRound. The tests play the cards of both through
// package blackjack, and compare the results.
//
// The count before a round settles its spots and its units. A way of playing is given
// only the shoe and the spots, and returns what one unit on each spot wins.
package sim
