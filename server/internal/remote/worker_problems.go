package remote

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/memo"
)

var errOutdated = errors.New("this worker cannot read the problem; upgrade it to the server's release")

type cachedProblem struct {
	*problems.Problem
	files []blobs.File
}

// load returns a problem whose files are all on this machine until release, so that no run waits for the network.
func (w *Worker) load(ctx context.Context, manifest blobs.File) (_ *problems.Problem, release func(), err error) {
	// Nothing is asked of the broker until a file is needed.
	open := sync.OnceValues(func() (Files, error) { return w.Link.Files(ctx) })
	fetch := func(ctx context.Context, file blobs.File, target io.Writer) error {
		files, err := open()
		if err != nil {
			return err
		}
		return files.Get(ctx, file.Hash, target)
	}
	problem, err := memo.Get(&w.problems, manifest.Hash, func() (*cachedProblem, error) { return w.readManifest(ctx, manifest, fetch) })
	if err != nil {
		return nil, nil, err
	}
	release, err = w.Cache.Hold(ctx, problem.files, fetch)
	return problem.Problem, release, err
}

func (w *Worker) readManifest(ctx context.Context, file blobs.File, fetch blobs.Fetch) (*cachedProblem, error) {
	release, err := w.Cache.Hold(ctx, []blobs.File{file}, fetch)
	if err != nil {
		return nil, err
	}
	defer release()
	content, err := fs.ReadFile(w.Cache.Tree([]blobs.File{file}), file.Path)
	if err != nil {
		return nil, err
	}
	var manifest Manifest
	if err := json.Unmarshal(content, &manifest); err != nil {
		return nil, err
	}
	// To pass over an unknown field would be to judge by other rules than the server's.
	problem, err := catalog.Decode(manifest.Definition, w.Cache.Tree(manifest.Files), true)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errOutdated, err)
	}
	return &cachedProblem{problem, manifest.Files}, nil
}
