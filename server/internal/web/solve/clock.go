package solve

import (
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// SendClock is polled and not streamed, because a browser has few connections, and a page's own stream needs one.
func SendClock(r *kit.Request) error {
	frame, err := r.OpenContest("")
	if err != nil {
		return err
	}
	html, err := r.Fragment("contest", "contest-clock-face", frame)
	if err != nil {
		return err
	}
	r.Gin.Header("Cache-Control", "no-store")
	r.Gin.JSON(http.StatusOK, map[string]any{"now": r.Store.Now().UnixMilli(), "phase": frame.Phase(), "html": string(html)})
	return nil
}
