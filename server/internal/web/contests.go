package web

import (
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/intake"
	"github.com/umpire-judge/umpire/server/internal/live"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func init() {
	get("/contests", anyone, func(r *request) error { return listContests(r, "/contests/") })
	get("/admin/contests", organizers, func(r *request) error { return listContests(r, "/admin/contests/") })
	post("/contests/:contest/join", loggedIn, joinContest)
}

type contestsPage struct {
	Contests    paged[contestLink]
	IsOrganizer bool
}

type contestLink struct {
	contestFrame
	Path string
}

func (r *request) contestLinks(contests []store.Contest, prefix string) (links []contestLink) {
	for _, contest := range contests {
		links = append(links, contestLink{contestFrame{Contest: &contest, Viewer: r.viewer}, prefix + contest.ID})
	}
	return links
}

func listContests(r *request, prefix string) error {
	list, err := loadPage(r, func(page store.Page) ([]contestLink, error) {
		contests, err := r.viewer.Contests(r.ctx, page)
		return r.contestLinks(contests, prefix), err
	})
	if err != nil {
		return err
	}
	return r.render(http.StatusOK, "contests", contestsPage{list, r.viewer.IsOrganizer()})
}

func joinContest(r *request) error {
	contest, err := r.contest()
	switch {
	case err != nil:
		return err
	case r.viewer.IsOrganizer():
		return refusal.New(http.StatusForbidden, "entry.organizer")
	case contest.HasEnded(r.viewer.Now) || contest.Archived:
		return refusal.New(http.StatusConflict, "entry.error.ended")
	case !contest.OpenEntry:
		return intake.ErrNotEntered
	}
	if err := r.Store.EnterAll(r.ctx, contest.ID, []store.User{*r.viewer.User}); err != nil {
		return err
	}
	r.Hub.Publish(live.Contest(contest.ID))
	return r.redirect("/contests/" + contest.ID)
}
