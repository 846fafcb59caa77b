// Package fileio holds the small pieces of reading files that every layer needs.
package fileio

import (
	"errors"
	"io"
	"io/fs"
	"strings"
)

// Opener reads a file from its start each time that it is called.
type Opener = func() (io.ReadCloser, error)

// In opens a file of a file system.
func In(files fs.FS, name string) Opener {
	return func() (io.ReadCloser, error) { return files.Open(name) }
}

// FromString opens a text as a file.
func FromString(content string) Opener {
	return func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(content)), nil }
}

// Read opens a file, lets use read it, and closes it.
func Read(open Opener, use func(io.Reader) error) error {
	file, err := open()
	if err != nil {
		return err
	}
	return errors.Join(use(file), file.Close())
}

// CopyTo returns a use for Read that copies the whole file.
func CopyTo(target io.Writer) func(io.Reader) error {
	return func(content io.Reader) error {
		_, err := io.Copy(target, content)
		return err
	}
}

// Head returns at most the first limit bytes of a file.
func Head(open Opener, limit int64) (start []byte, err error) {
	err = Read(open, func(file io.Reader) (err error) {
		start, err = io.ReadAll(io.LimitReader(file, limit))
		return err
	})
	return start, err
}
