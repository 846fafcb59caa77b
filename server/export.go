package server

import (
	"cmp"
	"context"
	"io"

	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// ExportBank streams the problems of a site, whose server may be running, as a zip of packages. It returns how many
// it wrote, and a line for each that it could not.
func ExportBank(ctx context.Context, dataDir string, w io.Writer) (written int, leftOut []string, err error) {
	site, err := existingSite(dataDir)
	if err != nil {
		return 0, nil, err
	}
	if err := cmp.Or(site.RefuseOtherUserOfDatabase(), site.RefuseLostDatabase()); err != nil {
		return 0, nil, err
	}
	err = readStore(ctx, dataDir, func(dir datadir.Dir, records *store.Store) error {
		contents, err := blobs.Open(dir.Blobs())
		if err != nil {
			return err
		}
		bank := catalog.New(records, contents)
		if err = bank.LoadEncoding(ctx); err == nil {
			written, leftOut, err = bank.ExportBank(ctx, w, nil)
		}
		return err
	})
	return written, leftOut, err
}
