package text

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/transform"

	"github.com/umpire-judge/umpire/internal/fileio"
)

// Encoding says how to read legacy files: those that are text, but neither UTF-8 nor UTF-16. The zero value guesses
// between GBK and Windows-1252 for each file. With "utf-8", legacy test data stays the bytes that it is.
type Encoding string

// ErrEncoding is wrapped by the error for a legacy file that is not valid in the declared encoding.
var ErrEncoding = errors.New("the file is neither UTF-8 nor in the declared encoding")

// ParseEncoding takes any name that a web page may use, such as "cp1251" or "Shift_JIS", or "" for the guess.
func ParseEncoding(name string) (Encoding, error) {
	if name == "" {
		return "", nil
	}
	known, _ := htmlindex.Get(name)
	usual, err := htmlindex.Name(known)
	// Files in these are recognised without help, or cannot be told from ASCII.
	if err != nil || slices.Contains([]string{"utf-16le", "utf-16be", "iso-2022-jp", "replacement", "x-user-defined"}, usual) {
		return "", fmt.Errorf("%.40q is no encoding that can be declared: use a name such as gbk, big5, shift_jis, windows-1251 or utf-8", name)
	}
	return Encoding(usual), nil
}

// decoder returns nil for an unknown name.
func (e Encoding) decoder() *encoding.Decoder {
	known, err := htmlindex.Get(string(e))
	if err != nil {
		return nil
	}
	if known == simplifiedchinese.GBK {
		known = simplifiedchinese.GB18030 // which only adds to GBK
	}
	return known.NewDecoder()
}

// pass reads a file once from its start. Several passes keep a test of any size out of memory.
type pass func(use func(io.Reader) error) error

// choose returns the encoding of a legacy file.
func (e Encoding) choose(read pass) (Encoding, error) {
	if e == "" {
		return guess(read)
	}
	return e, read(e.check)
}

// check returns ErrEncoding if a byte has no meaning in the encoding.
func (e Encoding) check(file io.Reader) error {
	decoder := e.decoder()
	if decoder == nil {
		return fmt.Errorf("the encoding %.40q is unknown", e)
	}
	for decoded := bufio.NewReader(decoder.Reader(file)); ; {
		switch character, _, err := decoded.ReadRune(); {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case character == utf8.RuneError:
			return fmt.Errorf("%w, %s", ErrEncoding, e)
		}
	}
}

// Of returns the encoding in which Open reads a file, or "" if it is no legacy file.
func (e Encoding) Of(open func() (io.ReadCloser, error)) (Encoding, error) {
	if e == "utf-8" {
		return "", nil
	}
	read := func(use func(io.Reader) error) error {
		return fileio.Read(open, func(file io.Reader) error { return use(NewReader(file)) })
	}
	err := read(func(file io.Reader) error {
		_, err := io.Copy(io.Discard, transform.NewReader(file, encoding.UTF8Validator))
		return err
	})
	if !errors.Is(err, encoding.ErrInvalidUTF8) {
		return "", err
	}
	var counted controlCounter
	if err := read(fileio.CopyTo(&counted)); err != nil || counted.isBinary() {
		return "", err
	}
	return e.choose(read)
}

// Open streams a file as NewReader does, and a legacy one as UTF-8, so that it means what a source with the same bytes
// means. Only a file with a byte beyond ASCII is opened more than once.
func (e Encoding) Open(open func() (io.ReadCloser, error)) (io.ReadCloser, error) {
	file, err := open()
	if err != nil {
		return nil, err
	}
	return &converter{Closer: file, rest: NewReader(file), identify: func() (Encoding, error) { return e.Of(open) }}, nil
}

// converter passes ASCII on, which is the same in every encoding, and identifies the encoding at the first other byte.
type converter struct {
	io.Closer
	rest io.Reader
	// identify is nil once it has been called.
	identify func() (Encoding, error)
}

func (c *converter) Read(into []byte) (int, error) {
	n, err := c.rest.Read(into)
	if c.identify == nil || isASCII(into[:n]) {
		return n, err
	}
	if err != nil {
		c.rest = iotest.ErrReader(err)
	}
	c.rest = io.MultiReader(bytes.NewReader(bytes.Clone(into[:n])), c.rest)
	if legacy, err := c.identify(); err != nil {
		c.rest = iotest.ErrReader(err)
	} else if legacy != "" {
		c.rest = legacy.decoder().Reader(c.rest)
	}
	c.identify = nil
	return c.rest.Read(into)
}

func isASCII(data []byte) bool {
	var bits byte
	for _, b := range data {
		bits |= b
	}
	return bits < utf8.RuneSelf
}
