package draft

import (
	"bytes"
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
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

const (
	hardenTask           = "harden"
	addFindingsTask      = "add_findings"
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

func (p *hardenPage) CanStress() bool { return p.Draft.Tools().CanSearch(true) }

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

// Doubt is the first that the last search had, or nil.
func (p *hardenPage) Doubt() *judge.Doubt {
	if at := slices.IndexFunc(p.Hunts, func(hunt workshop.Hunt) bool { return hunt.Doubt.Count > 0 }); at >= 0 {
		return &p.Hunts[at].Doubt
	}
	return nil
}

func (p *hardenPage) CaughtCount() int { return len(p.Hunts) - len(p.Escaped()) }

func (p *hardenPage) ExpectationOf(verdict judge.Verdict) problems.Expectation {
	return workshop.ExpectationOf(verdict)
}

// FindingGroups are those that a finding can join. The last one comes first, since it usually has the widest limits.
func (f *draftFrame) FindingGroups() []string {
	names := f.Draft.TestGroups()
	slices.Reverse(names)
	return names
}

func ShowHarden(r *kit.Request) error { return hardenView.show(r, nil, nil) }

func loadHarden(r *kit.Request, frame *draftFrame) (_ any, err error) {
	page := &hardenPage{draftFrame: frame, Form: frame.typed, MaxSeconds: maxHardenSeconds}
	if page.Strength, err = r.Workshop.Strength(r.Ctx, page.Draft); err != nil {
		return nil, err
	}
	if page.Form == nil {
		page.Form = url.Values{"solution": page.SurvivingWrong, "seconds": {defaultHardenSeconds}}
	}
	found, err := readableFindings(r, page.Draft)
	if err != nil {
		return nil, err
	}
	page.Findings, page.Unadded = kit.PageOf(r, found), len(unadded(found, "all"))
	if task := page.Task; task != nil && task.Kind == addFindingsTask && task.State == store.TaskDone {
		return page, task.Decode(&page.Added)
	}
	page.Hunts, err = readableHunts(r, page.Draft.Problem.ID)
	return page, err
}

func StartHarden(r *kit.Request) error {
	posted, err := r.ReadForm(hardenFormBytes)
	if err == nil {
		err = harden(r, posted.Values)
	}
	return hardenView.reply(r, posted.Values, err)
}

func harden(r *kit.Request, posted url.Values) error {
	shop := r.Workshop
	draft, err := shop.Draft(r.Ctx, r.Gin.Param("problem"))
	if err != nil {
		return err
	}
	if !draft.Tools().CanSearch(true) {
		return refusal.New(http.StatusConflict, "harden.error.unable")
	}
	seconds, err := searchSeconds(posted)
	if err != nil {
		return err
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

func searchSeconds(posted url.Values) (int, error) {
	seconds, err := strconv.Atoi(strings.TrimSpace(posted.Get("seconds")))
	if err != nil || seconds < 1 || seconds > maxHardenSeconds {
		return 0, refusal.New(http.StatusBadRequest, "harden.error.seconds", "Max", maxHardenSeconds)
	}
	return seconds, nil
}

func suspects(r *kit.Request, draft *workshop.Draft, posted url.Values) (suspects []workshop.Suspect, err error) {
	if posted.Has("accepted") {
		accepted, err := r.Viewer.StaffSubmissions(r.Ctx, draft.Problem.ID, judge.Accepted)
		if err == nil {
			suspects, err = r.Workshop.AcceptedSuspects(r.Ctx, accepted)
		}
		if err != nil {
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

// unadded selects the finding with a hash, or "all", unless it is a test already.
func unadded(found []*workshop.Counterexample, hash string) []*workshop.Counterexample {
	return slices.DeleteFunc(slices.Clone(found), func(example *workshop.Counterexample) bool {
		return example.Test != "" || hash != "all" && hash != example.Hash
	})
}

func AddFindings(r *kit.Request) error {
	posted, err := r.ReadForm(kit.SmallFormBytes)
	if err != nil {
		return err
	}
	shop := r.Workshop
	draft, err := shop.Draft(r.Ctx, r.Gin.Param("problem"))
	if err != nil {
		return err
	}
	found, err := readableFindings(r, draft)
	if err != nil {
		return err
	}
	if found = unadded(found, posted.Get("finding")); len(found) == 0 {
		return hardenView.show(r, nil, refusal.New(http.StatusConflict, "harden.error.nothing_to_add"))
	}
	return hardenView.start(r, addFindingsTask, func(ctx context.Context, job workshop.Job) (any, error) {
		return shop.AddCounterexamples(ctx, job, found, posted.Get("group"))
	})
}

func ClearFindings(r *kit.Request) error {
	draft, err := r.Workshop.View(r.Ctx, r.Gin.Param("problem"))
	if err != nil {
		return err
	}
	if err = r.Workshop.EnsureIdle(r.Ctx, draft.Problem.ID); err == nil {
		err = r.Store.DeleteFindings(r.Ctx, draft.Problem.ID)
	}
	return hardenView.reply(r, nil, err)
}

func DownloadFinding(r *kit.Request) error {
	input, err := r.Store.FindingInput(r.Ctx, r.Gin.Param("problem"), r.Gin.Param("hash"))
	if err != nil {
		return err
	}
	return r.Download("finding.in", int64(len(input)), bytes.NewReader(input))
}
