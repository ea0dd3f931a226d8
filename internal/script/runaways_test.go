package script

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// limitWords holds how an error names each limit.
var limitWords = map[string]string{
	"time":    "1 second a call",
	"steps":   "3 million steps a call|64 MB a call",
	"value":   "16 MB a value",
	"call":    "64 MB a call",
	"kept":    "keeps more than 32 MB",
	"product": "more than 512 bits",
}

func TestRunawaysAreStoppedAtTheirLine(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/runaways.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for i, file := range archive.Files {
		heading := strings.Fields(file.Name)
		name, line, limit := heading[0], heading[1], heading[2]
		t.Run(name, func(t *testing.T) {
			slow := limit != "value" && limit != "product"
			if slow && i >= longtest.Size(3, len(archive.Files)) {
				t.Skip("it takes up to a second, so it is one of the long tests")
			}
			_, _, err := Check(Source{Name: name, File: name, Text: string(file.Data)}, blackjack.Classic(), io.Discard)
			want := "^" + name + ":" + line + `:\d+: .*(` + limitWords[limit] + ")"
			if slow { // A busy machine runs out of time before it meets another limit.
				want += "|^" + name + ":.*" + limitWords["time"]
			}
			if !fault.IsInput(err) || !regexp.MustCompile(want).MatchString(err.Error()) {
				t.Errorf("got %v, want %s", err, want)
			}
		})
	}
}
