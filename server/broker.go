package server

import (
	"context"
	"errors"
	"log/slog"

	"github.com/umpire-judge/umpire/server/internal/remote"
)

// Broker says how to reach the NATS server, with JetStream, that joins a site and its remote workers.
type Broker struct {
	// URL may hold a user and a password, or a token. Commas part the URLs of a cluster.
	URL string
	// CredentialsFile is a .creds file, or holds an NKey seed.
	CredentialsFile string
	// CAFile is the authority to trust, and CertFile and KeyFile are the client's certificate. All are PEM files.
	CAFile, CertFile, KeyFile string
}

func (b Broker) config() remote.Config {
	return remote.Config{URL: b.URL, Credentials: b.CredentialsFile, CA: b.CAFile, Cert: b.CertFile, Key: b.KeyFile}
}

// connect returns nil for a site that has no broker.
func (b Broker) connect(ctx context.Context, log *slog.Logger) (*remote.Link, error) {
	if b == (Broker{}) {
		return nil, nil
	}
	if b.URL == "" {
		return nil, errors.New("the other --nats flags need --nats URL")
	}
	return remote.Connect(ctx, b.config(), "umpire serve", log)
}
