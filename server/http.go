package server

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/server/internal/capacity"
)

const (
	minMetricsToken = 16
	shutdownGrace   = 5 * time.Second
)

// exposure is how a site meets the network.
type exposure struct {
	// tls is nil for plain HTTP.
	tls     *tls.Config
	proxies proxies
}

// newExposure checks the settings before anything is created.
func newExposure(config Config) (exposed exposure, err error) {
	if token := config.MetricsToken; token != "" && (len(token) < minMetricsToken || token != strings.TrimSpace(token)) {
		return exposed, fmt.Errorf("the metrics token needs at least %d characters, and no space around them", minMetricsToken)
	}
	if exposed.proxies, err = parseProxies(config.TrustedProxies); err != nil {
		return exposed, err
	}
	exposed.tls, err = loadTLS(config.TLSCert, config.TLSKey)
	return exposed, err
}

func loadTLS(certFile, keyFile string) (*tls.Config, error) {
	if certFile == "" && keyFile == "" {
		return nil, nil
	}
	if certFile == "" || keyFile == "" {
		return nil, errors.New("--tls-cert and --tls-key go together: give both, or neither")
	}
	certificate, err := tls.LoadX509KeyPair(certFile, keyFile)
	if err != nil {
		return nil, fmt.Errorf("cannot use the certificate %s with the key %s: %w", certFile, keyFile, err)
	}
	if end := certificate.Leaf.NotAfter; time.Now().After(end) {
		return nil, fmt.Errorf("the certificate %s expired on %s: renew it", certFile, end.Format(time.DateOnly))
	}
	// Without HTTP/2, a browser has only six connections for all its live pages.
	return &tls.Config{Certificates: []tls.Certificate{certificate}, NextProtos: []string{"h2", "http/1.1"}}, nil
}

// serve returns when ctx has ended and the requests under way are answered, or their time is up.
func (e exposure) serve(ctx context.Context, limited *capacity.Listener, handler http.Handler, log *slog.Logger) error {
	var listener net.Listener = limited
	if e.tls != nil {
		listener = tls.NewListener(listener, e.tls)
	}
	server := &http.Server{
		Handler:           capacity.HurryBodies(e.proxies.before(handler)),
		ConnState:         limited.Track,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       capacity.BodyTime,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); err != nil {
		log.Warn("closing connections that did not finish in time")
	}
	return nil
}
