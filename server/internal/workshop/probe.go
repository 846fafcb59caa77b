package workshop

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// Probe is what the judge found when it tried a draft's checker on right outputs and on junk.
type Probe struct {
	// Seen identifies the state of the draft that was probed.
	Seen string `json:"seen"`
	// Fault is why the checker is refused.
	Fault    string   `json:"fault,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

func (d *Draft) probeKey() string {
	problem := d.Problem
	return shortDigest(problem.Checker, problem.Tests, problem.Scoring, problem.Groups, problem.Solutions, d.FileList())
}

// CurrentProbe is nil unless the checker has been probed as the draft is now.
func (d *Draft) CurrentProbe() *Probe {
	if d.Problem.Checker == nil || d.Probe == nil || d.Probe.Seen != d.probeKey() {
		return nil
	}
	return d.Probe
}

func (d *Draft) needsProbe() bool {
	unready := func(p OwnProgram) bool { return p.Role == RoleChecker && (!p.Tried || p.Broken()) }
	return d.Problem.Checker != nil && !slices.ContainsFunc(d.Programs(), unready) && len(d.Problem.Tests) > 0 && d.CurrentProbe() == nil
}

// runProbe also gives the draft's checker the convention that is found.
func (d *Draft) runProbe(ctx context.Context, j *judge.Judge) error {
	warnings, err := j.ProbeChecker(ctx, d.Problem)
	probe := &Probe{Seen: d.probeKey(), Warnings: warnings}
	if errors.Is(err, judge.ErrCheckerRefused) {
		probe.Fault = err.Error()
	} else if err != nil {
		return fmt.Errorf("probing the checker: %w", err)
	}
	d.Probe = probe
	return nil
}

// ProbeChecker probes a checker that compiles, unless that has been done.
func (w *Workshop) ProbeChecker(ctx context.Context, job Job) error {
	draft, err := w.Draft(ctx, job.Draft.Problem.ID)
	if err != nil || !draft.needsProbe() {
		return err
	}
	before := draft.probeKey()
	if err := draft.runProbe(ctx, job.Judge); err != nil {
		return err
	}
	return w.Change(ctx, draft.Problem.ID, nil, func(d *Draft) error {
		if d.probeKey() == before {
			d.Problem.Checker, d.Probe = draft.Problem.Checker, draft.Probe
		}
		return nil
	})
}

// admitChecker returns the probe's warnings for a draft that is about to be published. Overriding the readiness list
// does not let a refused checker in: only trusting it does.
func (w *Workshop) admitChecker(ctx context.Context, d *Draft) ([]string, error) {
	if d.Problem.Checker == nil {
		return nil, nil
	}
	if d.CurrentProbe() == nil {
		if err := w.WithJudge(func(j *judge.Judge) error { return d.runProbe(ctx, j) }); err != nil {
			return nil, err
		}
	}
	if d.Probe.Fault != "" {
		return nil, refusal.New(http.StatusConflict, "checker.error.refused", "Cause", d.Probe.Fault).Saying("%s", d.Probe.Fault)
	}
	return d.Probe.Warnings, nil
}
