package enum

import "testing"

var sizes = Names[uint8]{"", "small", "large"}

func TestName(t *testing.T) {
	for value, want := range []string{"", "small", "large", "3"} {
		if got := sizes.Name(uint8(value)); got != want {
			t.Errorf("Name(%d) = %q, want %q", value, got, want)
		}
	}
}

func TestSet(t *testing.T) {
	var size uint8
	if err := sizes.Set(&size, " LARGE\r\n"); err != nil || size != 2 {
		t.Fatalf("got %d, %v", size, err)
	}
	for _, name := range []string{"", "1", "huge"} {
		want := `"` + name + `" is not small or large`
		if err := sizes.Set(&size, name); err == nil || err.Error() != want || size != 2 {
			t.Errorf("got %d, %v, want no change and %s", size, err, want)
		}
	}
}
