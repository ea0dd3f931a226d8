//go:build unix

package doctest

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"net"
	"time"
)

// saveCertificate writes a self-signed cert.pem, and its key.pem.
func (r *reader) saveCertificate() {
	public, private, err := ed25519.GenerateKey(rand.Reader)
	r.must(err)
	template := &x509.Certificate{IPAddresses: []net.IP{{127, 0, 0, 1}}, NotAfter: time.Now().Add(time.Hour)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	r.must(err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	r.must(err)
	r.save("cert.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})))
	r.save("key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
}
