// Package web serves the pages.
//
// Each resource is one file that registers its own routes from init. A handler reads through r.viewer, and ends by
// rendering a page, redirecting, or returning an error, which becomes the error page.
package web

import (
	"log/slog"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/finder"
	"github.com/umpire-judge/umpire/server/internal/fleet"
	"github.com/umpire-judge/umpire/server/internal/intake"
	"github.com/umpire-judge/umpire/server/internal/live"
	"github.com/umpire-judge/umpire/server/internal/memo"
	"github.com/umpire-judge/umpire/server/internal/metrics"
	"github.com/umpire-judge/umpire/server/internal/queue"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

// Services are the parts that the pages stand on.
type Services struct {
	Store    *store.Store
	Catalog  *catalog.Catalog
	Prepare  catalog.Preparer
	Checkers *catalog.CheckerAudit
	Workshop *workshop.Workshop
	Auth     *auth.Service
	Queue    *queue.Queue
	Finder   *finder.Finder
	Intake   *intake.Desk
	Hub      *live.Hub
	Log      *slog.Logger
	Metrics  *metrics.Metrics
	// MetricsToken, if set, opens /metrics to whoever bears it.
	MetricsToken string
	// Languages is the whole table, offered or not.
	Languages []judge.Language
	// Judge is nil if this server judges nothing itself.
	Judge *judge.Judge
	// Fleet is nil without a broker.
	Fleet *fleet.Fleet
	// Stopping is closed when the server shuts down, which ends the event streams.
	Stopping <-chan struct{}
}

type site struct {
	Services
	views  *views
	assets assets
	boards memo.Cache
}

type handler func(r *request) error

// access is the role that a route needs. What a role sees there is decided by package visibility.
type access int

const (
	anyone access = iota
	loggedIn
	organizers
)

type route struct {
	method, path string
	access       access
	handle       handler
}

// routes is filled by the init function of each resource's file.
var routes []route

func get(path string, who access, handle handler) {
	routes = append(routes, route{http.MethodGet, path, who, handle}, route{http.MethodHead, path, who, handle})
}

func post(path string, who access, handle handler) {
	routes = append(routes, route{http.MethodPost, path, who, handle})
}

// New returns the site's engine.
func New(services Services) (*gin.Engine, error) {
	s := &site{Services: services}
	var err error
	if s.assets, err = loadAssets(); err != nil {
		return nil, err
	}
	if s.views, err = loadViews(s); err != nil {
		return nil, err
	}
	engine := gin.New()
	if err := engine.SetTrustedProxies(nil); err != nil {
		return nil, err
	}
	engine.HandleMethodNotAllowed = true
	engine.Use(s.observe, securityHeaders)
	engine.GET("/healthz", s.health)
	engine.HEAD("/healthz", s.health)
	engine.GET("/static/:name", s.assets.serve)
	for _, route := range routes {
		engine.Handle(route.method, route.path, s.serve(route.access, route.handle))
	}
	engine.NoRoute(s.serve(anyone, func(*request) error { return store.ErrNotFound }))
	engine.NoMethod(s.serve(anyone, func(*request) error { return refusal.New(http.StatusMethodNotAllowed, "error.method") }))
	return engine, nil
}

func init() { gin.SetMode(gin.ReleaseMode) }

func (s *site) health(c *gin.Context) {
	if err := s.Store.Ping(c.Request.Context()); err != nil {
		c.String(http.StatusServiceUnavailable, "the database cannot be read\n")
		return
	}
	if err := s.Store.CheckRoom(); err != nil {
		c.String(http.StatusServiceUnavailable, "the disk is full: %v\n", err)
		return
	}
	if err := s.Catalog.CheckDamage(c.Request.Context()); err != nil {
		c.String(http.StatusServiceUnavailable, "%v\n", err)
		return
	}
	c.String(http.StatusOK, "ok\n")
}
