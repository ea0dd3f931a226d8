package strategy

// CountReport is a way of counting, as the commands' JSON gives it.
type CountReport struct {
	Name         string `json:"name"`
	Balanced     bool   `json:"balanced"`
	DeckEstimate string `json:"deck_estimate"`
	Rounding     string `json:"rounding"`
	Convention   string `json:"convention"`
}

// Report describes the count for a shoe of that many decks.
func (c Counter) Report(decks int) CountReport {
	return CountReport{c.Name, c.Balanced(), c.Estimate.String(), c.Rounding.String(), c.Convention(decks)}
}
