package sitetest

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"net"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server"
)

// SelfSigned gives a site a certificate for loopback.
func SelfSigned(t testing.TB, config *server.Config, lasts time.Duration) *x509.CertPool {
	public, private, err := ed25519.GenerateKey(rand.Reader)
	Must(t, err)
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(lasts), NotBefore: time.Now().AddDate(0, 0, -1)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	Must(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	Must(t, err)
	certificatePEM := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})
	config.TLSCert = WriteFile(t, t.TempDir(), "cert.pem", string(certificatePEM))
	config.TLSKey = WriteFile(t, t.TempDir(), "key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(certificatePEM)
	return roots
}
