// Package backup writes a site to one archive, and restores it.
//
// An archive is a gzipped tar of a format marker, the database, the language table and the blobs. It ends with a seal:
// an empty gzip member whose comment is the SHA-256 hash of all before it. So tar reads it, and no byte goes unchecked.
package backup

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/umpire-judge/umpire/internal/progress"
)

const (
	format       = 1
	markerText   = "format %d\n"
	markerName   = "umpire-backup"
	databaseName = "umpire.db"
	languageName = "languages.yaml"
	blobPrefix   = "blobs/"
	// leftOutPrefix begins the name of an empty file that stands for a damaged blob.
	leftOutPrefix = "blobs.damaged/"
)

var errWrongContent = errors.New("its content does not match its name")

// seal is spelled out, because a compressor's output may change between versions.
func seal(sum []byte) []byte {
	const header, emptyContent = "\x1f\x8b\x08\x10\x00\x00\x00\x00\x00\xff", "\x03\x00\x00\x00\x00\x00\x00\x00\x00\x00"
	return fmt.Appendf(nil, "%ssha256:%x\x00%s", header, sum, emptyContent)
}

// unseal checks the whole file, and returns what stands before the seal.
func unseal(ctx context.Context, file *os.File) (io.Reader, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a regular file")
	}
	found := seal(make([]byte, sha256.Size))
	size := max(0, info.Size()-int64(len(found)))
	digest := sha256.New()
	if _, err := io.Copy(digest, stoppable{ctx, io.NewSectionReader(file, 0, size)}); err != nil {
		return nil, err
	}
	if _, err := file.ReadAt(found, size); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if !bytes.Equal(found, seal(digest.Sum(nil))) {
		return nil, errors.New("its checksum is wrong or missing: it is damaged, cut short, or no Umpire backup")
	}
	return stoppable{ctx, io.NewSectionReader(file, 0, size)}, nil
}

// copyChecked also checks the content's hash, unless none is given.
func copyChecked(target io.Writer, source io.Reader, hash string) error {
	digest := sha256.New()
	if _, err := io.Copy(io.MultiWriter(target, digest), source); err != nil {
		return err
	}
	if hash != "" && hash != hex.EncodeToString(digest.Sum(nil)) {
		return fmt.Errorf("%s%s is damaged: %w", blobPrefix, hash, errWrongContent)
	}
	return nil
}

// createFile makes a private file, which is on disk when it returns.
func createFile(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	if err = fill(file); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// stoppable fails once its context has ended. Until then, what it reads counts as progress.
type stoppable struct {
	ctx    context.Context
	source io.Reader
}

func (s stoppable) Read(buffer []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := s.source.Read(buffer)
	progress.Add(s.ctx, int64(n))
	return n, err
}
