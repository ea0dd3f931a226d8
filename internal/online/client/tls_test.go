package client

import (
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

func TestEachCertificateTroubleHasItsOwnHint(t *testing.T) {
	site := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "{}") }))
	site.Config.ErrorLog = log.New(io.Discard, "", 0)
	site.StartTLS()
	defer site.Close()
	roots := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: site.Certificate().Raw})
	reach := func(address string, roots []byte) error {
		c, err := New(t.Context(), address, roots)
		ok(t, err)
		return c.Reach()
	}
	ok(t, reach(strings.TrimPrefix(site.URL, "https://"), roots))
	for want, err := range map[string]error{
		"--ca FILE":      reach(site.URL, nil),
		"subjectAltName": reach(strings.Replace(site.URL, "127.0.0.1", "localhost", 1), roots),
	} {
		if !strings.Contains(fault.Hint(err), want) {
			t.Errorf("%v has the hint %q, want %q", err, fault.Hint(err), want)
		}
	}
}
