package web

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

func showMetrics(r *request) error {
	switch {
	case r.viewer.Can(access.ManageSite, access.Site()) || r.bears(r.MetricsToken):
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
