package catalog

import (
	"context"
	"errors"
	"math"
	"sync"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// FailingChecker is a version in use whose checker fails the probe. An earlier release may have let it in.
type FailingChecker struct {
	ProblemID string
	Number    int
	// Fault says what was tried.
	Fault string
}

// CheckerAudit probes the checker of each version in use once, and remembers the result while the process lasts.
type CheckerAudit struct {
	// OnNewVersion, if set, is called when Failing meets a version that has not been probed.
	OnNewVersion func()

	catalog   *Catalog
	withJudge func(work func(*judge.Judge) error) error
	// faults holds a fault, or "", by the id of each version that has been probed.
	faults sync.Map
}

// NewCheckerAudit borrows a judge only for a version that has a checker.
func (c *Catalog) NewCheckerAudit(withJudge func(work func(*judge.Judge) error) error) *CheckerAudit {
	return &CheckerAudit{catalog: c, withJudge: withJudge}
}

func (a *CheckerAudit) problems(ctx context.Context) ([]store.Problem, error) {
	return a.catalog.store.Problems(ctx, store.Page{Limit: math.MaxInt32})
}

// Probe goes through the versions in use that are new to it. It tells skipped of each that cannot be probed here.
func (a *CheckerAudit) Probe(ctx context.Context, skipped func(store.Problem, error)) error {
	records, err := a.problems(ctx)
	for _, record := range records {
		if _, probed := a.faults.Load(record.VersionID); probed || record.VersionID == 0 {
			continue
		}
		fault := ""
		switch err := a.probe(ctx, record); {
		case ctx.Err() != nil:
			return ctx.Err()
		case errors.Is(err, judge.ErrCheckerRefused):
			fault = err.Error()
		case err != nil:
			skipped(record, err)
		}
		a.faults.Store(record.VersionID, fault)
	}
	return err
}

func (a *CheckerAudit) probe(ctx context.Context, record store.Problem) error {
	version, err := a.catalog.store.Version(ctx, record.VersionID)
	if err != nil || version.Seed != "" { // A generated version has Umpire's own checker.
		return err
	}
	shared, err := a.catalog.Load(ctx, record.VersionID)
	if err != nil || shared.Checker == nil || shared.Checker.Trusted {
		return err
	}
	problem := *shared
	return a.withJudge(func(j *judge.Judge) error {
		_, err := j.ProbeChecker(judge.InBackground(ctx), &problem)
		return err
	})
}

// Failing returns what is known so far, and runs nothing.
func (a *CheckerAudit) Failing(ctx context.Context) (failing []FailingChecker, err error) {
	records, err := a.problems(ctx)
	for _, record := range records {
		stored, probed := a.faults.Load(record.VersionID)
		if fault, _ := stored.(string); fault != "" {
			failing = append(failing, FailingChecker{record.ID, record.VersionNumber, fault})
		}
		if !probed && record.VersionID != 0 && a.OnNewVersion != nil {
			a.OnNewVersion()
		}
	}
	return failing, err
}
