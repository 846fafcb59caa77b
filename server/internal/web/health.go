package web

import (
	"net/http"

	"github.com/gin-gonic/gin"
)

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
