package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/clics/feed"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// ImportOptions say where an import goes.
type ImportOptions struct {
	// DataDir and LanguagesFile are as in Config.
	DataDir, LanguagesFile string
	// Hidden keeps a new problem out of practice.
	Hidden bool
	// ContestID, if set, replaces the id that a feed gives its contest.
	ContestID string
	// Encoding is that of legacy files. It defaults to the one that the site has declared.
	Encoding text.Encoding
	// DryRun makes every check, and leaves the data folder alone.
	DryRun bool
	// CheckerConvention, if set, says how a problem's checker is called: "testlib", "hustoj" and so on.
	CheckerConvention string
	// TrustChecker lets a checker in even if it fails the probe.
	TrustChecker bool
	// Testlib is the text of a testlib.h for programs that bring none. It defaults to the site's.
	Testlib string
	// KeepTestlib makes the testlib.h that the problem uses the site's, if the site has none.
	KeepTestlib bool
}

// ImportedProblem is what became of a package. A dry run has only the id and the warnings.
type ImportedProblem struct {
	ID       string
	Warnings []string
	// Version is the number of the version now in use.
	Version int
	// Changed is false if that version was in use already.
	Changed    bool
	InPractice bool
	// KeptTestlib tells that the problem's testlib.h has become the site's.
	KeptTestlib bool
}

// ImportProblem publishes the package at a path on a site, whose server may be running. A package that is refused
// changes nothing.
func ImportProblem(ctx context.Context, path string, options ImportOptions) (ImportedProblem, error) {
	data, err := filepath.Abs(options.DataDir)
	if err != nil {
		return ImportedProblem{}, err
	}
	judging, err := options.judging(datadir.Dir(data))
	if err != nil {
		return ImportedProblem{}, err
	}
	encoding, err := options.encoding(ctx)
	if err != nil {
		return ImportedProblem{}, err
	}
	testlib, err := options.testlib(ctx)
	if err != nil {
		return ImportedProblem{}, err
	}
	opened, err := pack.Options{Encoding: encoding, Testlib: testlib}.Open(path)
	if err != nil {
		return ImportedProblem{}, err
	}
	defer opened.Close()
	if err := (convention.Choice{ID: options.CheckerConvention, Trust: options.TrustChecker}).Apply(opened.Problem); err != nil {
		return ImportedProblem{}, err
	}
	draft, err := catalog.Examine(ctx, opened, preparer(judgeLender(nil, judging)))
	if err != nil {
		return ImportedProblem{}, fmt.Errorf("%s: %w", path, err)
	}
	imported := ImportedProblem{ID: opened.ID, Warnings: draft.Warnings}
	if options.DryRun {
		return imported, nil
	}
	if err := datadir.Dir(options.DataDir).RefuseOtherUser(); err != nil {
		return imported, err
	}
	err = withStore(ctx, options.DataDir, func(dir datadir.Dir, records *store.Store) error {
		return imported.publish(ctx, dir, records, draft, options)
	})
	return imported, err
}

func (imported *ImportedProblem) publish(ctx context.Context, dir datadir.Dir, records *store.Store, draft *catalog.Draft, options ImportOptions) error {
	contents, err := blobs.Open(dir.Blobs())
	if err != nil {
		return err
	}
	release := store.InPractice
	if options.Hidden {
		release = store.Published
	}
	if err := records.CheckOwner(ctx, draft.Problem.ID, 0); err != nil {
		return err
	}
	site := catalog.New(records, contents)
	if _, imported.Changed, err = site.Import(ctx, draft, release); err != nil {
		return err
	}
	if options.KeepTestlib {
		if imported.KeptTestlib, err = site.AdoptTestlib(ctx, draft.Problem); err != nil {
			return err
		}
	}
	imported.Warnings = slices.Concat(draft.Warnings, draft.Repairs())
	record, err := records.Problem(context.WithoutCancel(ctx), imported.ID)
	if err == nil {
		imported.Version, imported.InPractice = record.VersionNumber, record.InPractice
	}
	return err
}

// withStore upgrades no database in a dry run.
func (o ImportOptions) withStore(ctx context.Context, work func(datadir.Dir, *store.Store) error) error {
	if o.DryRun {
		return readStore(ctx, o.DataDir, work)
	}
	return withStore(ctx, o.DataDir, work)
}

// judging hides the data folder from a package's programs, and does not make it.
func (o ImportOptions) judging(dir datadir.Dir) (judge.Options, error) {
	languages, err := loadLanguages(o.LanguagesFile, dir)
	judging := judge.Options{Languages: languages}
	if _, err := os.Stat(string(dir)); err == nil {
		judging.Hide = []string{string(dir)}
	}
	return judging, err
}

func (o ImportOptions) encoding(ctx context.Context) (text.Encoding, error) {
	if o.Encoding != "" || !hasSite(o.DataDir) {
		return o.Encoding, nil
	}
	dir := datadir.Dir(filepath.Clean(o.DataDir))
	if err := dir.RefuseLostDatabase(); err != nil {
		return "", err
	}
	return store.EncodingIn(ctx, dir.Database())
}

func (o ImportOptions) testlib(ctx context.Context) (string, error) {
	if o.Testlib != "" || !hasSite(o.DataDir) {
		return o.Testlib, nil
	}
	dir := datadir.Dir(filepath.Clean(o.DataDir))
	if err := dir.RefuseLostDatabase(); err != nil {
		return "", err
	}
	return store.TestlibIn(ctx, dir.Database())
}

// ImportedContest describes a contest that was read from a feed.
type ImportedContest struct {
	ID                           string
	Problems, Teams, Submissions int
	// Frozen tells that the public leaderboard still hides the last verdicts.
	Frozen   bool
	Warnings []string
}

// ImportContest adds the finished contest of a CLICS event feed to a site, whose server may be running. A feed that is
// refused changes nothing.
func ImportContest(ctx context.Context, path string, options ImportOptions) (ImportedContest, error) {
	file, err := os.Open(path)
	if err != nil {
		return ImportedContest{}, err
	}
	defer file.Close()
	archive, warnings, err := feed.Read(ctx, file)
	if err != nil {
		return ImportedContest{}, fmt.Errorf("%s: %w", path, err)
	}
	archive.Contest.ID = cmp.Or(options.ContestID, archive.Contest.ID)
	contest := archive.Contest
	if err = saveArchive(ctx, archive, options); errors.Is(err, store.ErrContestExists) {
		err = fmt.Errorf("%w (choose another with --id)", err)
	}
	if err != nil {
		return ImportedContest{}, fmt.Errorf("cannot import the contest %q: %w", contest.ID, err)
	}
	return ImportedContest{
		ID: contest.ID, Problems: len(archive.Problems), Teams: len(archive.Entrants), Submissions: len(archive.Attempts),
		Frozen: contest.Window(nil).AwaitsThaw(), Warnings: warnings,
	}, nil
}

func saveArchive(ctx context.Context, archive *store.Archive, options ImportOptions) error {
	if err := feed.CheckID(archive.Contest.ID); err != nil {
		return err
	}
	if strings.EqualFold(archive.Contest.ID, store.PracticeID) {
		return store.ErrContestExists
	}
	if options.DryRun && !hasSite(options.DataDir) {
		return nil
	}
	return options.withStore(ctx, func(_ datadir.Dir, records *store.Store) error {
		if !options.DryRun {
			return records.CreateArchive(ctx, archive)
		}
		_, err := records.ContestLike(ctx, archive.Contest.ID)
		if errors.Is(err, store.ErrNotFound) {
			return nil
		} else if err == nil {
			return store.ErrContestExists
		}
		return err
	})
}
