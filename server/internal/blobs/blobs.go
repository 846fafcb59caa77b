// Package blobs keeps file contents once each, named by their SHA-256 hash.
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
	"regexp"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/umpire-judge/umpire/internal/fileio"
)

// HashPattern matches the name of a blob.
var HashPattern = regexp.MustCompile(`^[0-9a-f]{64}$`)

// Store is a folder of blobs. Several processes may use it at once.
type Store struct {
	dir string
	// hashed holds a *hashed for each blob that was opened, by hash. hashings counts how often one was read for that.
	hashed   sync.Map
	hashings atomic.Int64
}

// File places a blob in a tree.
type File struct {
	Path       string
	Hash       string
	Size       int64
	Executable bool
}

// Open creates the folder if need be, and clears away what a crash left in it.
func Open(dir string) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	s := &Store{dir: dir}
	if err := s.alone(s.removeIncoming); !errors.Is(err, ErrHeld) {
		return s, err
	}
	return s, nil
}

// Survey reads every file of a tree to its end, and stores nothing.
func Survey(ctx context.Context, tree fs.FS) ([]File, error) {
	var files []File
	err := fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := fs.Stat(tree, path)
		if err != nil {
			return err
		}
		if !info.Mode().IsRegular() {
			return fmt.Errorf("%s: not a regular file", path)
		}
		digest := sha256.New()
		size, err := copyFile(digest, tree, path)
		files = append(files, File{Path: path, Hash: hex.EncodeToString(digest.Sum(nil)), Size: size, Executable: info.Mode()&0o100 != 0})
		return errors.Join(err, ctx.Err())
	})
	return files, err
}

// Put streams the surveyed files of a tree into the store. They are all on disk when it returns. If one cannot be
// copied, none is added. A damaged blob is replaced.
func (s *Store) Put(ctx context.Context, tree fs.FS, files []File) error {
	batch, err := s.NewBatch()
	if err != nil {
		return err
	}
	defer batch.Discard()
	if err := batch.Stage(ctx, tree, files); err != nil {
		return err
	}
	return batch.Keep(files)
}

// buffers spare an allocation for each file, of which an archive has many thousands.
var buffers = sync.Pool{New: func() any { return new([32 << 10]byte) }}

func copyFile(target io.Writer, tree fs.FS, path string) (size int64, err error) {
	buffer := buffers.Get().(*[32 << 10]byte)
	defer buffers.Put(buffer)
	err = fileio.Read(fileio.In(tree, path), func(source io.Reader) (err error) {
		size, err = io.CopyBuffer(target, source, buffer[:])
		return err
	})
	if _, named := errors.AsType[*fs.PathError](err); err != nil && !named {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return size, err
}

// SyncFile puts a file's content on disk.
func SyncFile(path string) error {
	content, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(content.Sync(), content.Close())
}

func syncEach(dir string, names []string) error {
	for _, name := range names {
		if err := SyncFile(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}

// SyncFolder makes renames durable. Windows cannot sync a folder.
func SyncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}

func (s *Store) path(hash string) string { return filepath.Join(s.dir, hash) }
