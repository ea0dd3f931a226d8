//go:build unix

package loadtest

import (
	"bufio"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestServeOutlivesAHangUpUnderNohup(t *testing.T) {
	plain := serveCommand(t, t.TempDir(), "127.0.0.1:0")
	s := &served{cmd: exec.Command("nohup", plain.Args...)}
	s.cmd.Env = plain.Env
	stdout, err := s.cmd.StdoutPipe()
	must(t, err)
	must(t, s.cmd.Start())
	t.Cleanup(s.kill)
	address, err := bufio.NewReader(stdout).ReadString('\n')
	must(t, err)
	must(t, s.cmd.Process.Signal(syscall.SIGHUP))
	joinAndPlay(t, nil, strings.TrimSpace(address))
	s.stop(t)
}

func joinAndPlay(t *testing.T, env []string, args ...string) {
	t.Helper()
	join := exec.Command(termtest.Build(t, "../../.."), append([]string{"join"}, args...)...)
	join.Env = append([]string{"HOME=" + t.TempDir(), "TWENTYONE_DATA=" + t.TempDir()}, env...)
	join.Stdin = strings.NewReader("new Ada 500\ncorrect horse\nbet 10\nno\nstand\nscores\n")
	if out, err := join.CombinedOutput(); err != nil || !strings.Contains(string(out), "1. Ada") {
		t.Fatalf("join: %v\n%s", err, out)
	}
}

// selfSigned returns a certificate for a name, and its PEM file.
func selfSigned(t *testing.T, name string) (tls.Certificate, string) {
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	template := &x509.Certificate{DNSNames: []string{name}, NotAfter: time.Now().Add(time.Hour)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	must(t, err)
	path := filepath.Join(t.TempDir(), "cert.pem")
	must(t, os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), 0o600))
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: private}, path
}

// tunnelTo is a proxy that takes every CONNECT to one address.
func tunnelTo(address string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		server, err := new(net.Dialer).DialContext(r.Context(), "tcp", address)
		if err != nil {
			return
		}
		defer func() { _ = server.Close() }()
		client, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			return
		}
		defer func() { _ = client.Close() }()
		_, _ = io.WriteString(client, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(client, server) }()
		_, _ = io.Copy(server, client)
	}
}

func TestJoinGoesThroughTheProxyThatTheEnvironmentNames(t *testing.T) {
	// Go sends this name to a proxy, though it means this machine.
	const name = "casino.localhost"
	s := serve(t, t.TempDir(), "127.0.0.1:0")
	certificate, file := selfSigned(t, name)
	site := httptest.NewUnstartedServer(httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: s.address()}))
	site.TLS = &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12}
	site.StartTLS()
	defer site.Close()
	proxy := httptest.NewServer(tunnelTo(site.Listener.Addr().String()))
	defer proxy.Close()
	// The port is that of the server without TLS, so only the proxy's way can work.
	_, port, _ := strings.Cut(s.address(), ":")
	joinAndPlay(t, []string{"HTTPS_PROXY=" + proxy.URL}, "https://"+name+":"+port, "--ca", file)
}
