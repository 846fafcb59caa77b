package draft

import (
	"context"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

const (
	hardenTask           = "harden"
	defaultHardenSeconds = "60"
	maxHardenSeconds     = 4 * 60 * 60
	hardenFormBytes      = 256 << 10
)

type hardenPage struct {
	*draftFrame
	*workshop.Strength
	Form       url.Values
	MaxSeconds int
	// Hunts are the last search's.
	Hunts    []workshop.Hunt
	Findings kit.Paged[*workshop.Counterexample]
	// Unadded counts the findings that are not yet tests.
	Unadded int
	// Added is set if the last task added findings.
	Added *workshop.AddReport
}

func (p *hardenPage) CanStress() bool { return judge.CanStress(p.Draft.Problem) }

func (p *hardenPage) IsChosen(path string) bool { return slices.Contains(p.Form["solution"], path) }

// Choices are the solutions that do, or do not, survive. One in a missing language cannot be tried.
func (p *hardenPage) Choices(surviving bool) []*workshop.Row {
	return slices.DeleteFunc(slices.Clone(p.Rows), func(row *workshop.Row) bool {
		return row.Status == workshop.Skipped || (row.Status == workshop.Survives) != surviving
	})
}

// Escaped lists the suspects that the last search did not catch.
func (p *hardenPage) Escaped() []workshop.Hunt {
	return slices.DeleteFunc(slices.Clone(p.Hunts), func(hunt workshop.Hunt) bool { return hunt.Caught })
}

// CaughtCount is how many the last search caught.
func (p *hardenPage) CaughtCount() int { return len(p.Hunts) - len(p.Escaped()) }

func (p *hardenPage) ExpectationOf(verdict judge.Verdict) problems.Expectation {
	return workshop.ExpectationOf(verdict)
}

func ShowHarden(r *kit.Request) error { return renderHarden(r, nil, nil) }

// renderHarden shows a form again if it was refused.
func renderHarden(r *kit.Request, posted url.Values, refused error) (err error) {
	page := &hardenPage{Form: posted, MaxSeconds: maxHardenSeconds}
	if page.draftFrame, err = frameOf(r, "harden", r.Workshop.View); err != nil {
		return err
	}
	if page.Strength, err = r.Workshop.Strength(r.Ctx, page.Draft); err != nil {
		return err
	}
	if posted == nil {
		page.Form = url.Values{"solution": page.SurvivingWrong, "seconds": {defaultHardenSeconds}}
	}
	if err := loadFindings(r, page); err != nil {
		return err
	}
	return r.Render(statusFor(r, page.draftFrame, refused), "draft_harden", page)
}

func StartHarden(r *kit.Request) error {
	posted, err := r.ReadForm(hardenFormBytes)
	if err == nil {
		err = harden(r, posted.Values)
	}
	if err != nil {
		return renderHarden(r, posted.Values, err)
	}
	return redirectToDraft(r, "harden")
}

func harden(r *kit.Request, posted url.Values) error {
	shop := r.Workshop
	draft, err := shop.Draft(r.Ctx, r.Gin.Param("problem"))
	if err != nil {
		return err
	}
	if !judge.CanStress(draft.Problem) {
		return refusal.New(http.StatusConflict, "harden.error.unable")
	}
	seconds, err := strconv.Atoi(strings.TrimSpace(posted.Get("seconds")))
	if err != nil || seconds < 1 || seconds > maxHardenSeconds {
		return refusal.New(http.StatusBadRequest, "harden.error.seconds", "Max", maxHardenSeconds)
	}
	seed := rand.Uint64() //nolint:gosec // This source is seeded by the system, and cannot be guessed.
	if typed := strings.TrimSpace(posted.Get("seed")); typed != "" {
		if seed, err = strconv.ParseUint(typed, 10, 64); err != nil {
			return refusal.New(http.StatusBadRequest, "admin.error.seed")
		}
	}
	suspects, err := suspects(r, draft, posted)
	if err != nil {
		return err
	}
	total := time.Duration(seconds) * time.Second
	if least := workshop.LeastShare * time.Duration(len(suspects)); total < least {
		return refusal.New(http.StatusBadRequest, "harden.error.short", "Programs", len(suspects), "Seconds", least.Seconds())
	}
	return shop.Start(r.Ctx, draft.Problem.ID, hardenTask, func(ctx context.Context, job workshop.Job) (any, error) {
		return shop.Harden(ctx, job, suspects, total, seed)
	})
}

func suspects(r *kit.Request, draft *workshop.Draft, posted url.Values) (suspects []workshop.Suspect, err error) {
	if posted.Has("accepted") {
		if suspects, err = r.Workshop.AcceptedSuspects(r.Ctx, draft.Problem.ID); err != nil {
			return nil, err
		}
	}
	for _, solution := range draft.Problem.Solutions {
		if slices.Contains(posted["solution"], solution.Path) {
			suspects = append(suspects, workshop.Suspect{Solution: solution.Path})
		}
	}
	switch {
	case len(suspects) > 0:
		return suspects, nil
	case posted.Has("accepted"):
		return nil, refusal.New(http.StatusBadRequest, "harden.error.no_accepted")
	}
	return nil, refusal.New(http.StatusBadRequest, "harden.error.nobody")
}

// Groups are those that a finding can join. The last one comes first, since it usually has the widest limits.
func (p *hardenPage) Groups() []string {
	names := p.Draft.TestGroups()
	slices.Reverse(names)
	return names
}
