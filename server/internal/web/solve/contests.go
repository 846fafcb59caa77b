package solve

import (
	"net/http"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type contestsPage struct {
	Contests kit.Paged[contestLink]
	Viewer   visibility.Viewer
}

type contestLink struct {
	kit.ContestFrame
	Path string
}

func contestLinks(r *kit.Request, contests []store.Contest, prefix string) (links []contestLink) {
	for _, contest := range contests {
		path := prefix + contest.ID
		if !r.Viewer.Can(access.ManageContest, access.Contest(contest.ID)) {
			path = strings.TrimPrefix(path, "/admin")
		}
		window := contest.Window(nil)
		if contest.PersonalMinutes > 0 || contest.OvertimeEndsAt != nil {
			window, _ = r.Viewer.Window(r.Ctx, &contest) // With an error it is still the contest's own.
		}
		links = append(links, contestLink{kit.ContestFrame{Contest: &contest, Window: window, Viewer: r.Viewer}, path})
	}
	return links
}

// ListContests links each contest below its own address, so that it serves organizers' list too.
func ListContests(r *kit.Request) error {
	prefix := r.Gin.FullPath() + "/"
	list, err := kit.LoadPage(r, func(page store.Page) ([]contestLink, error) {
		contests, err := r.Viewer.Contests(r.Ctx, page)
		return contestLinks(r, contests, prefix), err
	})
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, "contests", contestsPage{list, r.Viewer})
}

func JoinContest(r *kit.Request, contest *store.Contest) error {
	if err := r.Contests.Join(r.Ctx, contest, r.Viewer.User); err != nil {
		return err
	}
	return r.Redirect("/contests/" + contest.ID)
}

func PressStart(r *kit.Request, contest *store.Contest) error {
	if err := r.Contests.Begin(r.Ctx, r.Viewer, contest); err != nil {
		return err
	}
	return r.Redirect("/contests/" + contest.ID)
}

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
	r.Gin.JSON(http.StatusOK, map[string]any{"now": r.Store.Now().UnixMilli(), "phase": frame.Phase(), "html": string(html)})
	return nil
}
