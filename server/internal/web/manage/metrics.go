package manage

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

func ShowMetrics(r *kit.Request) error {
	switch {
	case r.Viewer.Can(access.ManageSite, access.Site()) || bears(r, r.MetricsToken):
		r.Metrics.ServeHTTP(r.Gin.Writer, r.Gin.Request)
		return nil
	case r.Viewer.User != nil:
		return refusal.New(http.StatusForbidden, "error.organizers_only")
	}
	r.Gin.Header("WWW-Authenticate", "Bearer")
	return refusal.New(http.StatusUnauthorized, "error.organizers_only")
}

// bears compares hashes, so that the time it takes tells not even the token's length.
func bears(r *kit.Request, token string) bool {
	scheme, given, _ := strings.Cut(r.Gin.GetHeader("Authorization"), " ")
	want, got := sha256.Sum256([]byte(token)), sha256.Sum256([]byte(strings.TrimSpace(given)))
	return token != "" && strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare(want[:], got[:]) == 1
}
