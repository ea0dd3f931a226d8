package main

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

func TestEveryCatalogHasTheCodesMessagesAndNoOthers(t *testing.T) {
	problems, err := check("../../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range problems {
		t.Error(p)
	}
}

func TestEachKindOfFaultIsFound(t *testing.T) {
	at := place{file: "internal/words/look.go"}
	messages := []message{
		{at, "Dealer busts.", text}, {at, "%s has %d.", format}, {at, "%s wins %d.", format}, {at, "%s card", formatForOne},
		{place{file: "internal/advice/sim/run.go"}, "too many threads", format},
	}
	file := lang.File{Messages: map[string]string{"%s has %d.": "%d a %s.", "%s wins %d.": "%[2]d a %[1]s.", "Gone.": "Via."}}
	wanted := []string{`lacks "Dealer busts."`, `has other values in "%d a %s."`, `lacks the plural "%s card"`, `unused: "Gone."`}
	problems := compare(messages, "it", file)
	if len(problems) != len(wanted) {
		t.Fatalf("got %v", problems)
	}
	for i, want := range wanted {
		if !strings.Contains(problems[i].what, want) {
			t.Errorf("got %q, want %q", problems[i].what, want)
		}
	}
}
