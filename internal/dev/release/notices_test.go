package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestNoticesHoldTheLicenceOfAllThatIsLinked(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "twentyone")
	if err := goCommand(nil, "build", "-ldflags=-s", "-o", binary, "../../.."); err != nil {
		t.Fatal(err)
	}
	r := release{stage: t.TempDir()}
	if err := r.writeNotices(binary); err != nil {
		t.Fatal(err)
	}
	notices, err := os.ReadFile(filepath.Join(r.stage, noticesName))
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"\nGo go1.", "The Go Authors", "\ngithub.com/manifoldco/promptui v", "Arigato Machine", "\ngithub.com/spf13/cobra v", "Apache License"} {
		if !strings.Contains(string(notices), want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if strings.Contains(string(notices), "chromedp") {
		t.Error("the notices name a module that only the tests use")
	}
}

func TestAModuleWithNoLicenceStopsTheRelease(t *testing.T) {
	err := component{name: "example.org/bare", folder: t.TempDir()}.appendNotices(new(bytes.Buffer))
	if err == nil || !strings.Contains(err.Error(), "example.org/bare has no licence") {
		t.Errorf("got %v", err)
	}
}
