// Package odds works out exact expected values, for any cards left in a shoe.
//
// [Evaluate] prices one hand, [Edge] a whole round, and [Openings] every first
// decision. Values are per unit of the first bet. Each decision is the best for
// the exact cards in the hand, except that a split hand is played as the same
// cards would be unsplit, and a pair is split again whenever it may be.
//
// Rules that package ruleset does not list as modelled here are refused.
package odds
