package report

// OwnSeats returns the seats of a player whose first is first, which is -1 for someone
// who only watches. Names says who has each seat, with "" for each of the player's spots.
func OwnSeats(first int, names []string) []int {
	if first < 0 {
		return nil
	}
	own := []int{first}
	for seat := first + 1; seat < len(names) && names[first] == "" && names[seat] == ""; seat++ {
		own = append(own, seat)
	}
	return own
}
