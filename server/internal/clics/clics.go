// Package clics serves the CLICS Contest API, release 2026-01.
//
// Each resource is one file. All of them read through a visibility.ContestView, and the event feed is made of the same
// objects as the other replies.
package clics

import (
	"context"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/intake"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const release = "2026-01"

// Services are the parts that the API stands on.
type Services struct {
	Store    *store.Store
	Catalog  *catalog.Catalog
	Auth     *auth.Service
	Contests *contest.Service
	Intake   *intake.Service
	Hub      *changes.Hub
	Log      *slog.Logger
	// Stopping is closed when the server shuts down, which ends the event feeds.
	Stopping <-chan struct{}
}

type service struct {
	Services
	// cursorKey signs the feeds' tokens.
	cursorKey []byte
	feeds     feeds
}

// Mount adds the API to a site, under /api/.
func Mount(ctx context.Context, engine *gin.Engine, services Services) error {
	key, err := services.Store.Secret(ctx, "feed")
	s := &service{Services: services, cursorKey: key}
	// One route for all, so that a wrong path or method gets JSON too, and not the pages' error.
	engine.Any("/api", s.serve)
	engine.Any("/api/*path", s.serve)
	return err
}

// endpoint has nil for a method that it does not take.
type endpoint struct{ get, post func(*request) error }

// endpointAt takes the path's parts below /api/ or /api/v4/.
func endpointAt(parts []string) (found endpoint) {
	switch {
	case len(parts) == 0:
		return endpoint{get: showVersion}
	case parts[0] != "contests":
		return found
	case len(parts) == 1:
		return endpoint{get: listContests}
	}
	name := strings.Join(parts[2:], "/")
	if found, ok := map[string]endpoint{
		"": {get: showContest}, "access": {get: showAccess}, "account": {get: showAccount}, "state": {get: showState},
		"scoreboard": {get: showScoreboard}, "event-feed": {get: streamFeed},
	}[name]; ok {
		return found
	}
	for _, c := range collections {
		switch {
		case c.name != parts[2]:
		case len(parts) == 3:
			return endpoint{c.showAll, c.post}
		case len(parts) == 4:
			return endpoint{get: c.showOne}
		case len(parts) == 5 && c.name == "submissions" && parts[4] == "files":
			return endpoint{get: downloadFiles}
		}
	}
	return found
}

func (e endpoint) methods() string {
	if e.post != nil {
		return "GET, HEAD, POST, OPTIONS"
	}
	return "GET, HEAD, OPTIONS"
}

func showVersion(r *request) error {
	provider := map[string]string{"name": "Umpire"}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		provider["version"] = build.Main.Version
	}
	return r.reply(http.StatusOK, map[string]any{
		"version": release, "version_url": "https://ccs-specs.icpc.io/" + release + "/contest_api", "provider": provider,
	})
}
