package compare

import (
	"io"

	"github.com/umpire-judge/umpire/internal/spacing"
)

// gap reads the white space before a scanner's next token.
type gap struct {
	*scanner
	// at is the byte of white space that comes next, or 0 once the gap is over.
	at  byte
	err error
}

func openGap(s *scanner) gap {
	g := gap{scanner: s}
	g.read()
	return g
}

// read ends a last line that has no line end.
func (g *gap) read() {
	b, err := g.reader.ReadByte()
	switch g.at = 0; {
	case err == io.EOF && g.inLine:
		g.at = '\n'
	case err == io.EOF:
	case err != nil:
		g.err = err
	case isSpace(b):
		g.at = b
	default:
		g.err, g.inLine = g.reader.UnreadByte(), true
		return
	}
	g.inLine = g.at != 0 && g.at != '\n'
}

func (g *gap) advance() {
	if g.at == '\n' {
		g.nextLine++
	}
	if g.at != 0 {
		g.read()
	}
}

func (g *gap) isBlank() bool { return g.at != 0 && g.at != '\n' }

// skipToLineEnd stops at a token too, and reports whether it passed anything but carriage returns.
func (g *gap) skipToLineEnd() (passed bool) {
	for ; g.isBlank(); g.advance() {
		passed = passed || g.at != '\r'
	}
	return passed
}

// compareGaps reads both gaps to their ends. It returns the output's line on which they first break the rule, or 0.
func compareGaps(got, want *gap, rule string) (line int) {
	for got.at != 0 || want.at != 0 {
		if at := got.nextLine; got.at != want.at && !reconcile(got, want, rule) && line == 0 {
			line = at
		}
		got.advance()
		want.advance()
	}
	return line
}

// reconcile skips what the rule ignores where two gaps differ, and reports whether they agree after all.
func reconcile(got, want *gap, rule string) bool {
	if rule == spacing.HUSTOJ { // It takes any white space for any other, even a space for a line end.
		bothGoOn := got.at != 0 && want.at != 0
		if got.at == '\n' || want.at == '\n' {
			got.skipToLineEnd()
			want.skipToLineEnd()
		}
		return bothGoOn
	}
	gotMore, wantMore := got.skipToLineEnd(), want.skipToLineEnd()
	switch {
	case got.at != want.at:
		return false
	case got.at == 0:
		return rule == spacing.CMS
	}
	return rule != spacing.HydroStrict || !gotMore && !wantMore
}
