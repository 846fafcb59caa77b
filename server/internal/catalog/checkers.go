package catalog

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"sync"
	"sync/atomic"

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
	// OnNewVersion, if set, is called when Failing finds that a version may not have been probed.
	OnNewVersion func()

	catalog   *Catalog
	withJudge func(work func(*judge.Judge) error) error
	// probed holds the ids of the versions that have been probed, and faults a FailingChecker by the id of each that failed.
	probed, faults sync.Map
	// complete is 1 more than the store's ProblemsRevision up to which every version has been probed.
	complete atomic.Int64
}

// NewCheckerAudit borrows a judge only for a version that has a checker.
func (c *Catalog) NewCheckerAudit(withJudge func(work func(*judge.Judge) error) error) *CheckerAudit {
	return &CheckerAudit{catalog: c, withJudge: withJudge}
}

// Probe goes through the versions in use that are new to it. It tells skipped of each that cannot be probed here.
func (a *CheckerAudit) Probe(ctx context.Context, skipped func(store.Problem, error)) error {
	revision, err := a.catalog.store.ProblemsRevision(ctx)
	if err != nil {
		return err
	}
	records, err := a.catalog.store.Problems(ctx, store.Page{Limit: math.MaxInt32})
	if err != nil {
		return err
	}
	for _, record := range records {
		if _, probed := a.probed.Load(record.VersionID); probed || record.VersionID == 0 {
			continue
		}
		switch err := a.probe(ctx, record); {
		case ctx.Err() != nil:
			return ctx.Err()
		case errors.Is(err, judge.ErrCheckerRefused):
			a.faults.Store(record.VersionID, FailingChecker{record.ID, record.VersionNumber, err.Error()})
		case err != nil:
			skipped(record, err)
		}
		a.probed.Store(record.VersionID, true)
	}
	a.complete.Store(revision + 1)
	return nil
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
	revision, err := a.catalog.store.ProblemsRevision(ctx)
	if err != nil {
		return nil, err
	}
	if a.complete.Load() <= revision && a.OnNewVersion != nil {
		a.OnNewVersion()
	}
	for versionID, stored := range a.faults.Range {
		checker := stored.(FailingChecker)
		if record, err := a.catalog.store.Problem(ctx, checker.ProblemID); errors.Is(err, store.ErrNotFound) {
			continue // It has been deleted.
		} else if err != nil {
			return nil, err
		} else if record.VersionID == versionID {
			failing = append(failing, checker)
		}
	}
	slices.SortFunc(failing, func(a, b FailingChecker) int { return cmp.Compare(a.ProblemID, b.ProblemID) })
	return failing, nil
}
