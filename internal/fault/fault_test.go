package fault

import (
	"errors"
	"fmt"
	"io"
	"testing"
)

func TestWrappingKeepsHintBlameAndCause(t *testing.T) {
	inner := Input("no bet: %w", io.EOF).WithHint("type %d", 10)
	err := fmt.Errorf("line 3: %w", New("round: %w", inner))
	if Hint(err) != "type 10" || !IsInput(err) || !errors.Is(err, io.EOF) {
		t.Errorf("hint %q, input %v, cause kept %v", Hint(err), IsInput(err), errors.Is(err, io.EOF))
	}
	if plain := New("disk"); Hint(plain) != "" || IsInput(plain) {
		t.Error("a plain failure has a hint or blames the user")
	}
}
