// Package server runs an Umpire site.
package server

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/bulk"
	"github.com/umpire-judge/umpire/server/internal/capacity"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/clics"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/intake"
	"github.com/umpire-judge/umpire/server/internal/metrics"
	"github.com/umpire-judge/umpire/server/internal/remote"
	"github.com/umpire-judge/umpire/server/internal/web"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/work"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

// Config says how to run a site.
type Config struct {
	// Addr is the host and port to listen on. Port 0 picks a free one.
	Addr string
	// DataDir holds all that the site keeps. It is created if need be.
	DataDir string
	// Workers is how many submissions are judged at once. With 0, they are only queued, or left to remote workers.
	Workers int
	// Broker, if it has a URL, brings in remote workers.
	Broker Broker
	// LanguagesFile defaults to languages.yaml in DataDir, if that exists.
	LanguagesFile string
	// Encoding, if set, is stored at the start as the declared one of the site's legacy files.
	Encoding text.Encoding
	// AdminPassword creates the organizer "admin" while there is no organizer.
	AdminPassword string
	// TLSCert and TLSKey are PEM files. With them, the site speaks HTTPS only.
	TLSCert, TLSKey string
	// TrustedProxies are the addresses and networks whose X-Forwarded-For and X-Forwarded-Proto are believed.
	TrustedProxies []string
	// MetricsToken is a bearer token for /metrics. Without it, only organizers can read them.
	MetricsToken string
	// Output is told the site's address and the set-up link. It defaults to standard output.
	Output io.Writer
	// Log defaults to slog's default logger.
	Log *slog.Logger
}

// Run serves a site until ctx ends, and then shuts it down gracefully.
func Run(ctx context.Context, config Config) error {
	if config.Workers < 0 {
		return fmt.Errorf("the number of workers must be 0 or more, not %d", config.Workers)
	}
	exposed, err := newExposure(config)
	if err != nil {
		return err
	}
	config.Log = cmp.Or(config.Log, slog.Default())
	link, err := config.Broker.connect(ctx, config.Log)
	if err != nil {
		return err
	}
	if link != nil {
		defer link.Conn.Close()
	}
	dir, unlock, err := lockFolder(config.DataDir)
	if err != nil {
		return err
	}
	defer unlock()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", config.Addr)
	if err != nil {
		return fmt.Errorf("cannot listen on %s (choose another address with --addr): %w", config.Addr, err)
	}
	defer listener.Close()

	services := kit.Services{Hub: &changes.Hub{Stopping: ctx.Done()}, Log: config.Log, MetricsToken: config.MetricsToken}
	services.Limits = capacity.New(max(config.Workers, runtime.GOMAXPROCS(0)))
	if most := services.Limits.Connections; most < capacity.HallConnections {
		config.Log.Warn("the limit on open files leaves few connections; for a large contest, raise it with `ulimit -n 65536`", "connections", most)
	}
	// Start-up is short, and is finished even if a stop is asked for meanwhile.
	starting := context.WithoutCancel(ctx)
	if services.Store, err = openDatabase(starting, dir); err != nil {
		return err
	}
	defer services.Store.Close()
	defer services.Hub.Watch(starting, services.Store, services.Log)()
	if services.Languages, err = loadLanguages(config.LanguagesFile, dir); err != nil {
		return err
	}
	if config.Workers > 0 {
		if services.Judge, err = startJudge(judgeOptions(services.Languages, dir, config.secrets()), dir); err != nil {
			return err
		}
		defer services.Judge.Close()
	}
	if err := wire(ctx, config, dir, &services); err != nil {
		return err
	}
	defer services.Work.Close()
	if link != nil {
		if services.Remote, err = remote.Start(starting, link, services.Work, services.Workshop.Blobs); err != nil {
			return err
		}
		defer services.Remote.Close()
		services.Metrics.Watch(services.Remote)
	}
	engine, err := web.New(services)
	if err != nil {
		return err
	}
	err = clics.Mount(starting, engine, clics.Services{
		Store: services.Store, Catalog: services.Catalog, Auth: services.Auth, Intake: services.Intake, Contests: services.Contests,
		Hub: services.Hub, Limits: services.Limits, Log: services.Log,
	})
	if err != nil {
		return err
	}
	if err := welcome(starting, config, services.Auth, listener.Addr()); err != nil {
		return err
	}
	// Generating tests and hashing a password leave garbage, which an idle server would keep for minutes.
	debug.FreeOSMemory()
	services.Work.Start()
	if err := services.Archives.Resume(starting); err != nil {
		config.Log.Warn("cannot go on with the import of an archive", "error", err)
	}
	services.Work.ProbeCheckers(services.Checkers)
	defer services.Workshop.StartSweeping(ctx)()
	return exposed.serve(ctx, capacity.Listen(listener, services.Limits.Connections), engine, services.Log)
}

// wire builds the services that stand on the store and the judge.
func wire(serving context.Context, config Config, dir datadir.Dir, services *kit.Services) error {
	ctx := context.WithoutCancel(serving)
	contents, err := blobs.Open(dir.Blobs())
	if err != nil {
		return err
	}
	services.Catalog = catalog.New(services.Store, contents)
	if err := services.Catalog.LoadEncoding(ctx); err != nil {
		return err
	}
	if err := services.Catalog.SetEncoding(ctx, cmp.Or(config.Encoding, services.Catalog.Encoding())); err != nil {
		return err
	}
	judging := judgeOptions(services.Languages, dir, config.secrets())
	services.Prepare = preparer(judgeLender(services.Judge, judging))
	services.Checkers = services.Catalog.NewCheckerAudit(judgeLender(services.Judge, judging))
	if err := services.Catalog.InstallBuiltins(ctx); err != nil {
		return err
	}
	if services.Auth, err = auth.New(ctx, services.Store); err != nil {
		return err
	}
	services.Metrics = metrics.New(services.Store)
	services.Work, err = work.Open(serving, work.Config{
		Store: services.Store, Catalog: services.Catalog, Hub: services.Hub, Log: services.Log, OnJudged: services.Metrics.Judged,
		Judge: services.Judge, Slots: config.Workers, Languages: services.Languages, Shared: config.Broker.URL != "",
	})
	if err != nil {
		return err
	}
	services.Checkers.OnNewVersion = func() { services.Work.ProbeCheckers(services.Checkers) }
	services.Contests = contest.New(services.Store)
	services.Intake = intake.New(services.Store, services.Work.Submissions, services.Contests, offeredLanguages(services))
	services.Workshop = &workshop.Workshop{
		Store: services.Store, Catalog: services.Catalog, Blobs: contents, Languages: services.Languages,
		Work: services.Work, WithJudge: judgeLender(services.Judge, judging),
	}
	services.Archives = bulk.NewService(bulk.Importer{
		Store: services.Store, Catalog: services.Catalog, Prepare: services.Prepare, WithJudge: services.Workshop.WithJudge,
	}, services.Work, dir.Archive())
	return nil
}

// welcome sees to the first organizer, and prints where to go.
func welcome(ctx context.Context, config Config, accounts *auth.Service, address net.Addr) error {
	token, err := accounts.SetupToken(ctx)
	if err != nil {
		return err
	}
	home := "http://" + homeHost(address)
	if config.TLSCert != "" {
		home = "https://" + homeHost(address)
	}
	greeting := "Umpire is running at " + home + "\n"
	switch {
	case token == "":
	case config.AdminPassword == "":
		greeting += "Create the organizer's account with this one-time link: " + home + "/setup?token=" + token + "\n"
	default:
		if _, err := accounts.SetUp(ctx, token, auth.AdminUsername, config.AdminPassword); err != nil {
			return fmt.Errorf("cannot create the organizer from UMPIRE_ADMIN_PASSWORD: %w", err)
		}
		greeting += "Created the organizer \"" + auth.AdminUsername + "\".\n"
	}
	_, err = fmt.Fprint(cmp.Or[io.Writer](config.Output, os.Stdout), greeting)
	return err
}

func homeHost(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("localhost:%d", tcp.Port)
	}
	return address.String()
}
