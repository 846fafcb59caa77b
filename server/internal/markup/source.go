package markup

import (
	"cmp"
	"context"
	"crypto/sha256"
	"html/template"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/formatters/html"
	"github.com/alecthomas/chroma/v2/lexers"

	"github.com/umpire-judge/umpire/server/internal/memo"
)

const (
	maxHighlightedBytes = 32 << 10
	// maxNumberedLines bounds the page, to which each line's number adds over a hundred bytes.
	maxNumberedLines = 10_000
	// Lexers take quadratic time or worse on some sources. So one may take only maxSlowdown times as long as is usual for
	// the bytes that it has read, and for headStart bytes more.
	maxSlowdown, headStart = 4, 2 << 10
)

// usualTime is the CPU time in which this machine lexes a byte of Python, whose lexer is the slowest.
var usualTime = sync.OnceValue(func() time.Duration {
	sample := strings.Repeat("for i in range(n):\n    best[i] = max(best[i-1], a[i]+1)\n", 20)
	next, _ := lexers.Get("python3").Tokenise(nil, sample) // A test shows that it works.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	began := threadTime()
	next.Tokens()
	return (threadTime() - began) / time.Duration(len(sample))
})

var formatter = html.New(html.WithClasses(true), html.WithLineNumbers(true), html.WithLinkableLineNumbers(true, "L"))

var sources = memo.Cache{Bytes: 16 << 20}

type renderedSource template.HTML

func (s *renderedSource) Size() int { return len(*s) }

// Source highlights code with CSS classes, or shows it plain if that costs too much. Line 7 has the id L7. The language
// is a name that chroma knows.
func Source(ctx context.Context, code, language string) (template.HTML, error) {
	key := sha256.Sum256([]byte(language + "\n" + code))
	rendered, err := memo.GetWhile(ctx, &sources, string(key[:]), func() (*renderedSource, error) {
		html, err := renderSource(ctx, code, language)
		return &html, cmp.Or(ctx.Err(), err)
	})
	if err != nil {
		return "", err
	}
	return template.HTML(*rendered), nil //nolint:gosec // The code is escaped.
}

func renderSource(ctx context.Context, code, language string) (renderedSource, error) {
	code = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(code)
	if strings.Count(code, "\n") > maxNumberedLines {
		return renderedSource(`<pre class="chroma"><code>` + template.HTMLEscapeString(code) + "</code></pre>"), nil
	}
	var rendered strings.Builder
	// The colours are in the style sheet.
	err := formatter.Format(&rendered, chroma.MustNewStyle("classes", nil), chroma.Literator(tokensOf(ctx, code, language)...))
	return renderedSource(rendered.String()), err
}

// tokensOf returns the code as one plain token if it cannot be highlighted.
func tokensOf(ctx context.Context, code, language string) (tokens []chroma.Token) {
	if language == "pascal" { // chroma knows it by no other name.
		language = "objectpascal"
	}
	if lexer := lexers.Get(language); lexer != nil && len(code) <= maxHighlightedBytes {
		tokens = lex(ctx, lexer, code)
	}
	if tokens == nil {
		tokens = []chroma.Token{{Type: chroma.Text, Value: code}}
	}
	return tokens
}

// lex returns nil if it gives up. It counts CPU time, so that a busy machine leaves no ordinary source plain.
func lex(ctx context.Context, lexer chroma.Lexer, code string) (tokens []chroma.Token) {
	defer func() {
		if recover() != nil { // Some lexers name states that they lack.
			tokens = nil
		}
	}()
	next, err := lexer.Tokenise(nil, code)
	if err != nil {
		return nil
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	perByte := maxSlowdown * usualTime()
	began, usedBefore, allowed := time.Now(), threadTime(), headStart*perByte
	for token := next(); token != chroma.EOF; token = next() {
		// The wall clock is asked first, because it is cheaper to read.
		if ctx.Err() != nil || time.Since(began) > allowed && threadTime()-usedBefore > allowed {
			return nil
		}
		allowed += time.Duration(len(token.Value)) * perByte
		// Neighbours of one type share an element, up to a length at which appending would cost much.
		if last := len(tokens) - 1; last >= 0 && tokens[last].Type == token.Type && len(tokens[last].Value) < 1024 {
			tokens[last].Value += token.Value
		} else {
			tokens = append(tokens, token)
		}
	}
	return tokens
}
