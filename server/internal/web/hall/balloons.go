package hall

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// balloonPace keeps a busy contest from having each runner's queue read again at every submission.
const balloonPace = time.Second

type balloonsPage struct {
	Contest *store.Contest
	Viewer  visibility.Viewer
	// Contests are all in which the viewer is a runner.
	Contests []*store.Contest
	Frozen   bool
	// Piles are in the order in which a runner needs them. Only that of the waiting can be empty.
	Piles []pile
	Error string
}

// pile holds the balloons in one state. The message "balloons.pile.NAME" heads it.
type pile struct {
	Name string
	// Steps are the buttons of each balloon, the usual one first.
	Steps []store.BalloonStep
	// Balloons are the first of Count.
	Balloons []visibility.Balloon
	Count    int
	most     int
}

func newPiles() []pile {
	return []pile{
		{Name: "yours", Steps: []store.BalloonStep{store.DeliverBalloon, store.ReleaseBalloon}, most: 100},
		{Name: "cancelled", Steps: []store.BalloonStep{store.ReleaseBalloon}, most: 100},
		{Name: "waiting", Steps: []store.BalloonStep{store.ClaimBalloon}, most: 100},
		{Name: "wrong", Steps: []store.BalloonStep{store.TakeBackBalloon}, most: 100},
		{Name: "others", Steps: []store.BalloonStep{store.ReleaseBalloon}, most: 100},
		{Name: "delivered", Steps: []store.BalloonStep{store.UndoDelivery}, most: 20},
	}
}

// pileOf takes every claim for another runner's.
func pileOf(balloon visibility.Balloon) string {
	switch claim := balloon.Claim; {
	case claim == nil:
		return "waiting"
	case claim.Delivered && balloon.Owed:
		return "delivered"
	case claim.Delivered:
		return "wrong"
	case !balloon.Owed:
		return "cancelled"
	}
	return "others"
}

// sharedPiles sorts the balloons once for all runners, since each step of one updates the phones of all.
func sharedPiles(r *kit.Request, contestID string) (*map[string][]visibility.Balloon, error) {
	return store.Remember(r.Ctx, r.Store, "balloons "+contestID, func(ctx context.Context) (*map[string][]visibility.Balloon, error) {
		contest, err := r.Store.Contest(ctx, contestID) // The request's own may be from before the last change.
		if err != nil {
			return nil, err
		}
		balloons, err := r.Viewer.Balloons(ctx, contest)
		piled := map[string][]visibility.Balloon{}
		for _, balloon := range balloons {
			name := pileOf(balloon)
			piled[name] = append(piled[name], balloon)
		}
		slices.SortStableFunc(piled["delivered"], func(a, b visibility.Balloon) int { return b.Claim.ChangedAt.Compare(a.Claim.ChangedAt) })
		return &piled, err
	})
}

func loadBalloons(r *kit.Request) (page balloonsPage, err error) {
	if page.Contest, err = r.Viewer.BalloonContest(r.Ctx, r.Gin.Param("contest")); err != nil {
		return page, err
	}
	page.Viewer, page.Frozen = r.Viewer, r.Viewer.Stranger().IsFrozen(page.Contest)
	shared, err := sharedPiles(r, page.Contest.ID)
	if err != nil {
		return page, err
	}
	piled := maps.Clone(*shared)
	piled["others"] = nil
	for _, balloon := range (*shared)["others"] {
		name := "others"
		if balloon.Claim.RunnerID == r.Viewer.User.ID {
			name = "yours"
		}
		piled[name] = append(piled[name], balloon)
	}
	for _, pile := range newPiles() {
		if pile.Count = len(piled[pile.Name]); pile.Count > 0 || pile.Name == "waiting" {
			pile.Balloons = piled[pile.Name][:min(pile.Count, pile.most)]
			page.Piles = append(page.Piles, pile)
		}
	}
	return page, nil
}

// FindBalloons leads a runner to the queue that matters now.
func FindBalloons(r *kit.Request) error {
	contests, err := r.Viewer.RunnerContests(r.Ctx)
	if err != nil {
		return err
	} else if len(contests) == 0 {
		return store.ErrNotFound
	}
	return r.Redirect(adminPath(contests[0]) + "/balloons")
}

func ShowBalloons(r *kit.Request) error { return renderBalloons(r, nil) }

func renderBalloons(r *kit.Request, refused error) error {
	page, err := loadBalloons(r)
	if err != nil {
		return err
	}
	if page.Contests, err = r.Viewer.RunnerContests(r.Ctx); err != nil {
		return err
	}
	status := http.StatusOK
	if refused != nil {
		status, page.Error = r.Explain(refused)
	}
	return r.Render(status, "balloons", page)
}

func StreamBalloons(r *kit.Request) error {
	return r.StreamPaced(balloonPace, changes.Contest(r.Gin.Param("contest")), func() (kit.Update, error) {
		page, err := loadBalloons(r)
		if err != nil {
			return kit.Update{}, err
		}
		html, err := r.Fragment("balloons", "live", page)
		return kit.Update{HTML: string(html)}, err
	})
}

func MoveBalloon(r *kit.Request, posted kit.Form) error {
	contest, err := r.Viewer.BalloonContest(r.Ctx, r.Gin.Param("contest"))
	if err != nil {
		return err
	}
	seenRunner, _ := strconv.ParseInt(posted.Get("runner"), 10, 64) // A balloon that waits has none.
	step := store.BalloonStep(posted.Get("step"))
	balloon, err := r.Contests.MoveBalloon(r.Ctx, r.Viewer, contest, r.Number("entrant"), posted.Get("label"), seenRunner, step)
	if err != nil {
		return renderBalloons(r, err)
	}
	r.Audit("contest.balloon", "step", step, "problem", balloon.Label, "entrant", balloon.Entrant.Name)
	return r.Redirect(adminPath(contest) + "/balloons")
}
