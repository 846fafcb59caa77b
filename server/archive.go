package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/umpire-judge/umpire/server/internal/clics/feed"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/store"
)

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
	if archive.Contest.IsPractice() {
		return store.ErrContestExists
	}
	if options.DryRun && !hasSite(options.DataDir) {
		return nil
	}
	return withStore(ctx, options.DataDir, func(_ datadir.Dir, records *store.Store) error {
		if !options.DryRun {
			return records.CreateArchive(ctx, archive)
		}
		_, err := records.Contest(ctx, archive.Contest.ID)
		if errors.Is(err, store.ErrNotFound) {
			return nil
		} else if err == nil {
			return store.ErrContestExists
		}
		return err
	})
}
