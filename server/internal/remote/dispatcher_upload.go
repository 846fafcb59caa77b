package remote

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/memo"
)

const parallelUploads = 4

// dataFault is a failure to read the site's own data. Waiting for the broker would not mend it.
type dataFault struct{ error }

func (e dataFault) Unwrap() error { return e.error }

func (d *Dispatcher) forgetUploads() { d.uploaded.Store(&memo.Cache{}) }

// upload sees to it that the broker has a version's files, and returns its manifest.
func (d *Dispatcher) upload(ctx context.Context, versionID int64) (*blobs.File, error) {
	content, err := d.s.Store.VersionContent(ctx, versionID)
	if err != nil {
		return nil, dataFault{err}
	}
	listing, err := json.Marshal(Manifest{Definition: content.Definition, Files: content.Files})
	if err != nil {
		return nil, dataFault{err}
	}
	files, err := d.Link.Files(ctx)
	if err != nil {
		return nil, err
	}
	manifest := blobs.File{Path: "manifest", Hash: fmt.Sprintf("%x", sha256.Sum256(listing)), Size: int64(len(listing))}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallelUploads)
	group.Go(func() error { return d.uploadFile(ctx, files, manifest.Hash, fileio.FromString(string(listing))) })
	tree := d.blobs.Tree(content.Files)
	for _, file := range content.Files {
		group.Go(func() error { return d.uploadFile(ctx, files, file.Hash, fileio.In(tree, file.Path)) })
	}
	return &manifest, group.Wait()
}

// uploadFile runs once at a time for a hash: a second upload would replace the file while workers read it.
func (d *Dispatcher) uploadFile(ctx context.Context, files Files, hash string, open fileio.Opener) error {
	_, err, _ := d.uploads.Do(hash, func() (any, error) {
		if _, err := files.store.GetInfo(ctx, hash); !errors.Is(err, jetstream.ErrObjectNotFound) {
			return nil, err
		}
		content, err := open()
		if err != nil {
			return nil, dataFault{err}
		}
		defer content.Close()
		digest := sha256.New()
		if err := files.Put(ctx, hash, io.TeeReader(content, digest)); err != nil {
			return nil, err
		}
		if hex.EncodeToString(digest.Sum(nil)) != hash {
			return nil, errors.Join(dataFault{fmt.Errorf("the file %s in the data folder is damaged", hash)}, files.Remove(ctx, hash))
		}
		return nil, nil
	})
	return err
}

// uploadAgain makes the next job check that the broker has its files. A file that could not be fetched twice is listed
// but empty or damaged, so it is removed.
func (d *Dispatcher) uploadAgain(ctx context.Context, hash string, failedBefore bool) {
	defer d.forgetUploads()
	if files, err := d.Link.Files(ctx); err == nil && failedBefore {
		_ = files.Remove(ctx, hash) // If it stays, the next worker reports it too.
	}
}
