// Package deck holds the 52 French playing cards, and shoes of them. It knows
// no game.
//
// Start with [NewShoe]: a shoe of one deck is a deck. [Parse] and [ParseList]
// read cards as people write them.
//
// An ace ranks 1, below the two. A game in which aces are high compares
// [Rank.AceHigh]. A shoe that has run out shuffles its discards, and with no
// discards [Shoe.Draw] returns [ErrEmpty].
//
// An error that knows a way out has a method Hint() string, which words it, or
// returns "". Find it with [errors.As]. The wording of errors and hints may change.
package deck
