//go:build unix

package doctest

import (
	"bufio"
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

const (
	password  = "correct horse"
	fewRounds = "2000"
	patience  = time.Minute
)

// exceptions are the commands that cannot run, each with its reason.
var exceptions = map[string]string{
	`twentyone verify proof.json --commitment HASH --seen "Ks 7d 2h"`: "the hash and the cards are those that the reader saw",
}

// savedAs matches a script whose first line names its file.
var savedAs = regexp.MustCompile(`^# (\S+\.star)\n`)

// TestCommands runs each page's commands in order, in a folder of the page's own.
func TestCommands(t *testing.T) {
	binary := termtest.Build(t, root)
	var all []string
	for _, page := range pages(t) {
		lines := commandLines(t, page)
		all = append(all, lines...)
		if len(lines) == 0 {
			continue
		}
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			r := newReader(t, binary, page)
			for _, line := range lines {
				r.follow(line)
			}
		})
	}
	for line := range exceptions {
		if !slices.Contains(all, line) {
			t.Errorf("no page shows the exception %q", line)
		}
	}
}

// reader follows one page.
type reader struct {
	t           *testing.T
	binary, dir string
	urls        map[bool]string // of the servers to join, by whether they use TLS
}

// newReader sets up what pages take for granted: the account Ada with €1,000 and
// one finished round, the examples, an account of the C game, a certificate, and
// the page's scripts that name themselves. Passwords come from the environment.
func newReader(t *testing.T, binary, page string) *reader {
	r := &reader{t: t, binary: binary, dir: t.TempDir(), urls: map[bool]string{}}
	r.must(os.CopyFS(filepath.Join(r.dir, "examples"), os.DirFS(filepath.Join(root, "examples"))))
	r.save("Blackjack/data/1.txt", "250")
	r.saveCertificate()
	for _, block := range fenced.FindAllStringSubmatch(read(t, page), -1) {
		if m := savedAs.FindStringSubmatch(block[2]); m != nil {
			r.save(m[1], block[2])
		}
	}
	r.run(command{input: "new Ada 1000\nbet 10\nstand\n", args: []string{"--cards", "10 9 10 8"}})
	return r
}

func (r *reader) follow(line string) {
	if reason, ok := exceptions[line]; ok {
		r.t.Logf("not run, as %s: %s", reason, line)
		return
	}
	c, ok := parse(line)
	if !ok {
		r.t.Fatalf("too much shell to follow: %s", line)
	}
	name := "play"
	if len(c.args) > 0 {
		name = c.args[0]
	}
	switch name {
	case "serve":
		_, stop := r.serve(c.args[1:]...)
		stop()
		return
	case "sim":
		c.args = append(c.args, "--rounds", fewRounds) // the last wins, and the page's is still parsed
	case "join", "verify":
		if len(c.args) < 2 || strings.HasPrefix(c.args[1], "-") {
			r.t.Fatalf("the address must come first, to be replaced: %s", line)
		}
		c.args[1] = r.server(slices.Contains(c.args, "--ca"))
	}
	r.run(c)
}

func (r *reader) command(args ...string) (cmd *exec.Cmd, stderr *bytes.Buffer) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	r.t.Cleanup(cancel)
	cmd, stderr = exec.CommandContext(ctx, r.binary, args...), new(bytes.Buffer)
	cmd.Dir, cmd.Stderr = r.dir, stderr
	cmd.Env = append(termtest.Env(),
		"HOME="+r.dir, "PATH="+os.Getenv("PATH"), "EDITOR=true",
		"TWENTYONE_DATA="+filepath.Join(r.dir, "data"),
		"TWENTYONE_PASSWORD="+password, "TWENTYONE_NEW_PASSWORD="+password,
	)
	return cmd, stderr
}

func (r *reader) run(c command) {
	cmd, stderr := r.command(c.args...)
	cmd.Stdin = strings.NewReader(c.input)
	out, err := cmd.Output()
	if err != nil {
		r.t.Errorf("twentyone %q: %v\n%s%s", c.args, err, out, stderr)
	}
	if c.output != "" {
		r.save(c.output, string(out))
	}
}

// serve starts a server on a free port of loopback, whatever args ask for.
func (r *reader) serve(args ...string) (url string, stop func()) {
	cmd, stderr := r.command(slices.Concat([]string{"serve"}, args, []string{"--listen", "127.0.0.1:0"})...)
	out, err := cmd.StdoutPipe()
	r.must(err)
	r.must(cmd.Start())
	stop = func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // Wait tells if it had ended
		if err := cmd.Wait(); err != nil {
			r.t.Errorf("twentyone serve %q: %v\n%s", args, err, stderr)
		}
	}
	url, _ = bufio.NewReader(out).ReadString('\n')
	if !strings.Contains(url, "://127.0.0.1:") {
		stop()
		r.t.Fatalf("twentyone serve %q printed %q", args, url)
	}
	return strings.TrimSpace(url), stop
}

// server returns the address of a table where Ada has played a shoe to its end.
func (r *reader) server(tls bool) string {
	if url, ok := r.urls[tls]; ok {
		return url
	}
	data := "--data=" + r.t.TempDir()
	host, guest := []string{data, "--penetration", "0", "--pace", "instant"}, []string{"--account", "Ada"}
	if tls {
		host, guest = append(host, "--tls-cert", "cert.pem", "--tls-key", "key.pem"), append(guest, "--ca", "cert.pem")
	}
	r.run(command{args: []string{"account", "create", "Ada", "--deposit", "1000", "--password", data}})
	url, stop := r.serve(host...)
	r.t.Cleanup(stop)
	r.run(command{input: strings.Repeat("bet 10\nno\nstand\n", 2), args: append([]string{"join", url}, guest...)})
	r.urls[tls] = url
	return url
}

func (r *reader) save(name, content string) {
	path := filepath.Join(r.dir, name)
	r.must(os.MkdirAll(filepath.Dir(path), 0o700))
	r.must(os.WriteFile(path, []byte(content), 0o600))
}

func (r *reader) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}
