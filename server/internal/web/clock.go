package web

import "net/http"

// sendClock is polled and not streamed, because a browser has few connections, and a page's own stream needs one.
func sendClock(r *request) error {
	frame, err := r.openContest("")
	if err != nil {
		return err
	}
	html, err := r.fragment("contest", "contest-clock-face", frame)
	if err != nil {
		return err
	}
	r.gin.Header("Cache-Control", "no-store")
	r.gin.JSON(http.StatusOK, map[string]any{"now": r.Store.Now().UnixMilli(), "phase": frame.Phase(), "html": string(html)})
	return nil
}
