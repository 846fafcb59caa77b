package server

import (
	"context"
	"errors"
	"log/slog"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/broker"
	"github.com/umpire-judge/umpire/server/internal/fleet"
	"github.com/umpire-judge/umpire/server/internal/queue"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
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

func (b Broker) config() broker.Config {
	return broker.Config{URL: b.URL, Credentials: b.CredentialsFile, CA: b.CAFile, Cert: b.CertFile, Key: b.KeyFile}
}

// skillsOf tells the queue what the server's own judge can take, when others can take the rest.
func skillsOf(config Config, services *kit.Services) *queue.Skills {
	if config.Broker.URL == "" {
		return nil
	}
	return &queue.Skills{
		Local: func() []string { return localLanguages(services.Judge) },
		Needs: func(ctx context.Context, versionID int64) ([]string, error) {
			problem, err := services.Catalog.Load(ctx, versionID)
			if err != nil {
				return nil, err
			}
			return judge.CheckerLanguages(services.Languages, problem)
		},
	}
}

// connect returns nil for a site that has no broker.
func (b Broker) connect(ctx context.Context, log *slog.Logger) (*broker.Link, error) {
	if b == (Broker{}) {
		return nil, nil
	}
	if b.URL == "" {
		return nil, errors.New("the other --nats flags need --nats URL")
	}
	return broker.Connect(ctx, b.config(), "umpire serve", log)
}

func startFleet(ctx context.Context, link *broker.Link, services *kit.Services) (err error) {
	services.Fleet, err = fleet.Start(ctx, fleet.Services{
		Link: link, Store: services.Store, Catalog: services.Catalog, Blobs: services.Workshop.Blobs, Queue: services.Queue, Hub: services.Hub, Log: services.Log,
	})
	if err == nil {
		services.Metrics.Watch(services.Fleet)
	}
	return err
}
