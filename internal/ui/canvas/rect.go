package canvas

// Rect is an area of cells. X and Y count from 0, at the top left.
type Rect struct{ X, Y, W, H int }

// Right is the first column after r.
func (r Rect) Right() int { return r.X + r.W }

// Bottom is the first row after r.
func (r Rect) Bottom() int { return r.Y + r.H }

// Empty reports whether r has no cells.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Has reports whether a cell is in r.
func (r Rect) Has(x, y int) bool { return x >= r.X && x < r.Right() && y >= r.Y && y < r.Bottom() }

// Within returns the part of r that is in other.
func (r Rect) Within(other Rect) Rect {
	x, y := max(r.X, other.X), max(r.Y, other.Y)
	return Rect{x, y, max(min(r.Right(), other.Right())-x, 0), max(min(r.Bottom(), other.Bottom())-y, 0)}
}

// Inset returns r without so many columns at each side, and rows at the top and the bottom.
func (r Rect) Inset(columns, rows int) Rect {
	return Rect{r.X + columns, r.Y + rows, max(r.W-2*columns, 0), max(r.H-2*rows, 0)}
}

// Centred returns an area of that size in the middle of r, and no larger than r.
func (r Rect) Centred(width, height int) Rect {
	width, height = min(width, r.W), min(height, r.H)
	return Rect{r.X + (r.W-width)/2, r.Y + (r.H-height)/2, width, height}
}

// Row returns r's row i, which is empty if r has no such row.
func (r Rect) Row(i int) Rect { return Rect{r.X, r.Y + i, r.W, 1}.Within(r) }
