package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	xterm "golang.org/x/term"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

// A console is the program's three streams. Results go to stdout, and errors,
// warnings and questions to stderr.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	// told, unless it is nil, holds the messages that have been told, so that none is told twice.
	told map[string]bool
	// charset, unless it is nil, returns the characters that a terminal is to be sent.
	charset func() term.Charset
}

// terminal returns the terminal that a stream is, or nil.
func terminal[Stream any](stream Stream) *os.File {
	if file, ok := any(stream).(*os.File); ok && term.IsTerminal(file) {
		return file
	}
	return nil
}

// device returns what stands at the other end of a stream.
func device[Stream any](stream Stream) term.Device {
	if file, ok := any(stream).(*os.File); ok {
		return term.DeviceOf(file)
	}
	return term.NoTerminal
}

// attended reports whether a person is at a stream, even at a terminal that takes only lines.
func attended[Stream any](stream Stream) bool { return device(stream) != term.NoTerminal }

// typed returns stdin, for reading a person's answer.
func (c *console) typed() io.Reader {
	if in := terminal(c.stdin); in != nil {
		return term.Typed(in)
	}
	return c.stdin
}

// terminals returns stdin and stdout, and whether both are terminals.
func (c *console) terminals() (in, out *os.File, both bool) {
	in, out = terminal(c.stdin), terminal(c.stdout)
	return in, out, in != nil && out != nil
}

// dumbTerminal reports whether the user's terminal takes only lines of text, as
// a screen reader's does.
func dumbTerminal() bool { return os.Getenv("TERM") == "dumb" }

// width returns how wide text may be: as wide as the terminal, within what reads well.
func (c *console) width() int {
	const narrowest, widest = 30, 80
	if out := terminal(c.stdout); out != nil {
		if width, _, err := xterm.GetSize(int(out.Fd())); err == nil && width > 0 {
			return min(max(width, narrowest), widest)
		}
	}
	return widest
}

func (c *console) print(lines []string) error {
	whole := strings.Join(lines, "\n") + "\n"
	if c.charset != nil && terminal(c.stdout) != nil {
		whole = c.charset().Rewrite(whole)
	}
	_, err := io.WriteString(c.stdout, whole)
	return outputError(err)
}

func (c *console) printJSON(r result) error {
	encoder := json.NewEncoder(c.stdout)
	encoder.SetIndent("", "  ")
	return outputError(encoder.Encode(r))
}

func (c *console) printResult(r result, asJSON bool) error {
	if asJSON {
		return c.printJSON(r)
	}
	return c.print(r.Text())
}

func outputError(err error) error {
	if err == nil {
		return nil
	}
	return fault.New("the command was carried out, but its result could not be written: %w", err)
}

// warn tells of a problem that does not stop the command.
func (c *console) warn(err error) { c.tell("warning", err) }

// note tells of something that is no problem, but that the user may not expect.
func (c *console) note(err error) { c.tell("note", err) }

func (c *console) tell(label lang.Phrase, err error) {
	message := oneLine(err.Error())
	var list *fault.List
	if errors.As(err, &list) {
		message = oneLine(strings.TrimSuffix(err.Error(), list.Error())+list.Heading) + ":"
		for _, item := range list.Items {
			message += "\n  " + oneLine(item)
		}
	}
	if c.told[message] {
		return
	}
	if c.told != nil {
		c.told[message] = true
	}
	fmt.Fprintf(c.stderr, "%s: %s\n", label, message)
	if hint := fault.Hint(err); hint != "" {
		fmt.Fprintln(c.stderr, hintLine(oneLine(hint)))
	}
}

func hintLine(hint string) string { return lang.Sprintf("hint: %s", hint) }

func oneLine(message string) string {
	return text.Safe(strings.ReplaceAll(strings.TrimSpace(message), "\n", "; "))
}

// exit tells the user of err, and returns the exit code for it. Being stopped
// by Ctrl-C or a signal needs no telling.
func (c *console) exit(err error) int {
	code := exitCode(err)
	if code == exitFailure || code == exitBadInput {
		c.tell("error", err)
	}
	return code
}
