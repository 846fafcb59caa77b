package blobs

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// DamageError says that a stored file is not what was stored. It never wraps fs.ErrNotExist, so that no reader takes a
// lost file for one that the problem does not have.
type DamageError struct {
	File  File
	Cause string
}

func (e *DamageError) Error() string {
	return fmt.Sprintf("the stored file %s is damaged: %s", e.File.Path, e.Cause)
}

// stamp differs after any write to a file.
type stamp struct {
	size, modified, changed int64
	inode                   uint64
}

// isSettled reports whether the file system's clock has moved on, so that another write would change the stamp.
func (s stamp) isSettled() bool {
	tick := 20 * time.Millisecond
	if s.changed%int64(time.Second) == 0 {
		tick = 2 * time.Second // This file system keeps whole seconds.
	}
	return time.Since(time.Unix(0, s.changed)).Abs() > tick
}

// hashed is the result of the last hashing of a blob. Its lock makes readers of one blob share that work.
type hashed struct {
	sync.Mutex
	stamp           stamp
	settled, intact bool
}

// Verify returns a *DamageError unless the blob with the file's hash is whole. It reads the blob only if it has not
// done so before, or the blob has changed since.
func (s *Store) Verify(file File) error {
	content, err := s.open(file)
	if err != nil {
		return err
	}
	return content.Close()
}

// Damaged lists the hashes of the blobs that any process has found damaged, and that still are.
func (s *Store) Damaged() (hashes []string, err error) {
	notes, err := os.ReadDir(s.notesFolder())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, note := range notes {
		if s.has(File{Hash: note.Name()}) {
			_ = os.Remove(filepath.Join(s.notesFolder(), note.Name())) // If it stays, it is passed over again.
		} else {
			hashes = append(hashes, note.Name())
		}
	}
	return hashes, err
}

// notesFolder has an empty file for each damaged blob, so that a restart does not forget them.
func (s *Store) notesFolder() string { return s.dir + ".damaged" }

// note records the damage that err tells of, if any. A full disk may prevent that; the reader is still refused.
func (s *Store) note(err error) error {
	if damage, ok := errors.AsType[*DamageError](err); ok && HashPattern.MatchString(damage.File.Hash) {
		_ = os.Mkdir(s.notesFolder(), 0o700)
		_ = os.WriteFile(filepath.Join(s.notesFolder(), damage.File.Hash), nil, 0o600)
	}
	return err
}

// has reports whether a blob is there and whole.
func (s *Store) has(file File) bool {
	content, err := s.openIntact(file)
	return err == nil && content.Close() == nil
}

// missing lists the contents that are not there and whole, each once.
func (s *Store) missing(files []File) (missing []File) {
	seen := map[string]bool{}
	for _, file := range files {
		if !seen[file.Hash] && !s.has(file) {
			missing = append(missing, file)
		}
		seen[file.Hash] = true
	}
	return missing
}

// open reads a blob that ought to be there.
func (s *Store) open(file File) (*reader, error) {
	content, err := s.openIntact(file)
	return content, s.note(err)
}

// openIntact checks the whole blob first, since a reader may act on its start and never reach its end.
func (s *Store) openIntact(file File) (*reader, error) {
	content, err := os.Open(s.path(file.Hash))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, &DamageError{file, "it is missing"}
	case errors.Is(err, fs.ErrPermission):
		return nil, &DamageError{file, "this user may not read it"}
	case err != nil:
		return nil, err
	}
	r := &reader{store: s, file: file, content: content}
	if err := r.verify(); err != nil {
		_ = content.Close()
		return nil, err
	}
	return r, nil
}

// reader reads a blob, and fails if the blob is damaged meanwhile.
type reader struct {
	store    *Store
	file     File
	content  *os.File
	verified stamp
	watch    *damageWatch
}

func (r *reader) Read(buffer []byte) (int, error) {
	count, err := r.content.Read(buffer)
	if fault := r.verify(); fault != nil {
		return 0, r.watch.see(r.store.note(fault))
	}
	return count, err
}

func (r *reader) Seek(offset int64, whence int) (int64, error) { return r.content.Seek(offset, whence) }
func (r *reader) Stat() (fs.FileInfo, error)                   { return &node{File: r.file}, nil }
func (r *reader) Close() error                                 { return r.content.Close() }

func (r *reader) verify() error {
	now, err := stampOf(r.content)
	if err != nil || now == r.verified {
		return err
	}
	entry, _ := r.store.hashed.LoadOrStore(r.file.Hash, &hashed{})
	last := entry.(*hashed)
	last.Lock()
	defer last.Unlock()
	if last.stamp != now || !last.settled {
		settled, digest := now.isSettled(), sha256.New()
		r.store.hashings.Add(1)
		if _, err := io.Copy(digest, io.NewSectionReader(r.content, 0, now.size)); err != nil {
			return &DamageError{r.file, err.Error()}
		}
		last.stamp, last.settled, last.intact = now, settled, hex.EncodeToString(digest.Sum(nil)) == r.file.Hash
	}
	if !last.intact {
		return &DamageError{r.file, "its content has changed"}
	}
	r.verified = now
	return nil
}
