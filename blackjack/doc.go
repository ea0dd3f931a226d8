// Package blackjack is the rules of casino blackjack, as a pure state machine:
// it has no I/O, clock or randomness, and the same cards and actions always
// give the same events.
//
// Start with [Deal], which opens a [Round] under some [Rules], such as
// [Classic]. Until the round is over, pick one of [Round.Legal] and pass it to
// [Round.Act]. Each call returns every [Event] that it caused, and [Round.View]
// shows the table as a player sees it.
//
// An error that knows a way out has a method Hint() string, which words it, or
// returns "". Find it with [errors.As]. The wording of errors and hints may change.
package blackjack
