// Package account keeps balances of play money in files. It knows no game.
//
// Start with [NewStore], which names a data folder. [Store.Create] makes an
// account in it, [Store.Find] and [Store.List] look accounts up, and
// [Store.Open] returns an [Account] to change.
//
// A game saves each move with [Account.Post]: its money and its state together,
// in one record that is on the disk when Post returns. After a crash,
// [Account.OpenRound] and [Account.Secret] give the game what it needs to go on,
// and [Store.Records] reads the whole past.
//
// A password keeps others out of a program that asks for it and calls
// [Store.Verify]. Nothing else in this package checks it, and it encrypts nothing.
//
// Each account is one append-only text file, its journal. It has one writer at
// a time, and any number of readers.
//
// An error that knows a way out has a method Hint() string, which words it, or
// returns "". Find it with [errors.As]. The wording of errors and hints may change.
// Some hints name commands of twentyone.
package account
