package web

import (
	"crypto/sha256"
	"crypto/subtle"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

func init() { get("/metrics", anyone, showMetrics) }

func showMetrics(r *request) error {
	switch {
	case r.viewer.IsOrganizer() || r.bears(r.MetricsToken):
		r.Metrics.ServeHTTP(r.gin.Writer, r.gin.Request)
		return nil
	case r.viewer.User != nil:
		return refusal.New(http.StatusForbidden, "error.organizers_only")
	}
	r.gin.Header("WWW-Authenticate", "Bearer")
	return refusal.New(http.StatusUnauthorized, "error.organizers_only")
}

// bears compares hashes, so that the time it takes tells not even the token's length.
func (r *request) bears(token string) bool {
	scheme, given, _ := strings.Cut(r.gin.GetHeader("Authorization"), " ")
	want, got := sha256.Sum256([]byte(token)), sha256.Sum256([]byte(strings.TrimSpace(given)))
	return token != "" && strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare(want[:], got[:]) == 1
}

// observe counts and logs each request. It names the route and not the URL, which may hold a secret.
func (s *site) observe(c *gin.Context) {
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
	site      *site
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
