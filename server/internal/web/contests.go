package web

import (
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/store"
)

type contestsPage struct {
	Contests paged[contestLink]
	Viewer   visibility.Viewer
}

type contestLink struct {
	contestFrame
	Path string
}

func (r *request) contestLinks(contests []store.Contest, prefix string) (links []contestLink) {
	for _, contest := range contests {
		links = append(links, contestLink{contestFrame{Contest: &contest, Window: contest.Window(nil), Viewer: r.viewer}, prefix + contest.ID})
	}
	return links
}

// listContests links each contest below its own address, so that it serves organizers' list too.
func listContests(r *request) error {
	prefix := r.gin.FullPath() + "/"
	list, err := loadPage(r, func(page store.Page) ([]contestLink, error) {
		contests, err := r.viewer.Contests(r.ctx, page)
		return r.contestLinks(contests, prefix), err
	})
	if err != nil {
		return err
	}
	return r.render(http.StatusOK, "contests", contestsPage{list, r.viewer})
}

func joinContest(r *request) error {
	contest, err := r.pathContest()
	if err != nil {
		return err
	}
	if err := r.Contests.Join(r.ctx, contest, r.viewer.User); err != nil {
		return err
	}
	return r.redirect("/contests/" + contest.ID)
}
