package prompt

import "github.com/twentyone-cli/twentyone/internal/words"

// Confirmation is a question for yes or no.
type Confirmation struct {
	Title string
	Lines []words.Line
	// StartOnYes puts the cursor on Yes, where a slip would do no harm.
	StartOnYes bool
	// Footer and Wake are as in a [List].
	Footer string
	Wake   <-chan struct{}
}

// Field is a question that is answered by typing.
type Field struct {
	// Title heads the field's page. A field without one is asked at the table.
	Title string
	// Welcome puts the field on the title screen.
	Welcome bool
	Lines   []words.Line
	// Label stands before what is typed, and Initial is typed already.
	Label, Initial string
	// Limit is the most characters that can be typed.
	Limit int
	// Footer names the keys that work. It may be empty for the usual ones.
	Footer string
	// KeepRefused leaves a refused answer in the field, to be corrected.
	KeepRefused bool
	// Preview, if not nil, says what the answer typed so far would do.
	Preview func(typed string) words.Line
	// Accept acts on the answer. After bad input, the question is asked again.
	Accept func(typed string) error
}

// Password is a question for an account's password.
type Password struct {
	Title string
	// Welcome puts the question on the title screen.
	Welcome bool
	// Name is the account's, safe to show.
	Name  string
	Lines []words.Line
	// New says that the password is being chosen, and so is typed twice.
	New bool
	// Accept acts on the password. After a wrong one, the question is asked again.
	Accept func(password string) error
}

// Page is something to read.
type Page struct {
	// Sentences is the page for the ear, a paragraph each.
	Sentences []string
	// Draw, if not nil, is the page for the eye, in so many columns. Rows past the height scroll.
	Draw func(width, height int) []string
	// DrawOutlined, if not nil, stands for Draw in the outline theme, which may have no colours.
	DrawOutlined func(width, height int) []string
	// Trophies, if not nil, are the records on the page, for a front that can lay them on the felt.
	Trophies *Trophies
	// Top is the first row on show, where the page scrolls.
	Top int
	// Wake is as in a [List].
	Wake <-chan struct{}
	// Links are keys that lead on from the page. One that is pressed
	// ends the page as going back does, and is left in Followed.
	Links    []Link
	Followed Key
}

// Link is a key that leads on from a [Page].
type Link struct {
	Key Key
	// Brief, if not empty, stands for the label in a narrow window.
	Label, Brief string
}
