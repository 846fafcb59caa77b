// Package text reads files as people save them: with a byte-order mark, in UTF-16 or GBK, with Windows line ends.
package text

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrBinary is returned for bytes that are text in no known encoding.
var ErrBinary = errors.New("the file is binary, not text")

// sniffSize is how much of a file's start decides its encoding.
const sniffSize = 1024

var (
	utf8BOM  = []byte{0xEF, 0xBB, 0xBF}
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// Decode returns a whole file as UTF-8 with LF line ends. It takes UTF-8, UTF-16, GBK and Windows-1252.
func Decode(raw []byte) (string, error) {
	content, _, err := Encoding("").Decode(raw)
	return content, err
}

// Decode returns a whole file as UTF-8 with LF line ends, and what it was read as if that had to be guessed.
func (e Encoding) Decode(raw []byte) (content string, guessed Encoding, err error) {
	if wide := sniffUTF16(raw[:min(len(raw), sniffSize)]); wide != nil {
		if raw, err = wide.NewDecoder().Bytes(raw); err != nil {
			return "", "", ErrBinary
		}
	}
	raw = bytes.TrimPrefix(raw, utf8BOM)
	raw = bytes.TrimSuffix(raw, []byte{0x1A}) // the end-of-file mark of DOS editors
	if isBinary(raw) {
		return "", "", ErrBinary
	}
	if !utf8.Valid(raw) {
		legacy, err := e.choose(func(use func(io.Reader) error) error { return use(bytes.NewReader(raw)) })
		if err != nil {
			return "", "", err
		}
		if raw, err = legacy.decoder().Bytes(raw); e == "" {
			guessed = legacy
		}
		if err != nil {
			return "", "", err
		}
	}
	return lineEnds.Replace(string(raw)), guessed, nil
}

// NewReader streams test data without a byte-order mark, with UTF-16 as UTF-8 and CRLF as LF.
// Other bytes pass unchanged, and so does all of a binary file. [Encoding.Open] also converts legacy text.
func NewReader(source io.Reader) io.Reader {
	// Not io.ReadFull: its error for a short file is the one that a truncated archive gives.
	head, err := io.ReadAll(io.LimitReader(source, sniffSize))
	if err != nil {
		return iotest.ErrReader(err)
	}
	if wide := sniffUTF16(head); wide != nil {
		return transform.NewReader(io.MultiReader(bytes.NewReader(head), source), transform.Chain(wide.NewDecoder(), dropCR{}))
	}
	if isBinary(head) {
		return io.MultiReader(bytes.NewReader(head), source)
	}
	head = bytes.TrimPrefix(head, utf8BOM)
	return transform.NewReader(io.MultiReader(bytes.NewReader(head), source), dropCR{})
}

// sniffUTF16 knows UTF-16 by its mark, or by the zero that accompanies each ASCII character.
func sniffUTF16(head []byte) encoding.Encoding {
	little := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	big := unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	switch {
	case bytes.HasPrefix(head, []byte{0xFF, 0xFE}):
		return little
	case bytes.HasPrefix(head, []byte{0xFE, 0xFF}):
		return big
	case len(head) < 2 || len(head)%2 != 0:
		return nil
	case mostlyASCIIUnits(head, 0):
		return little
	case mostlyASCIIUnits(head, 1):
		return big
	}
	return nil
}

func mostlyASCIIUnits(head []byte, lowByte int) bool {
	ascii := 0
	for i := 0; i+1 < len(head); i += 2 {
		if head[i+1-lowByte] != 0 {
			continue
		}
		if isControl(head[i+lowByte]) {
			return false
		}
		ascii++
	}
	return ascii*4 > len(head)
}

func isControl(b byte) bool { return b < ' ' && (b < '\t' || b > '\r') && b != 0x1B }

func isBinary(raw []byte) bool {
	var counted controlCounter
	_, _ = counted.Write(raw)
	return counted.isBinary()
}

// controlCounter tells binary data from text by what is written to it.
type controlCounter struct {
	size, controls int64
	hasNUL         bool
}

func (c *controlCounter) Write(data []byte) (int, error) {
	for _, b := range data {
		if isControl(b) {
			c.controls, c.hasNUL = c.controls+1, c.hasNUL || b == 0
		}
	}
	c.size += int64(len(data))
	return len(data), nil
}

// isBinary tolerates a stray control character, which string literals do contain, but no NUL.
func (c *controlCounter) isBinary() bool { return c.hasNUL || c.controls*20 > c.size }

// dropCR turns CRLF into LF.
type dropCR struct{ transform.NopResetter }

func (dropCR) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		rest := src[read:]
		plain := bytes.IndexByte(rest, '\r')
		switch {
		case plain < 0:
			plain = len(rest)
		case plain > 0:
		case len(rest) == 1 && !atEOF:
			return written, read, transform.ErrShortSrc
		case len(rest) > 1 && rest[1] == '\n':
			read++
			continue
		default:
			plain = 1
		}
		n := copy(dst[written:], rest[:plain])
		written, read = written+n, read+n
		if n < plain {
			return written, read, transform.ErrShortDst
		}
	}
	return written, read, nil
}
