//go:build unix

package e2e

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestThemeAndMouseAreChosenAndRemembered(t *testing.T) {
	t.Parallel()
	const felt, mouseOn = "48;5;", "\x1b[?1000h"
	data := "TWENTYONE_DATA=" + t.TempDir()
	start := func(env string, args ...string) *termtest.Session {
		return termtest.Start(t, termtest.Size{Width: 80, Height: 24}, []string{data, env}, termtest.Build(t, "../../.."), args...)
	}
	start("A=", "account", "create", "Ada", "--deposit", "100").Wait()
	s := start("A=", "--account", "Ada")
	for _, label := range []string{"More", "Settings", "Theme: auto", "Outline", "Mouse: on", "Off"} {
		s.Send(termtest.CtrlL + s.ClickOn(label))
	}
	s.WaitFor("Mouse: off")
	s.Send("q")
	s.Wait()
	for _, c := range []struct {
		env, args string
		felt      bool
	}{
		{"A=", "train", false},
		{"TWENTYONE_THEME=felt", "train", true},
		{"TWENTYONE_THEME=felt", "train --theme outline", false},
		{"TERM=xterm", "play --theme felt", true},
		{"TERM=xterm", "play --theme auto", false},
		{"NO_COLOR=1", "play --theme felt", false},
	} {
		s := start(c.env, strings.Fields(c.args)...)
		s.WaitFor("▸")
		if raw := s.Raw(); strings.Contains(raw, felt) != c.felt || strings.Contains(raw, mouseOn) {
			t.Errorf("%s %s sent %q", c.env, c.args, raw)
		}
	}
}

func TestCharactersAreChosenAndRemembered(t *testing.T) {
	t.Parallel()
	data := "TWENTYONE_DATA=" + t.TempDir()
	start := func(env string, args ...string) *termtest.Session {
		return termtest.Start(t, termtest.Size{Width: 80, Height: 24}, []string{data, env}, termtest.Build(t, "../../.."), args...)
	}
	start("A=", "account", "create", "Ada", "--deposit", "100").Wait()
	s := start("A=", "--account", "Ada")
	for _, label := range []string{"More", "Settings", "Characters: auto", "for any terminal"} {
		s.Send(termtest.CtrlL + s.ClickOn(label))
	}
	s.WaitFor("Characters: ascii")
	s.WaitUntil(func(screen string) bool { return !strings.ContainsFunc(screen, isBeyondASCII) })
	s.Send("q")
	s.Wait()
	for _, c := range []struct{ env, args, balance string }{
		{"A=", "--account Ada", "E100.00"},
		{"TWENTYONE_CHARACTERS=unicode", "--account Ada", "€100.00"},
		{"TWENTYONE_CHARACTERS=unicode", "--account Ada --characters wide", "E100.00"},
		{"LC_ALL=C", "--account Ada --characters unicode", "€100.00"},
	} {
		s := start(c.env, strings.Fields(c.args)...)
		s.WaitFor(c.balance)
		s.Send("q")
		s.Wait()
	}
	start("A=", "account", "list").WaitFor("E100.00")
	start("TWENTYONE_CHARACTERS=auto", "account", "list").WaitFor("€100.00")
	mistaken := start("TWENTYONE_CHARACTERS=latin", "account", "list")
	mistaken.WaitFor("warning: TWENTYONE_CHARACTERS")
	mistaken.WaitFor("E100.00")
}
