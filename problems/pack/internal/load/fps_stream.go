package load

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/text"
)

// maxFPSItemBytes bounds one item, which is held in memory with its tests and images.
const maxFPSItemBytes = 256 << 20

// fpsStart allows a declaration, a document type and comments before the root.
var fpsStart = regexp.MustCompile(`^\s*(?:(?s:<!--.*?-->|<!DOCTYPE[^>\[]*\[.*?\]\s*>|<[?!][^>]*>)\s*)*<fps\b`)

// IsFPS reports whether a file starts as FPS does.
func IsFPS(open fileio.Opener) bool {
	head, _ := fileio.Head(open, 4096) // Whoever reads the file next reports its damage.
	head, _ = io.ReadAll(text.NewReader(strings.NewReader(string(head))))
	return fpsStart.Match(head)
}

// FPSItems reads a file's items one at a time. A damaged item is yielded too, and its Problem says what is wrong.
// An error ends the file. The encoding is that of legacy text in a file that declares none.
func FPSItems(open fileio.Opener, encoding text.Encoding) iter.Seq2[*FPSItem, error] {
	return func(yield func(*FPSItem, error) bool) {
		// HUSTOJ copies tests into its export byte for byte, so each text of a "UTF-8" file may have its own encoding.
		declared, err := xmlEncoding(open, "utf-8")
		if err == nil {
			err = fileio.Read(func() (io.ReadCloser, error) { return declared.Open(open) }, func(file io.Reader) error {
				return readFPSItems(newXMLTokens(transform.NewReader(file, escapeBytes{}), maxFPSItemBytes), encoding, yield)
			})
		}
		if err != nil && !errors.Is(err, errStopped) {
			yield(nil, err)
		}
	}
}

var errStopped = errors.New("the caller wants no more items")

func readFPSItems(tokens *xmlTokens, encoding text.Encoding, yield func(*FPSItem, error) bool) error {
	decoder := xml.NewTokenDecoder(tokens)
	var generator string
	for count := 0; ; {
		token, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF) && count == 0:
			return message.Errorf("import.fps.no_item", "it holds no item")
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf("after %d items: %w", count, err)
		}
		start, ok := token.(xml.StartElement)
		for _, attribute := range start.Attr {
			if start.Name.Local == "generator" && attribute.Name.Local == "name" {
				generator = attribute.Value
			}
		}
		if !ok || start.Name.Local != "item" {
			continue
		}
		count++
		tokens.allow()
		item := &FPSItem{encoding: encoding, generator: generator}
		item.damage = decoder.DecodeElement(&item.content, &start)
		title, _, _ := encoding.Decode([]byte(unescapeBytes(item.content.Title)))
		item.Title = cmp.Or(strings.Join(strings.Fields(norm.NFC.String(title)), " "), fmt.Sprintf("item %d", count))
		damaged := item.damage != nil
		if !yield(item, nil) {
			return errStopped
		}
		if tokens.allow(); damaged {
			if err := tokens.resumeAt("<item>", "<fps>"); errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return err
			}
			decoder = xml.NewTokenDecoder(tokens)
		}
	}
}

// firstEscape starts 256 private characters that stand for bytes.
const firstEscape = 0x10FE00

// escapeBytes hides from the XML decoder what it refuses but tests do hold: control characters, and bytes that are not UTF-8.
type escapeBytes struct{ transform.NopResetter }

func (escapeBytes) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		r, size := utf8.DecodeRune(src[read:])
		if r == utf8.RuneError && !atEOF && !utf8.FullRune(src[read:]) {
			return written, read, transform.ErrShortSrc
		}
		if r < ' ' && r != '\t' && r != '\n' && r != '\r' || r >= utf8.RuneError && r <= 0xFFFF || r >= firstEscape {
			r, size = firstEscape+rune(src[read]), 1
		}
		written, read = written+utf8.EncodeRune(dst[written:], r), read+size
	}
	return written, read, nil
}

func unescapeBytes(escaped string) string {
	if !strings.Contains(escaped, string(rune(firstEscape))[:2]) {
		return escaped
	}
	var raw strings.Builder
	for _, r := range escaped {
		if r >= firstEscape && r < firstEscape+256 {
			raw.WriteByte(byte(r - firstEscape))
		} else {
			raw.WriteRune(r)
		}
	}
	return raw.String()
}
