package web

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

func health(s *kit.Site, c *gin.Context) {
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
