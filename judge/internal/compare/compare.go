// Package compare checks a program's output against the answer, token by token, without holding either in memory.
package compare

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/spacing"
	"github.com/umpire-judge/umpire/problems"
)

// pieceSize is how much of a token is held at a time. A longer one is never a number.
const pieceSize = 4096

// Tokens returns the first difference in words, which are empty if there is none. They quote the answer.
// A wrong word is named before any wrong spacing.
func Tokens(output, answer io.Reader, how problems.Comparison) (difference message.Message, err error) {
	got, want := newScanner(output, how), newScanner(answer, how)
	misspaced := 0
	for {
		line := 0
		if how.Spacing != "" && !how.SpaceSensitive && !got.continues {
			gotGap, wantGap := openGap(got), openGap(want)
			line = compareGaps(&gotGap, &wantGap, how.Spacing)
			if err := cmp.Or(gotGap.err, wantGap.err); err != nil {
				return difference, err
			}
		}
		if err := cmp.Or(got.next(), want.next()); err != nil {
			return difference, err
		}
		ended := len(got.piece) == 0 && len(want.piece) == 0
		if !ended || how.Spacing == spacing.HydroStrict { // The others ignore what follows the last word.
			misspaced = cmp.Or(misspaced, line)
		}
		switch {
		case ended && misspaced > 0:
			return message.New("output.spacing", "line %d: the spaces or line ends differ from the answer's", misspaced), nil
		case ended:
			return difference, nil
		case !matches(got, want, how):
			return message.New("output.line", "line %d: expected %v, got %v", got.line, want.describe(), got.describe()), nil
		}
	}
}

func matches(got, want *scanner, how problems.Comparison) bool {
	if got.continues != want.continues {
		return false
	}
	if bytes.Equal(got.piece, want.piece) {
		return true
	}
	if expected, isNumber := want.number(); isNumber && how.Tolerant {
		value, isNumber := got.number()
		return isNumber && isClose(value, expected, how)
	}
	return !how.CaseSensitive && slices.EqualFunc(got.piece, want.piece, equalIgnoringASCIICase)
}

func isClose(value, expected float64, how problems.Comparison) bool {
	allowed := max(how.Absolute, how.Relative*math.Abs(expected))
	// Decimals that differ by exactly the tolerance can come out a rounding error further apart.
	const roundingError = 0x1p-51
	if allowed > 0 {
		allowed += min(roundingError*(math.Abs(expected)+allowed), allowed/100)
	}
	return math.Abs(value-expected) <= allowed
}

func equalIgnoringASCIICase(a, b byte) bool {
	const caseBit = 'a' - 'A'
	lower := a | caseBit
	return a == b || lower == b|caseBit && lower >= 'a' && lower <= 'z'
}

// scanner reads tokens piece by piece. Where spacing matters, a run of spaces is a token too.
type scanner struct {
	reader     *bufio.Reader
	keepSpaces bool

	piece []byte
	// continued and continues tell that the token began before the piece, and that it goes on after it.
	continued, continues bool
	line, nextLine       int
	// inLine tells a gap that the last line has not ended.
	inLine bool
}

func newScanner(reader io.Reader, how problems.Comparison) *scanner {
	return &scanner{reader: bufio.NewReader(reader), keepSpaces: how.SpaceSensitive, nextLine: 1}
}

func isSpace(b byte) bool { return b == ' ' || b >= '\t' && b <= '\r' }

// next leaves the piece empty at the end.
func (s *scanner) next() error {
	s.piece, s.continued, s.continues = s.piece[:0], s.continues, false
	for {
		b, err := s.reader.ReadByte()
		switch {
		case err == io.EOF:
			s.line = max(s.line, 1)
			return nil
		case err != nil:
			return err
		case len(s.piece) == 0:
			s.line = s.nextLine
		case isSpace(b) != isSpace(s.piece[0]):
			return s.reader.UnreadByte()
		case len(s.piece) == pieceSize:
			s.continues = true
			return s.reader.UnreadByte()
		}
		if b == '\n' {
			s.nextLine++
		}
		if s.keepSpaces || !isSpace(b) {
			s.piece = append(s.piece, b)
		}
	}
}

// number takes decimals only: no hexadecimal, infinity or NaN.
func (s *scanner) number() (float64, bool) {
	if s.continued || s.continues || len(bytes.Trim(s.piece, "0123456789+-.eE")) > 0 {
		return 0, false
	}
	value, err := strconv.ParseFloat(string(s.piece), 64)
	return value, err == nil
}

func (s *scanner) describe() message.Message {
	const shown = 60
	switch {
	case len(s.piece) == 0:
		return message.New("output.end", "the end of the output")
	case s.continued || len(s.piece) > shown:
		return message.New("output.long", "a long token with %s", fmt.Sprintf("%.*q", shown, s.piece))
	}
	return message.Message{Text: fmt.Sprintf("%q", s.piece)}
}
