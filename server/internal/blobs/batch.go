package blobs

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Batch holds new contents until it is known which of them are wanted. It is safe for concurrent use.
type Batch struct {
	store *Store
	dir   string
	// Discard drops all that was not kept.
	Discard func()
}

func (s *Store) NewBatch() (*Batch, error) {
	dir, discard, err := s.Incoming()
	return &Batch{store: s, dir: dir, Discard: discard}, err
}

// Write adds what fill writes. The file has no Path yet.
func (b *Batch) Write(fill func(io.Writer) error) (File, error) {
	target, err := os.CreateTemp(b.dir, "new")
	if err != nil {
		return File{}, err
	}
	digest := sha256.New()
	fillErr := fill(io.MultiWriter(target, digest))
	size, err := target.Seek(0, io.SeekCurrent)
	if err := errors.Join(fillErr, err, target.Close()); err != nil {
		return File{}, errors.Join(err, os.Remove(target.Name()))
	}
	file := File{Hash: hex.EncodeToString(digest.Sum(nil)), Size: size}
	return file, os.Rename(target.Name(), filepath.Join(b.dir, file.Hash))
}

// Add is Write for a reader.
func (b *Batch) Add(content io.Reader) (File, error) {
	return b.Write(func(target io.Writer) error {
		_, err := io.Copy(target, content)
		return err
	})
}

// Stage copies those of a tree's surveyed files that neither the store nor the batch has. Unlike the other methods,
// it must have the batch to itself.
func (b *Batch) Stage(ctx context.Context, tree fs.FS, files []File) error {
	for _, file := range b.store.missing(files) {
		target, err := os.OpenFile(filepath.Join(b.dir, file.Hash), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return err
		}
		digest := sha256.New()
		_, err = copyFile(io.MultiWriter(target, digest), tree, file.Path)
		if err == nil && hex.EncodeToString(digest.Sum(nil)) != file.Hash {
			err = fmt.Errorf("%s changed while it was being stored", file.Path)
		}
		if err := errors.Join(err, target.Close(), ctx.Err()); err != nil {
			return errors.Join(err, os.Remove(target.Name()))
		}
	}
	return nil
}

// Open reads a file of the batch or of the store.
func (b *Batch) Open(file File) (io.ReadCloser, error) {
	staged, err := os.Open(filepath.Join(b.dir, file.Hash))
	if errors.Is(err, os.ErrNotExist) {
		return b.store.open(file)
	}
	return staged, err
}

// Keep moves those of the files that are in the batch into the store. They are on disk when it returns.
func (b *Batch) Keep(files []File) error {
	entries, err := os.ReadDir(b.dir)
	if err != nil {
		return err
	}
	staged := map[string]bool{}
	for _, entry := range entries {
		staged[entry.Name()] = true
	}
	var kept []string
	for _, file := range files {
		if staged[file.Hash] {
			delete(staged, file.Hash)
			kept = append(kept, file.Hash)
		}
	}
	if err := syncFiles(b.dir, kept); err != nil {
		return err
	}
	for _, hash := range kept {
		if err := os.Rename(filepath.Join(b.dir, hash), b.store.path(hash)); err != nil {
			return err
		}
	}
	return SyncFolder(b.store.dir)
}

const incomingPrefix = ".incoming-"

// Incoming makes a private folder for files on their way in, and holds the store until discard. The folder goes away
// then or, after a crash, at a later Open or Sweep.
func (s *Store) Incoming() (dir string, discard func(), err error) {
	release, err := s.Hold()
	if err != nil {
		return "", nil, err
	}
	if dir, err = os.MkdirTemp(s.dir, incomingPrefix+"*"); err != nil {
		release()
		return "", nil, err
	}
	return dir, func() {
		_ = os.RemoveAll(dir)
		release()
	}, nil
}
