package server

import (
	"context"
	"path/filepath"
	"sync"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/bulk"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// ArchiveRow is what became of one problem of an archive, or in a dry run what would.
type ArchiveRow struct {
	// Path is the problem's place in the archive. Format is empty if it could not be read.
	Path, Format string
	// Outcome is "new", "updated", "unchanged" or "refused". A refused problem has a Refusal and no ID.
	Outcome, ID, Refusal string
	// WantedID is set if the problem could not keep its own id, which another problem has.
	WantedID string
	// Unpublished is set for a new version that waits, because a contest that has not ended has the problem.
	Unpublished bool
	// Warnings say what is lost.
	Warnings []string
	// Met, Unmet and Skipped count the solutions that a dry run tried. Faults say what went wrong in it.
	Met, Unmet, Skipped int
	Faults              []string
}

// ImportArchive publishes the problems of an archive on a site, whose server may be running. It passes each to report
// once it is stored or refused. If it is cut short, a second call does the rest.
func ImportArchive(ctx context.Context, contents *pack.Contents, options ImportOptions, report func(ArchiveRow)) error {
	if err := (convention.Choice{ID: options.CheckerConvention}).Apply(&problems.Problem{}); err != nil {
		return err
	}
	data, err := filepath.Abs(options.DataDir)
	if err != nil {
		return err
	}
	judging, err := options.judging(datadir.Dir(data))
	if err != nil {
		return err
	}
	var reading pack.Options
	if reading.Encoding, err = options.encoding(ctx); err != nil {
		return err
	}
	if reading.Testlib, err = options.testlib(ctx); err != nil {
		return err
	}
	importer, closeJudge := importerWithJudge(judging)
	defer closeJudge()
	run := func() error {
		counting, end := progress.Begin(ctx, "importing the problems", int64(contents.Count))
		defer end()
		return importer.Run(ctx, contents, reading, bulk.Options{
			DryRun: options.DryRun, Practice: !options.Hidden, KeepTestlib: options.KeepTestlib,
			Checker: convention.Choice{ID: options.CheckerConvention, Trust: options.TrustChecker},
		}, nil, func(row bulk.Row) error {
			progress.Add(counting, 1)
			report(ArchiveRow{
				Path: row.Path, Format: row.Format, Outcome: string(row.Outcome), ID: row.ID, Refusal: row.Refusal, WantedID: row.WantedID,
				Unpublished: row.Unpublished, Warnings: row.Warnings, Met: row.Met, Unmet: row.Unmet, Skipped: row.Skipped, Faults: row.Faults,
			})
			return nil
		})
	}
	if options.DryRun && !hasSite(data) {
		return run()
	}
	if err := datadir.Dir(data).RefuseOtherUser(); err != nil {
		return err
	}
	return options.withStore(ctx, func(dir datadir.Dir, records *store.Store) error {
		files, err := blobs.Open(dir.Blobs())
		if err != nil {
			return err
		}
		importer.Store, importer.Catalog = records, catalog.New(records, files)
		return run()
	})
}

// importerWithJudge opens one judge for all the problems, when the first needs it.
func importerWithJudge(options judge.Options) (_ bulk.Importer, closeJudge func()) {
	var opened *judge.Judge
	open := sync.OnceValue(func() (err error) {
		opened, err = judge.New(options)
		return err
	})
	withJudge := func(work func(*judge.Judge) error) error {
		if err := open(); err != nil {
			return err
		}
		return work(opened)
	}
	return bulk.Importer{WithJudge: withJudge, Prepare: preparer(withJudge)}, func() {
		if opened != nil {
			_ = opened.Close() // Its results are in already.
		}
	}
}
