// Package clics serves the CLICS Contest API, release 2026-01.
//
// Related resources share a file. All of them read through a visibility.ContestView, and the event feed is made of the
// same objects as the other replies.
package clics

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"strings"
	"sync"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/internal/version"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/capacity"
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
	Limits   *capacity.Limits
	Log      *slog.Logger
}

type service struct {
	Services
	// tokenKey signs the feeds' tokens.
	tokenKey []byte
	feeds    feeds
	// definitions holds the results of fromDefinition.
	definitions sync.Map
}

func showVersion(r *request) error {
	provider := map[string]string{"name": "Umpire", "version": version.String()}
	return r.reply(http.StatusOK, map[string]any{
		"version": release, "version_url": "https://ccs-specs.icpc.io/" + release + "/contest_api", "provider": provider,
	})
}

// addRoutes lists every route, with the action that it needs. What a reply holds depends on the caller's visibility.
func (s *service) addRoutes(api *gin.RouterGroup) {
	reads := []string{http.MethodGet, http.MethodHead}
	api.Match(reads, "", s.serve(access.Browse, showVersion))
	api.Match(reads, "/contests", s.serve(access.Browse, listContests))

	contest := api.Group("/contests/:contest")
	contest.Match(reads, "", s.serve(access.Browse, showContest))
	contest.Match(reads, "/access", s.serve(access.Browse, showAccess))
	contest.Match(reads, "/account", s.serve(access.UseAccount, showAccount))
	contest.Match(reads, "/state", s.serve(access.Browse, showState))
	contest.Match(reads, "/scoreboard", s.serve(access.Browse, showScoreboard))
	contest.Match(reads, "/event-feed", s.serve(access.Browse, streamFeed))
	for _, c := range collections {
		contest.Match(reads, "/"+c.name, s.serve(access.Browse, c.showAll))
		contest.Match(reads, "/"+c.name+"/:id", s.serve(access.Browse, c.showOne))
	}
	contest.Match(reads, "/submissions/:id/files", s.serve(access.UseAccount, downloadFiles))
	contest.POST("/submissions", s.serve(access.UseAccount, postSubmission))
	contest.POST("/clarifications", s.serve(access.UseAccount, postClarification))
}

// Routes lists them all, so that a test can hold each against every role.
func Routes() gin.RoutesInfo {
	engine := gin.New()
	new(service).addRoutes(engine.Group("/api"))
	return engine.Routes()
}

// Mount adds the API to a site, under /api. The API has a gin engine of its own, so that a wrong path or method gets
// JSON and not an error page.
func Mount(ctx context.Context, site *gin.Engine, services Services) error {
	key, err := services.Store.Secret(ctx, "feed")
	s, engine := &service{Services: services, tokenKey: key}, gin.New()
	engine.HandleMethodNotAllowed, engine.RedirectTrailingSlash = true, false
	engine.NoRoute(s.serveUnrouted)
	engine.NoMethod(s.serveUnrouted)
	s.addRoutes(engine.Group("/api"))
	forward := func(c *gin.Context) {
		// No cookie is read, and with a star a browser lets no script read a reply to credentials that it adds itself.
		c.Header("Access-Control-Allow-Origin", "*")
		c.Header("Access-Control-Expose-Headers", "Location, Retry-After")
		c.Request.URL.Path = routePath(c.Param("path"))
		engine.ServeHTTP(c.Writer, c.Request)
	}
	site.Any("/api", forward)
	site.Any("/api/*path", forward)
	return cmp.Or(err, engine.SetTrustedProxies(nil))
}

// routePath takes what follows /api, and drops doubled or trailing slashes, and the /v4 of DOMjudge's clients.
func routePath(below string) string {
	parts := strings.FieldsFunc(below, func(c rune) bool { return c == '/' })
	if len(parts) > 0 && parts[0] == "v4" {
		parts = parts[1:]
	}
	return strings.Join(append([]string{"/api"}, parts...), "/")
}

// serveUnrouted answers a browser's preflight, and refuses any other request that has no route.
func (s *service) serveUnrouted(c *gin.Context) {
	r, allowed := s.newRequest(c), c.Writer.Header().Get("Allow") // Set by gin if the path has routes.
	methods := cmp.Or(allowed, "GET, HEAD") + ", OPTIONS"
	switch {
	case c.Request.Method == http.MethodOptions:
		c.Header("Allow", "")
		c.Header("Access-Control-Allow-Methods", methods)
		c.Header("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key")
		c.Status(http.StatusNoContent)
	case allowed == "":
		r.showError(refuse(http.StatusNotFound, "there is no endpoint %.200q", c.Request.URL.Path))
	default:
		c.Header("Allow", methods)
		r.showError(refuse(http.StatusMethodNotAllowed, "this endpoint takes %s, not %s", methods, c.Request.Method))
	}
}
