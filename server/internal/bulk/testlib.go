package bulk

import (
	"context"
	"errors"

	"github.com/umpire-judge/umpire/internal/panics"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server/internal/catalog"
)

var errFound = errors.New("the search is over")

// takeTestlib looks ahead for the first testlib.h of the archive, since the problems that need one may come before it.
// Unless the site has its own, that header serves the whole run, and but for a dry run becomes the site's.
func (r *run) takeTestlib(ctx context.Context, contents *pack.Contents) error {
	if r.Catalog != nil {
		if own, err := r.Catalog.Testlib(ctx); err != nil || own != "" {
			return err
		}
	}
	var header string
	err := contents.Each(ctx, r.reading, func(entry pack.Entry) error {
		// A problem that cannot be read is refused when its turn comes.
		if header, _ = testlibOf(entry); header == "" {
			return nil
		}
		r.testlibFrom = entry.Path
		return errFound
	})
	if !errors.Is(err, errFound) {
		return err
	}
	if r.reading.Testlib == "" {
		r.reading.Testlib = header
	}
	if r.DryRun {
		return nil
	}
	_, err = r.Store.AddTestlib(ctx, header)
	return err
}

func testlibOf(entry pack.Entry) (header string, err error) {
	defer panics.Recover(&err, "the import")
	opened, err := entry.Open()
	if err != nil {
		return "", err
	}
	defer opened.Close()
	return catalog.TestlibOf(opened.Problem), nil
}
