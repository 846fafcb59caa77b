// Package clics serves the CLICS Contest API, release 2026-01.
//
// Each resource is one file. All of them read through a visibility.ContestView, and the event feed is made of the same
// objects as the other replies.
package clics

import (
	"log/slog"
	"net/http"
	"runtime/debug"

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
}

type service struct {
	Services
	// tokenKey signs the feeds' tokens.
	tokenKey []byte
	feeds    feeds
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
