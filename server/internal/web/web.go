// Package web serves the pages. routes.go lists every route with the action that it needs, and the handlers are in a
// package for each area. They all stand on package kit, and hold no rules of their own: a handler reads the request,
// calls a service or reads through its Viewer, and renders.
package web

import (
	"errors"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// New returns the site's engine.
func New(services kit.Services) (*gin.Engine, error) {
	s, err := kit.NewSite(services)
	if err != nil {
		return nil, err
	}
	gin.SetMode(gin.ReleaseMode)
	engine := gin.New()
	if err := engine.SetTrustedProxies(nil); err != nil {
		return nil, err
	}
	engine.HandleMethodNotAllowed = true
	engine.Use(func(c *gin.Context) { observe(s, c) }, securityHeaders)
	engine.Match([]string{http.MethodGet, http.MethodHead}, "/healthz", func(c *gin.Context) { health(s, c) })
	engine.GET("/static/:name", s.Assets.Serve)
	addRoutes(router{&engine.RouterGroup, s})
	engine.NoRoute(s.Serve(access.Browse, func(*kit.Request) error { return store.ErrNotFound }))
	engine.NoMethod(s.Serve(access.Browse, func(*kit.Request) error { return refusal.New(http.StatusMethodNotAllowed, "error.method") }))
	return engine, nil
}

func health(s *kit.Site, c *gin.Context) {
	if err := s.Store.Ping(c.Request.Context()); errors.Is(err, store.ErrDamaged) {
		c.String(http.StatusServiceUnavailable, "%v\n", err)
		return
	} else if err != nil {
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
