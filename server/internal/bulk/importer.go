// Package bulk imports an archive of many problems. An Importer does the work, for the command line too, and the
// Service runs it in the background for the pages.
package bulk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/panics"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// A commit takes this many problems, or those of this long, so that submissions never wait long for the database.
const (
	batchProblems = 200
	batchTime     = time.Second
)

// Importer brings problems into a site. Store and Catalog are nil in a dry run for a site that does not exist yet.
type Importer struct {
	Store     *store.Store
	Catalog   *catalog.Catalog
	Prepare   catalog.Preparer
	WithJudge func(work func(*judge.Judge) error) error
}

// Options say how to import.
type Options struct {
	// DryRun stores nothing, and runs each problem's own solutions instead.
	DryRun bool
	// Practice adds new problems to practice.
	Practice bool
	// KeepTestlib lets a site that has no testlib.h take the first one in the archive.
	KeepTestlib bool
	Checker     convention.Choice
}

// run is one pass through an archive.
type run struct {
	Importer
	Options
	reading pack.Options
	// testlibFrom is the path of the problem whose header the site takes.
	testlibFrom string
	// taken holds the ids that earlier problems of the archive have got.
	taken map[string]bool
	batch *catalog.Batch
	// pending are the rows since the last commit.
	pending   []Row
	committed time.Time
	record    func(Row) error
}

// Run imports an archive's problems, and passes each row to record once it is true. A problem that is refused stops no
// other. To go on with an earlier run, give the ids of all its rows.
func (im Importer) Run(ctx context.Context, contents *pack.Contents, reading pack.Options, options Options, earlier []string, record func(Row) error) (err error) {
	r := &run{Importer: im, Options: options, reading: reading, taken: map[string]bool{}, committed: time.Now(), record: record}
	for _, id := range earlier {
		r.taken[id] = true
	}
	if !r.DryRun {
		if r.batch, err = r.Catalog.NewBatch(); err != nil {
			return err
		}
		defer r.batch.Discard()
	}
	if r.KeepTestlib {
		if err := r.takeTestlib(ctx, contents); err != nil {
			return err
		}
	}
	skip := len(earlier)
	err = contents.Each(ctx, r.reading, func(entry pack.Entry) error {
		if skip--; skip >= 0 {
			return nil
		}
		row := Row{Path: entry.Path}
		failure := r.take(ctx, entry, &row)
		if fault, own := errors.AsType[siteFault](failure); own || ctx.Err() != nil {
			return cmp.Or(ctx.Err(), fault.error)
		} else if failure != nil {
			row.refuse(failure)
		}
		if row.Path == r.testlibFrom {
			kept := message.New("import.kept_testlib", "its testlib.h becomes the site's")
			row.Warnings = append(row.Warnings, row.Messages.Add(kept.Text, kept))
		}
		r.taken[row.ID], r.pending = true, append(r.pending, row)
		if r.DryRun || len(r.pending) >= batchProblems || time.Since(r.committed) > batchTime {
			return r.commit(ctx)
		}
		return nil
	})
	return cmp.Or(r.commit(ctx), err)
}

func (r *run) commit(ctx context.Context) error {
	rows := r.pending
	if r.pending = nil; r.batch != nil {
		if err := r.batch.Commit(ctx); err != nil {
			return err
		}
	}
	r.committed = time.Now()
	for _, row := range rows {
		if err := r.record(row); err != nil {
			return err
		}
	}
	return nil
}

// siteFault is a failure of the database or the disk. It ends the run, where any other error refuses one problem.
type siteFault struct{ error }

func ofSite(err error) error {
	if err == nil {
		return nil
	}
	return siteFault{err}
}

// take fills in the row of one problem, and adds that to the batch.
func (r *run) take(ctx context.Context, entry pack.Entry, row *Row) (err error) {
	defer panics.Recover(&err, "the import")
	opened, err := entry.Open()
	if err != nil {
		return err
	}
	defer opened.Close()
	row.Format, row.Titles, row.Warnings, row.Messages = opened.Format, opened.Titles, opened.Warnings, maps.Clone(opened.Messages)
	row.OffersTestlib = r.DryRun && r.reading.Testlib == "" && catalog.TestlibOf(opened.Problem) != ""
	if err := r.Checker.Apply(opened.Problem); err != nil {
		return err
	}
	existing, err := r.chooseID(ctx, opened, row)
	if err != nil {
		return err
	}
	if row.Outcome == Unchanged && !r.DryRun {
		return nil
	}
	draft, err := catalog.Examine(ctx, opened, r.Prepare)
	if err != nil {
		return err
	}
	if existing != nil && row.Outcome != Unchanged {
		if err := r.Catalog.WarnOfLostTests(ctx, draft, existing); err != nil {
			return ofSite(err)
		}
	}
	row.Warnings = draft.Warnings
	release, err := r.releaseOf(ctx, existing, row)
	switch {
	case err != nil:
		return ofSite(err)
	case r.DryRun:
		return r.prove(ctx, draft.Problem, row)
	}
	return ofSite(r.batch.Add(ctx, draft, release, existing == nil))
}

// chooseID tries the package's id, and then that id with -2, -3 and so on, so that no stranger replaces a problem. It
// returns the site's problem with the chosen id, or nil.
func (r *run) chooseID(ctx context.Context, opened *pack.Package, row *Row) (revised *store.Problem, err error) {
	wanted := opened.ID
	choose := func(id string, outcome Outcome) {
		if opened.ID, row.ID, row.Outcome = id, id, outcome; id != wanted {
			row.WantedID = wanted
		}
	}
	for number := 1; ; number++ {
		if opened.ID = wanted; number > 1 {
			opened.ID = fmt.Sprintf("%s-%d", wanted, number)
		}
		if r.taken[opened.ID] {
			continue
		}
		existing, err := r.existing(ctx, opened.ID)
		switch {
		case err != nil:
			return nil, ofSite(err)
		case existing == nil && revised != nil:
			choose(revised.ID, Updated)
			return revised, nil
		case existing == nil:
			choose(opened.ID, Added)
			return nil, nil
		}
		// Whether the site has the package is known without running its programs.
		draft, err := catalog.Examine(ctx, opened, func(context.Context, *problems.Problem) ([]string, error) { return nil, nil })
		if err != nil {
			return nil, err
		}
		if same, err := r.Catalog.HasPackage(ctx, draft); err != nil {
			return nil, ofSite(err)
		} else if same {
			choose(opened.ID, Unchanged)
			return existing, ofSite(r.repair(ctx, draft, row))
		}
		if related, err := r.Catalog.IsRevision(ctx, draft); err != nil {
			return nil, ofSite(err)
		} else if related && revised == nil {
			revised = existing
		}
	}
}

func (r *run) existing(ctx context.Context, id string) (*store.Problem, error) {
	if r.Store == nil {
		return nil, nil
	}
	if found, err := r.Store.HasProblem(ctx, id); !found {
		return nil, err
	}
	return r.Store.Problem(ctx, id)
}

func (r *run) repair(ctx context.Context, draft *catalog.Draft, row *Row) error {
	if r.DryRun {
		return nil
	}
	err := r.Catalog.Repair(ctx, draft)
	row.Warnings = append(row.Warnings, draft.Repairs()...)
	return err
}

// releaseOf keeps a change among hundreds from reaching a contest that has not ended.
func (r *run) releaseOf(ctx context.Context, existing *store.Problem, row *Row) (_ store.Release, err error) {
	if row.Outcome == Updated {
		if row.Unpublished, err = r.Store.InOpenContest(ctx, existing.ID, r.Store.Now()); row.Unpublished {
			return store.Unpublished, err
		}
	}
	if r.Practice && (existing == nil || existing.VersionID == 0) {
		return store.InPractice, err
	}
	return store.Published, err
}

// prove runs a problem's own solutions and validators. What they show never refuses it.
func (r *run) prove(ctx context.Context, problem *problems.Problem, row *Row) error {
	if len(problem.Solutions)+len(problem.Validators) == 0 {
		return nil
	}
	var report judge.Verification
	err := r.WithJudge(func(j *judge.Judge) (err error) {
		report, err = j.Verify(judge.InBackground(ctx), problem, func(string) {})
		return err
	})
	row.addProof(report, err)
	return nil
}
