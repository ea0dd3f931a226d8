package cli

import (
	"os"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

// orEnv returns the flag's value, or else the environment variable's, or else saved.
func (o *option[T]) orEnv(name string, saved T) (T, error) {
	typed := os.Getenv(name)
	if o.given || typed == "" {
		return o.or(saved), nil
	}
	value, err := o.parse(typed)
	if err != nil {
		return saved, fault.Input("%s: %w", name, err).WithHint("correct that environment variable, or unset it")
	}
	return value, nil
}
