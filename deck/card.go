package deck

// Rank is a card's rank, from Ace (1) to King (13).
type Rank uint8

// The ranks.
const (
	Ace Rank = iota + 1
	Two
	Three
	Four
	Five
	Six
	Seven
	Eight
	Nine
	Ten
	Jack
	Queen
	King
)

// Suit is a card's suit. The zero Suit means that none was given.
type Suit uint8

// The suits.
const (
	Spades Suit = iota + 1
	Hearts
	Diamonds
	Clubs
)

// Card is a playing card. The zero Card is no card.
type Card struct {
	Rank Rank
	Suit Suit
}

const (
	rankLetters = "A23456789TJQK"
	suitLetters = "shdc"
	cardsInDeck = 52
)

var (
	rankNames   = [...]string{"ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"}
	suitNames   = [...]string{"spades", "hearts", "diamonds", "clubs"}
	suitSymbols = [...]string{"♠", "♥", "♦", "♣"}
)

// New returns one deck in its standard order: ace to king of spades, then of
// hearts, diamonds and clubs.
func New() []Card {
	cards := make([]Card, 0, cardsInDeck)
	for suit := Spades; suit <= Clubs; suit++ {
		for rank := Ace; rank <= King; rank++ {
			cards = append(cards, Card{rank, suit})
		}
	}
	return cards
}

func (r Rank) valid() bool { return r >= Ace && r <= King }

// AceHigh returns the rank from 2 to 14, with the ace above the king.
func (r Rank) AceHigh() int {
	if r == Ace {
		return int(King) + 1
	}
	return int(r)
}

// String returns the rank's letter or digit: "A", "7", "T".
func (r Rank) String() string {
	if !r.valid() {
		return "?"
	}
	return rankLetters[r-1 : r]
}

func (s Suit) valid() bool { return s >= Spades && s <= Clubs }

// String returns the suit's letter, "s", "h", "d" or "c", or "" for no suit.
func (s Suit) String() string {
	if !s.valid() {
		return ""
	}
	return suitLetters[s-1 : s]
}

// Symbol returns "♠", "♥", "♦" or "♣", or "" for no suit.
func (s Suit) Symbol() string {
	if !s.valid() {
		return ""
	}
	return suitSymbols[s-1]
}

// Red reports whether the suit is hearts or diamonds.
func (s Suit) Red() bool { return s == Hearts || s == Diamonds }

// String returns the card in two characters, such as "As" or "Td".
func (c Card) String() string { return c.Rank.String() + c.Suit.String() }

// Name returns the card in words, such as "ace of spades".
//
//lang:english The game has its own names for cards.
func (c Card) Name() string {
	switch {
	case !c.Rank.valid():
		return "no card"
	case !c.Suit.valid():
		return rankNames[c.Rank-1]
	}
	return rankNames[c.Rank-1] + " of " + suitNames[c.Suit-1]
}

// MarshalText writes the card as String does. The zero Card is "?", which
// UnmarshalText refuses: tag a field that may hold no card with omitzero.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a card as Parse does.
func (c *Card) UnmarshalText(text []byte) error {
	card, err := Parse(string(text))
	if err == nil {
		*c = card
	}
	return err
}
