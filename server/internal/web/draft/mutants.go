package draft

import (
	"context"
	"html/template"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/internal/mutant"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/markup"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

const (
	mutantsTask          = "mutants"
	defaultMutantSeconds = "30"
)

// mutantsCard is the mutants' part of the Strength page.
type mutantsCard struct {
	// Report is nil unless there is one that still holds.
	Report *workshop.Mutants
	Lines  []mutatedLine
	// Wanted counts the findings that one click adds.
	Wanted int
	// Added is set if the last task added findings.
	Added      *workshop.AddReport
	Form       url.Values
	MaxSeconds int
}

// mutatedLine is a line of the source, with its mutants that pass the tests.
type mutatedLine struct {
	HTML      template.HTML
	Survivors []workshop.Mutant
}

func (l mutatedLine) HasGap() bool {
	return slices.ContainsFunc(l.Survivors, func(one workshop.Mutant) bool { return one.Status == mutant.ProvedWrong })
}

func loadMutants(r *kit.Request, frame *draftFrame, last *workshop.Mutants) (card mutantsCard, err error) {
	card = mutantsCard{Form: frame.typed, MaxSeconds: maxHardenSeconds}
	if card.Form == nil {
		if card.Form = (url.Values{"seconds": {defaultMutantSeconds}}); last != nil {
			card.Form.Set("solution", last.Solution)
		}
	}
	if last == nil || last.Outdated {
		return card, nil
	}
	lines, err := markup.SourceLines(r.Ctx, last.Code, last.Language)
	if err != nil {
		return card, err
	}
	for _, line := range lines {
		card.Lines = append(card.Lines, mutatedLine{HTML: line})
	}
	for _, one := range last.All {
		if one.Status == mutant.ProvedWrong || one.Status == mutant.Survived {
			line := &card.Lines[min(one.Line, len(lines))-1]
			line.Survivors = append(line.Survivors, one)
		}
	}
	wanted, err := wantedFindings(r, frame.Draft, last)
	card.Report, card.Wanted = last, len(wanted)
	if task := frame.Task; err == nil && task != nil && task.Kind == addFindingsTask && task.State == store.TaskDone {
		err = task.Decode(&card.Added)
	}
	return card, err
}

func wantedFindings(r *kit.Request, draft *workshop.Draft, mutants *workshop.Mutants) ([]*workshop.Counterexample, error) {
	found, err := r.Workshop.Counterexamples(r.Ctx, draft)
	return slices.DeleteFunc(found, func(finding *workshop.Counterexample) bool { return mutants == nil || !mutants.Wants(finding) }), err
}

func RunMutants(r *kit.Request) error {
	posted, err := r.ReadForm(kit.SmallFormBytes)
	if err == nil {
		err = runMutants(r, posted.Values)
	}
	return strengthView.reply(r, posted.Values, err)
}

func runMutants(r *kit.Request, posted url.Values) error {
	shop := r.Workshop
	draft, err := shop.View(r.Ctx, r.Gin.Param("problem"))
	if err != nil {
		return err
	}
	right := draft.RightSolutions()
	chosen := slices.IndexFunc(right, func(s problems.Solution) bool { return s.Path == posted.Get("solution") })
	if chosen < 0 || len(draft.Problem.Tests) == 0 {
		return refusal.New(http.StatusBadRequest, "mutants.error.solution")
	}
	seconds, err := searchSeconds(posted)
	if err != nil {
		return err
	}
	options := judge.MutationOptions{Duration: time.Duration(seconds) * time.Second, Seed: rand.Uint64()} //nolint:gosec // The system seeds it.
	return shop.Start(r.Ctx, draft.Problem.ID, mutantsTask, func(ctx context.Context, job workshop.Job) (any, error) {
		return nil, shop.RunMutants(ctx, job, right[chosen], options)
	})
}

func AddMutantFindings(r *kit.Request) error {
	posted, err := r.ReadForm(kit.SmallFormBytes)
	if err != nil {
		return err
	}
	shop := r.Workshop
	draft, err := shop.View(r.Ctx, r.Gin.Param("problem"))
	if err != nil {
		return err
	}
	strength, err := shop.Strength(r.Ctx, draft)
	if err != nil {
		return err
	}
	wanted, err := wantedFindings(r, draft, strength.Mutants)
	if err != nil {
		return err
	}
	if len(wanted) == 0 {
		return strengthView.show(r, nil, refusal.New(http.StatusConflict, "harden.error.nothing_to_add"))
	}
	return strengthView.start(r, addFindingsTask, func(ctx context.Context, job workshop.Job) (any, error) {
		return shop.AddCounterexamples(ctx, job, wanted, posted.Get("group"))
	})
}
