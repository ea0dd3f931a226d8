// Package analysis puts exact odds before a reader: a table's edge, a hand's
// advice, and the strategy chart, as text, JSON, CSV or a page to print.
//
// Start with [NewEdge], [Advise] or [NewChart]. Text is always written with its
// colours. Whoever prints drops them if need be.
package analysis
