package judge

import (
	"bytes"
	"errors"
	"io"
	"os"

	"github.com/umpire-judge/umpire/problems/text"
)

// spoolMemory is how much of a program's output is held in memory.
const spoolMemory = 1 << 20

// spool holds a program's output: the start in memory, and the rest in a scratch file.
type spool struct {
	folder   string
	start    []byte
	rest     *os.File
	restSize int64
}

func (s *spool) Write(data []byte) (n int, err error) {
	if s.rest == nil && len(s.start)+len(data) <= spoolMemory {
		s.start = append(s.start, data...)
		return len(data), nil
	}
	if s.rest == nil {
		if s.rest, err = os.CreateTemp(s.folder, "output"); err != nil {
			return 0, err
		}
	}
	n, err = s.rest.Write(data)
	s.restSize += int64(n)
	return n, err
}

// reader reads all that was written, less the byte-order mark that C#'s UTF-8 writers start with.
func (s *spool) reader() io.Reader {
	start := bytes.NewReader(bytes.TrimPrefix(s.start, []byte("\uFEFF")))
	if s.rest == nil {
		return start
	}
	return io.MultiReader(start, io.NewSectionReader(s.rest, 0, s.restSize))
}

func (s *spool) open() (io.ReadCloser, error) { return io.NopCloser(s.reader()), nil }

// convert replaces the output by its UTF-8 form. After an error it stays as it was.
func (s *spool) convert(from text.Encoding) error {
	legacy, err := from.Open(s.open)
	if err != nil {
		return err
	}
	converted := spool{folder: s.folder}
	if _, err = io.Copy(&converted, legacy); err == nil {
		*s, converted = converted, *s
	}
	return errors.Join(err, converted.reset())
}

func (s *spool) reset() (err error) {
	if s.rest != nil {
		err = errors.Join(s.rest.Close(), os.Remove(s.rest.Name()))
	}
	s.start, s.rest, s.restSize = s.start[:0], nil, 0
	return err
}
