package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math"
	"os"
	"strings"

	"github.com/umpire-judge/umpire/internal/version"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/remote"
	"github.com/umpire-judge/umpire/server/internal/work"
)

const maxWorkerName = 100

// WorkerConfig says how to run a judging machine.
type WorkerConfig struct {
	Broker Broker
	// DataDir holds the cache and the scratch files. Nothing in it needs to be kept.
	DataDir string
	// Workers is how many submissions are judged at once.
	Workers int
	// LanguagesFile is as in Config.
	LanguagesFile string
	// Name is shown to organizers. It defaults to the host's name.
	Name string
	// CacheMiB bounds the problem files that are kept between jobs.
	CacheMiB int64
	// Output is told when the worker is ready. It defaults to standard output.
	Output io.Writer
	// Log defaults to slog's default logger.
	Log *slog.Logger
}

func (c WorkerConfig) check() error {
	switch {
	case c.Broker.URL == "":
		return errors.New("a worker needs the broker's address: give --nats URL, or set UMPIRE_NATS")
	case c.Workers < 1 || c.Workers > remote.MaxSlots:
		return fmt.Errorf("a worker judges 1 to %d submissions at once, not %d", remote.MaxSlots, c.Workers)
	case c.CacheMiB < 0 || c.CacheMiB > math.MaxInt64>>20:
		return fmt.Errorf("the cache cannot hold %d MiB", c.CacheMiB)
	case len(c.Name) > maxWorkerName:
		return fmt.Errorf("a worker's name has at most %d bytes", maxWorkerName)
	}
	return nil
}

// RunWorker judges a site's submissions until ctx ends, and then finishes those that it has begun.
func RunWorker(ctx context.Context, config WorkerConfig) error {
	if err := config.check(); err != nil {
		return err
	}
	host, _ := os.Hostname() // The name is only shown.
	self := &remote.Worker{Log: cmp.Or(config.Log, slog.Default())}
	self.Self.Name, self.Self.Version, self.Self.Slots = cmp.Or(config.Name, host, "worker"), version.String(), config.Workers
	link, err := remote.Connect(ctx, config.Broker.config(), "umpire worker "+self.Self.Name, self.Log)
	if err != nil {
		return err
	}
	defer link.Conn.Close()
	dir, unlock, err := lockFolder(config.DataDir)
	if err != nil {
		return err
	}
	defer unlock()
	if self.Cache, err = blobs.OpenCache(dir.Cache(), config.CacheMiB<<20); err != nil {
		return err
	}
	table, err := loadLanguages(config.LanguagesFile, dir)
	if err != nil {
		return err
	}
	local, err := startJudge(judgeOptions(table, dir, config.Broker.config().Secrets()), dir)
	if err != nil {
		return err
	}
	defer local.Close()
	self.Link, self.Judge, self.Self.Weaknesses = link, local, local.Isolation().Weaknesses
	if self.Self.Languages, err = testedLanguages(ctx, local, self.Log); ctx.Err() != nil {
		return nil
	} else if err != nil {
		return err
	}
	_, _ = fmt.Fprintf(cmp.Or[io.Writer](config.Output, os.Stdout), "The worker %q is ready for jobs from %s, %d at once, in: %s\n",
		self.Self.Name, link.Address, config.Workers, strings.Join(self.Self.LanguageIDs(), " "))
	self.Run(ctx)
	return nil
}

// testedLanguages waits for the self-tests, so that the worker asks for no job that it cannot judge.
func testedLanguages(ctx context.Context, local *judge.Judge, log *slog.Logger) (ready []work.Language, err error) {
	toolchains, err := local.WaitForToolchains(ctx)
	if err != nil {
		return nil, err
	}
	for _, toolchain := range toolchains {
		if toolchain.State == judge.Ready {
			ready = append(ready, work.LanguageOf(toolchain))
		} else {
			log.Warn("a language is missing", "language", toolchain.Language.ID, "cause", toolchain.Fault, "fix", toolchain.Fix)
		}
	}
	if len(ready) == 0 {
		return nil, errors.New("no language works on this machine: `umpire doctor` tells what to install")
	}
	return ready, nil
}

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
