package web

import (
	"log/slog"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// observe counts and logs each request. It names the route and not the URL, which may hold a secret.
func observe(s *kit.Site, c *gin.Context) {
	began, writer := time.Now(), &streamWatcher{ResponseWriter: c.Writer, site: s}
	c.Writer = writer
	defer func() {
		if writer.streaming {
			s.Metrics.Streams.Dec()
		}
	}()
	c.Next()
	method, route, took := c.Request.Method, c.FullPath(), time.Since(began)
	if route == "" {
		method, route = "other", "other"
	}
	s.Metrics.Answered(method, route, writer.Status(), took, writer.streaming)
	if s.Log.Enabled(c.Request.Context(), slog.LevelDebug) {
		s.Log.Debug("request", "method", method, "route", route, "status", writer.Status(), "ms", took.Milliseconds(), "address", c.ClientIP())
	}
}

// streamWatcher notices when a reply turns out to be an event stream.
type streamWatcher struct {
	gin.ResponseWriter
	site      *kit.Site
	streaming bool
}

func (w *streamWatcher) Flush() {
	if kind := w.Header().Get("Content-Type"); !w.streaming && (kind == "text/event-stream" || kind == "application/x-ndjson") {
		w.streaming = true
		w.site.Metrics.Streams.Inc()
	}
	w.ResponseWriter.Flush()
}

// Unwrap lets handlers set deadlines.
func (w *streamWatcher) Unwrap() http.ResponseWriter { return w.ResponseWriter }

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func securityHeaders(c *gin.Context) {
	c.Header("Content-Security-Policy", contentPolicy)
	c.Header("X-Content-Type-Options", "nosniff")
	// Not no-referrer: that nulls the Origin header, which cross-origin protection needs over plain HTTP.
	c.Header("Referrer-Policy", "same-origin")
	c.Header("Cache-Control", "no-store")
}
