package blobs

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"slices"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/umpire-judge/umpire/internal/pinned"
)

const parallelFetches = 8

var (
	ErrWrongContent = errors.New("the content does not match its hash")
	ErrUnusable     = errors.New("the cache cannot be written")
)

// Cache keeps copies of blobs up to a size, and drops the least recently used first. Only files in use can take it past
// that size. Its folder must be its own.
type Cache struct {
	store *Store
	limit int64
	// fetching is held by one caller at a time, so that no file is fetched twice.
	fetching *semaphore.Weighted
	// hashes has an entry for each file, whether or not it has arrived.
	hashes *pinned.Cache[string, string]
}

// Fetch writes a file's content.
type Fetch func(ctx context.Context, file File, target io.Writer) error

// OpenCache takes over what an earlier cache left in the folder.
func OpenCache(dir string, limit int64) (*Cache, error) {
	store, err := Open(dir)
	if err != nil {
		return nil, err
	}
	c := &Cache{store: store, limit: limit, fetching: semaphore.NewWeighted(1)}
	c.hashes = pinned.New[string](func(hash string) {
		_ = os.Remove(store.path(hash)) // Its fetch may have failed.
		store.hashed.Delete(hash)
	})
	entries, err := os.ReadDir(dir)
	var found []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && HashPattern.MatchString(entry.Name()) {
			found = append(found, info)
		}
	}
	slices.SortFunc(found, func(a, b fs.FileInfo) int { return a.ModTime().Compare(b.ModTime()) })
	for _, info := range found {
		c.hashes.Add(info.Name(), info.Name(), info.Size())
		c.hashes.Unpin(info.Name())
	}
	c.hashes.Shrink(math.MaxInt, limit)
	return c, err
}

// Tree presents files as Store.Tree does. They can be read while they are held.
func (c *Cache) Tree(files []File) fs.FS { return c.store.Tree(files) }

// Hold fetches the files that are not yet there, and keeps them all until release.
func (c *Cache) Hold(ctx context.Context, files []File, fetch Fetch) (release func(), err error) {
	if at := slices.IndexFunc(files, func(file File) bool { return !HashPattern.MatchString(file.Hash) }); at >= 0 {
		return nil, fmt.Errorf("%q is no hash", files[at].Hash)
	}
	// Counting the files before they are fetched makes room for them.
	for _, file := range files {
		c.hashes.Add(file.Hash, file.Hash, file.Size)
	}
	c.hashes.Shrink(math.MaxInt, c.limit)
	release = func() {
		for _, file := range files {
			c.hashes.Unpin(file.Hash)
		}
		c.hashes.Shrink(math.MaxInt, c.limit)
	}
	if err := c.fill(ctx, files, fetch); err != nil {
		release()
		return nil, err
	}
	return release, nil
}

// Clear gives back the disk that files not in use take.
func (c *Cache) Clear() { c.hashes.Shrink(0, 0) }

func (c *Cache) fill(ctx context.Context, files []File, fetch Fetch) error {
	// The disk is checked, since a cached file may have been removed or damaged.
	if files = c.store.missing(files); len(files) == 0 {
		return nil
	}
	if err := c.fetching.Acquire(ctx, 1); err != nil {
		return err
	}
	defer c.fetching.Release(1)
	_ = os.MkdirAll(c.store.dir, 0o700) // NewBatch tells if it is not there.
	batch, err := c.store.NewBatch()
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnusable, err)
	}
	defer batch.Discard()
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallelFetches)
	for _, file := range c.store.missing(files) {
		group.Go(func() error {
			got, err := batch.Write(func(target io.Writer) error { return fetch(ctx, file, target) })
			if err == nil && got.Hash != file.Hash {
				err = ErrWrongContent
			}
			if err != nil {
				return &FetchError{File: file, Cause: err}
			}
			return nil
		})
	}
	// The files that arrived with the right hash are kept, even if others failed.
	failure := group.Wait()
	if err := batch.Keep(files); err != nil {
		return fmt.Errorf("%w: %w", ErrUnusable, err)
	}
	return failure
}

// FetchError names the file that could not be had.
type FetchError struct {
	File  File
	Cause error
}

func (e *FetchError) Error() string { return fmt.Sprintf("cannot fetch %s: %v", e.File.Path, e.Cause) }
func (e *FetchError) Unwrap() error { return e.Cause }
