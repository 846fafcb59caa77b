package blobs

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const parallelFetches = 8

// Errors of a cache.
var (
	ErrWrongContent = errors.New("the content does not match its hash")
	ErrUnusable     = errors.New("the cache cannot be written")
)

var hashPattern = regexp.MustCompile(`^[0-9a-f]{64}$`)

// Cache keeps copies of blobs up to a size, and drops the least recently used first. Only files in use can take it past
// that size. Its folder must be its own.
type Cache struct {
	store *Store
	limit int64
	// fetching is held by one caller at a time, so that no file is fetched twice.
	fetching chan struct{}

	mutex   sync.Mutex
	entries map[string]*cached
	size    int64
}

type cached struct {
	size     int64
	users    int
	lastUsed time.Time
}

// Fetch writes a file's content.
type Fetch func(ctx context.Context, file File, target io.Writer) error

// OpenCache takes over what an earlier cache left in the folder.
func OpenCache(dir string, limit int64) (*Cache, error) {
	store, err := Open(dir)
	if err != nil {
		return nil, err
	}
	c := &Cache{store: store, limit: limit, fetching: make(chan struct{}, 1), entries: map[string]*cached{}}
	found, err := os.ReadDir(dir)
	for _, entry := range found {
		if info, err := entry.Info(); err == nil && hashPattern.MatchString(entry.Name()) {
			c.entries[entry.Name()] = &cached{size: info.Size(), lastUsed: info.ModTime()}
			c.size += info.Size()
		}
	}
	c.use(nil, 0)
	return c, err
}

// Tree presents files as Store.Tree does. They can be read while they are held.
func (c *Cache) Tree(files []File) fs.FS { return c.store.Tree(files) }

// Hold fetches the files that are not yet there, and keeps them all until release.
func (c *Cache) Hold(ctx context.Context, files []File, fetch Fetch) (release func(), err error) {
	if at := slices.IndexFunc(files, func(file File) bool { return !hashPattern.MatchString(file.Hash) }); at >= 0 {
		return nil, fmt.Errorf("%q is no hash", files[at].Hash)
	}
	c.use(files, 1)
	release = func() { c.use(files, -1) }
	if err := c.fill(ctx, files, fetch); err != nil {
		release()
		return nil, err
	}
	return release, nil
}

// Clear gives back the disk that files not in use take.
func (c *Cache) Clear() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.shrink(0)
}

// use counts files in before they are fetched, which makes room for them.
func (c *Cache) use(files []File, change int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	now := time.Now()
	for _, file := range files {
		entry := c.entries[file.Hash]
		if entry == nil {
			entry = &cached{}
			c.entries[file.Hash] = entry
		}
		c.size += file.Size - entry.size
		entry.size, entry.users, entry.lastUsed = file.Size, entry.users+change, now
	}
	c.shrink(c.limit)
}

func (c *Cache) shrink(limit int64) {
	if c.size <= limit {
		return
	}
	oldestFirst := func(a, b string) int { return c.entries[a].lastUsed.Compare(c.entries[b].lastUsed) }
	for _, hash := range slices.SortedFunc(maps.Keys(c.entries), oldestFirst) {
		if entry := c.entries[hash]; entry.users == 0 && c.size > limit {
			_ = os.Remove(c.store.path(hash)) // Its fetch may have failed.
			delete(c.entries, hash)
			c.store.hashed.Delete(hash)
			c.size -= entry.size
		}
	}
}

// unready asks the disk, from which somebody may have removed files, or on which they may have been damaged.
func (c *Cache) unready(files []File) (unready []File) {
	seen := map[string]bool{}
	for _, file := range files {
		if !seen[file.Hash] && !c.store.has(file) {
			unready = append(unready, file)
		}
		seen[file.Hash] = true
	}
	return unready
}

func (c *Cache) fill(ctx context.Context, files []File, fetch Fetch) error {
	if files = c.unready(files); len(files) == 0 {
		return nil
	}
	select {
	case c.fetching <- struct{}{}:
		defer func() { <-c.fetching }()
	case <-ctx.Done():
		return ctx.Err()
	}
	_ = os.MkdirAll(c.store.dir, 0o700) // NewBatch tells if it is not there.
	batch, err := c.store.NewBatch()
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnusable, err)
	}
	defer batch.Discard()
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallelFetches)
	for _, file := range c.unready(files) {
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
	// What has arrived is kept even so: only a file with the right hash is.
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
