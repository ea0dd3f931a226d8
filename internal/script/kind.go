package script

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

var kindFlags = [...]string{"`sim --strategy` or `play --bots`", "--side-bet", "--house-rule"}

// blameKind words the error of a script that did not load as the kind wanted.
// If the script is of another kind, that is the cause.
func blameKind(src Source, wanted Kind, err error) error {
	if err == nil {
		return nil
	}
	p := &program{src: src}
	kind, unknown := kindOf(src)
	if unknown != nil || p.parse() != nil {
		return err
	}
	uses := p.identifiers()
	if slices.ContainsFunc(wanted.entries(), func(name string) bool { return uses[name] > 0 }) {
		return err
	}
	return fault.Input("%s is a %s, not a %s: it has no function %s", text.Safe(src.File), kind.Words(), wanted.Words(), text.List(wanted.entries(), "or")).
		WithHint("give a %s to %s", kind.Words(), kindFlags[kind])
}
