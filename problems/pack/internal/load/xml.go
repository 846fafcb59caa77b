package load

import (
	"bufio"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/text"
)

const (
	// maxXMLBytes bounds a file of settings. An FPS file, which holds its tests, has a limit for each item instead.
	maxXMLBytes    = 16 << 20
	maxXMLTagBytes = 64 << 10
	maxXMLElements = 200_000
	maxXMLDepth    = 32
)

var xmlDeclaration = regexp.MustCompile(`^\s*<\?xml\s[^>]*?\bencoding\s*=\s*["']([^"']+)`)

// xmlEncoding returns the legacy encoding that a file declares, or else the fallback. Editors that save a file as
// UTF-8 or UTF-16 leave its declaration alone, so those two are told by the bytes.
func xmlEncoding(open fileio.Opener, fallback text.Encoding) (text.Encoding, error) {
	head, err := fileio.Head(open, 256)
	match := xmlDeclaration.FindSubmatch(head)
	if err != nil || match == nil || strings.HasPrefix(strings.ToLower(string(match[1])), "utf") {
		return fallback, err
	}
	return text.ParseEncoding(string(match[1]))
}

// xmlTokens reads XML that is already UTF-8, within the limits. It expands no entity that a document defines, and
// opens nothing that a document names. Decode it through xml.NewTokenDecoder.
type xmlTokens struct {
	decoder *xml.Decoder
	source  *bufio.Reader
	// pending is read before the source.
	pending string

	// bytes and elements are counted since the last call of allow.
	maxBytes, bytes, elements, depth int
	// A tag has a limit of its own, since its attributes take ten times their size in memory.
	tokenBytes int
	inTag      bool
	last       byte
}

func newXMLTokens(source io.Reader, maxBytes int) *xmlTokens {
	x := &xmlTokens{source: bufio.NewReaderSize(source, 64<<10), maxBytes: maxBytes}
	x.startDecoder()
	return x
}

func (x *xmlTokens) startDecoder() {
	x.decoder, x.depth = xml.NewDecoder(x), 0
	x.decoder.Entity = xml.HTMLEntity
	x.decoder.CharsetReader = func(_ string, converted io.Reader) (io.Reader, error) { return converted, nil }
}

// resumeAt goes on after an error, at the next place where a start tag is written, as if only the tag root came before.
func (x *xmlTokens) resumeAt(tag, root string) error {
	for {
		if _, err := x.source.ReadSlice('<'); errors.Is(err, bufio.ErrBufferFull) {
			continue
		} else if err != nil {
			return err
		}
		if next, _ := x.source.Peek(len(tag) - 1); string(next) == tag[1:] {
			x.pending = root + "<"
			x.startDecoder()
			return nil
		}
	}
}

// allow starts the counts of bytes and elements again, for the next part of a stream.
func (x *xmlTokens) allow() { x.bytes, x.elements = 0, 0 }

func (x *xmlTokens) Token() (xml.Token, error) {
	x.tokenBytes, x.inTag = 0, false
	token, err := x.decoder.Token()
	switch token.(type) {
	case xml.StartElement:
		if x.depth++; x.depth > maxXMLDepth {
			return nil, message.Errorf("import.limit.xml_depth", "its elements are nested more than %d deep", maxXMLDepth)
		}
		if x.elements++; x.elements > maxXMLElements {
			return nil, message.Errorf("import.limit.xml_elements", "it has more than %d elements", maxXMLElements)
		}
	case xml.EndElement:
		x.depth--
	}
	return token, err
}

func (x *xmlTokens) ReadByte() (byte, error) {
	if pending := x.pending; pending != "" {
		x.pending = pending[1:]
		return pending[0], nil
	}
	b, err := x.source.ReadByte()
	x.bytes++
	if x.tokenBytes++; x.tokenBytes <= 2 && x.last == '<' && b != '!' {
		x.inTag = true
	}
	switch x.last = b; {
	case err != nil:
	case x.bytes > x.maxBytes:
		err = message.Errorf("import.limit.xml_size", "it is larger than %d MiB", x.maxBytes>>20)
	case x.inTag && x.tokenBytes > maxXMLTagBytes:
		err = message.Errorf("import.limit.xml_tag", "a tag is longer than %d KiB", maxXMLTagBytes>>10)
	}
	return b, err
}

// Read only makes this an io.Reader: encoding/xml uses ReadByte where there is one.
func (x *xmlTokens) Read([]byte) (int, error) { return 0, errors.ErrUnsupported }

// readXML decodes a whole file as xml.Unmarshal would, except that ",innerxml" fields stay empty.
func (l *loader) readXML(name string, into any) {
	open := fileio.In(l.files, name)
	encoding, err := xmlEncoding(open, l.problem.Encoding)
	if err == nil {
		err = fileio.Read(func() (io.ReadCloser, error) { return encoding.Open(open) }, func(file io.Reader) error {
			return xml.NewTokenDecoder(newXMLTokens(file, maxXMLBytes)).Decode(into)
		})
	}
	if errors.Is(err, io.EOF) {
		l.refuse(name, "it holds no XML")
	} else if err != nil {
		l.refuseWith(name, err)
	}
}
