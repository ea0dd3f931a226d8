package cli

import (
	"bytes"
	"net"
	"net/netip"
	"reflect"
	"strings"
	"testing"

	"github.com/skip2/go-qrcode"
)

func TestReach(t *testing.T) {
	at := func(address, device string, flags net.Flags) ownAddress {
		return ownAddress{netip.MustParseAddr(address), device, flags}
	}
	addresses := func() []ownAddress {
		return []ownAddress{
			at("127.0.0.1", "lo", 0), at("::1", "lo", 0), at("10.8.0.2", "office", net.FlagPointToPoint), at("172.18.0.1", "br-5f2c", 0),
			at("172.17.0.2", "eth0", 0), at("fe80::1", "wlan0", 0), at("2001:db8::7", "wlan0", 0), at("192.0.2.7", "wlan0", 0),
		}
	}
	virtual := []string{"http://10.8.0.2:21", "http://172.18.0.1:21", "http://172.17.0.2:21"}
	for _, c := range []struct {
		bound  string
		secure bool
		names  []string
		want   serverURLs
	}{
		{"127.0.0.1:21", false, nil, serverURLs{own: "http://127.0.0.1:21"}},
		{"[::1]:21", true, nil, serverURLs{own: "https://[::1]:21"}},
		{"0.0.0.0:21", false, nil, serverURLs{"http://127.0.0.1:21", []string{"http://192.0.2.7:21"}, virtual, true}},
		{"[::]:21", false, nil, serverURLs{"http://127.0.0.1:21", []string{"http://192.0.2.7:21", "http://[2001:db8::7]:21"}, virtual, true}},
		{"192.0.2.7:21", true, []string{"a.test"}, serverURLs{"https://192.0.2.7:21", []string{"https://a.test:21", "https://192.0.2.7:21"}, nil, false}},
	} {
		got := newServerURLs(netip.MustParseAddrPort(c.bound), c.secure, c.names, addresses)
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: %+v, want %+v", c.bound, got, c.want)
		}
		var stdout, stderr bytes.Buffer
		got.announce(&console{stdout: &stdout, stderr: &stderr})
		told := stderr.String()
		if stdout.String() != got.own+"\n" || strings.Contains(told, "in the clear") != got.unencrypted || !strings.Contains(told, strings.Join(got.others, "\n  ")) {
			t.Errorf("%s: announced %q and %q", c.bound, &stdout, told)
		}
		if strings.Contains(told, "--listen :2121") != (got.public() == "") || !strings.Contains(told, strings.Join(got.virtual, "\n  ")) {
			t.Errorf("%s: announced %q, with %q for friends", c.bound, told, got.public())
		}
	}
}

func TestTheQRCodeIsDarkOnLight(t *testing.T) {
	const link = "http://192.0.2.7:2121"
	var dark [][]bool
	for line := range strings.Lines(qrCode(link)) {
		cells, black := strings.CutPrefix(strings.TrimSuffix(line, "\x1b[0m\n"), "\x1b[38;5;16;48;5;231m")
		if !black {
			t.Fatalf("%q is in the terminal's own colours", line)
		}
		var top, bottom []bool
		for _, r := range cells {
			top, bottom = append(top, r == '█' || r == '▀'), append(bottom, r == '█' || r == '▄')
		}
		dark = append(dark, top, bottom)
	}
	code, _ := qrcode.New(link, qrcode.Low)
	if want := code.Bitmap(); !reflect.DeepEqual(dark[:len(want)], want) {
		t.Errorf("the modules are wrong:\n%s", qrCode(link))
	}
}
