package termtest

// Size is a terminal's size in cells.
type Size struct{ Width, Height int }
