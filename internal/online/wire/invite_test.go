package wire

import "testing"

func TestACodeIsFoundInWhatPeoplePaste(t *testing.T) {
	const code = "2KTB6HEUZO"
	link := Destination{Table: "2", Code: code}.Link("http://192.0.2.7:2121/")
	for _, pasted := range []string{
		code, " 2ktb6-heuz0\n", "Code " + code, "code:\u00a02KTB6 HEUZO", "Its code is " + code + ".", link, "Come and play: " + link + ". See you!",
	} {
		if got := ReadCode(pasted); got != code {
			t.Errorf("%q holds %q, want %q", pasted, got, code)
		}
	}
	if got := ReadCode("CODE22 ABCD"); got != "CODE22ABCD" {
		t.Errorf("a code that starts with CODE is read as %q", got)
	}
}

func TestALinkLeadsToItsTable(t *testing.T) {
	for _, want := range []Destination{{Table: "3"}, {Code: "2KTB6HEUZO"}, {}} {
		if got := ReadLink(want.Link("https://casino.test/cards")); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
