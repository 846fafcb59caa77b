package board

import (
	"maps"
	"net/http"
	"net/url"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// askedMinute reads the minute at which the query asks to see the board.
func askedMinute(r *kit.Request) (int, error) {
	typed := r.Gin.Query("minute")
	if typed == "" {
		return visibility.Present, nil
	}
	minute, err := strconv.Atoi(typed)
	if err != nil || minute < 0 {
		return 0, refusal.New(http.StatusBadRequest, "travel.error.minute")
	}
	return minute, nil
}

// IsPast reports whether the board is shown as it stood at its Minute.
func (v View) IsPast() bool { return v.Minute != visibility.Present }

// slider is the form that chooses the minute.
type slider struct {
	Minute, Last int
	// Kept is the rest of the page's query.
	Kept url.Values
}

// Slider is nil until the contest has ended.
func (p scoreboardPage) Slider() *slider {
	if now := p.Frame.Viewer.Now; !p.Contest.Window(nil).HasEnded(now) || !p.Frame.Window.HasEnded(now) {
		return nil
	}
	form := &slider{p.Contest.Minutes(), p.Contest.Minutes(), maps.Clone(p.query)}
	if form.Kept.Del("minute"); p.IsPast() {
		form.Minute = p.Minute
	}
	return form
}
