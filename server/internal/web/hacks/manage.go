package hacks

import (
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/work"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

// Review is what the "review-frame" template shows above a problem's hacks and mistakes.
type Review struct {
	Problem *store.Problem
	InUse   *workshop.Draft
	Tab     string
	// Task is the problem's newest, or nil. Extension is set if that has added a test.
	Task               *work.Task
	Extension          *workshop.Extension
	ToRejudge, Keeping []store.Contest
}

func (v *Review) Path() string { return "/admin/problems/" + v.Problem.ID }

func (v *Review) Busy() bool { return v.Task != nil && v.Task.IsRunning() }

// FindReview finds the problem that the path names.
func FindReview(r *kit.Request) (_ *Review, err error) {
	v := &Review{}
	if v.Problem, err = r.Store.Problem(r.Ctx, r.Gin.Param("problem")); err != nil {
		return nil, err
	}
	if v.InUse, err = r.Workshop.InUse(r.Ctx, v.Problem.ID); err != nil {
		return nil, err
	}
	if v.Task, err = r.Work.LastTask(r.Ctx, v.Problem.ID, ""); err != nil {
		return nil, err
	}
	if v.Task != nil && v.Task.Kind == workshop.ExtendTask && v.Task.State == store.TaskDone {
		err = v.Task.Decode(&v.Extension)
	}
	stale, listErr := r.Store.ContestsToRejudge(r.Ctx, v.Problem.ID)
	v.ToRejudge = slices.DeleteFunc(stale, func(contest store.Contest) bool { return !r.Viewer.Can(access.Rejudge, access.Contest(contest.ID)) })
	keeping, keepingErr := r.Viewer.ContestsKeeping(r.Ctx, v.Problem.ID)
	v.Keeping = keeping
	return v, errors.Join(err, listErr, keepingErr)
}

type problemHacksPage struct {
	*Review
	// Open is for practice. Obstacle is a message's id.
	Open     bool
	Obstacle string
	Hacks    kit.Paged[store.Hack]
}

func ShowProblemHacks(r *kit.Request, review *Review) (err error) {
	page, id := problemHacksPage{Review: review}, review.Problem.ID
	page.Tab = "hacks"
	if page.Open, err = r.Store.IsOpenToHacks(r.Ctx, store.OpeningOf(store.PracticeID, id)); err != nil {
		return err
	}
	if page.Obstacle, err = obstacleOf(r, review.Problem.VersionID); err != nil {
		return err
	}
	if page.Hacks, err = kit.LoadPage(r, func(part store.Page) ([]store.Hack, error) { return r.Viewer.HacksToReview(r.Ctx, id, part) }); err != nil {
		return err
	}
	return r.Render(http.StatusOK, "admin_hacks", page)
}

func OpenInPractice(r *kit.Request, review *Review, posted kit.Form) error {
	obstacle, err := obstacleOf(r, review.Problem.VersionID)
	if err != nil {
		return err
	}
	return setOpen(r, store.OpeningOf(store.PracticeID, review.Problem.ID), posted, obstacle)
}

// setOpen leads back to the form's page.
func setOpen(r *kit.Request, opening store.Opening, posted kit.Form, obstacle string) error {
	open, err := strconv.ParseBool(posted.Get("open"))
	if err != nil {
		return refusal.New(http.StatusBadRequest, "error.form")
	} else if open && obstacle != "" {
		return refusal.New(http.StatusConflict, obstacle)
	}
	if err := r.Store.SetOpenToHacks(r.Ctx, opening, open); err != nil {
		return err
	}
	r.Audit("", "open", open)
	return r.Redirect(r.Gin.Request.URL.Path)
}

func AddHackToTests(r *kit.Request, review *Review) error {
	hack, err := FindHack(r)
	if err != nil {
		return err
	} else if hack.ProblemID != review.Problem.ID || !hack.IsSuccessful() {
		return store.ErrNotFound
	}
	input, err := r.Store.HackInput(r.Ctx, hack.ID)
	if err == nil {
		err = r.Workshop.Extend(r.Ctx, hack.ProblemID, input, hack.Report.Group, message.New("purpose.hack", "Hack %d", hack.ID))
	}
	if err != nil {
		return err
	}
	return r.Redirect(review.Path() + "/hacks")
}

// ContestPage is where a contest is opened.
type ContestPage struct {
	kit.ContestFrame
	Open     bool
	Problems []contestProblem
	// Obstacle is set if no problem can be hacked. It is a message's id, as each problem's is.
	Obstacle string
}

type contestProblem struct {
	store.ContestProblem
	Obstacle string
}

// FindContest finds the contest that the path names.
func FindContest(r *kit.Request) (page ContestPage, err error) {
	if page.ContestFrame, err = r.OpenContest("hacks"); err != nil {
		return page, err
	} else if page.Contest.IsPractice() || page.Contest.Archived {
		return page, store.ErrNotFound
	}
	listed, err := r.Viewer.Problems(r.Ctx, page.Contest)
	if err != nil {
		return page, err
	}
	page.Obstacle = "hacks.obstacle.contest"
	for _, problem := range listed {
		if problem.VersionID == 0 { // Another contest withholds it from the viewer.
			continue
		}
		obstacle, err := obstacleOf(r, problem.VersionID)
		if err != nil {
			return page, err
		}
		if page.Problems = append(page.Problems, contestProblem{problem, obstacle}); obstacle == "" {
			page.Obstacle = ""
		}
	}
	page.Open, err = r.Store.IsOpenToHacks(r.Ctx, store.OpeningOf(page.Contest.ID, ""))
	return page, err
}

func ShowContestHacks(r *kit.Request, page ContestPage) error {
	return r.Render(http.StatusOK, "admin_contest_hacks", page)
}

func OpenContest(r *kit.Request, page ContestPage, posted kit.Form) error {
	return setOpen(r, store.OpeningOf(page.Contest.ID, ""), posted, page.Obstacle)
}
