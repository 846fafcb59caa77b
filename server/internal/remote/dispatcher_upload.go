package remote

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"golang.org/x/sync/errgroup"

	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/memo"
)

const parallelUploads = 4

// dataFault is a failure to read the site's own data. Waiting for the broker would not mend it.
type dataFault struct{ error }

func (e dataFault) Unwrap() error { return e.error }

func isDataFault(err error) bool {
	_, own := errors.AsType[dataFault](err)
	return own
}

// ensureUploaded sees to it that the broker has a version's files, and returns its manifest.
func (d *Dispatcher) ensureUploaded(ctx context.Context, versionID int64) (*blobs.File, error) {
	d.mutex.Lock()
	uploaded := d.uploaded
	d.mutex.Unlock()
	return memo.Get(uploaded, strconv.FormatInt(versionID, 10), func() (*blobs.File, error) { return d.upload(ctx, versionID) })
}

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
	group.Go(func() error {
		return d.uploadFile(ctx, files, manifest.Hash, func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(listing)), nil })
	})
	tree := d.blobs.Tree(content.Files)
	for _, file := range content.Files {
		group.Go(func() error {
			return d.uploadFile(ctx, files, file.Hash, func() (io.ReadCloser, error) { return tree.Open(file.Path) })
		})
	}
	return &manifest, group.Wait()
}

// uploadFile runs once at a time for a hash: a second upload would replace the file while workers read it.
func (d *Dispatcher) uploadFile(ctx context.Context, files Files, hash string, open func() (io.ReadCloser, error)) error {
	_, err, _ := d.uploads.Do(hash, func() (any, error) {
		if there, err := files.Has(ctx, hash); there || err != nil {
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
