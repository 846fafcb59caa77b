package statement

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"html/template"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/markup"
	"github.com/umpire-judge/umpire/server/internal/memo"
)

var renderings = memo.Cache{Bytes: 32 << 20}

type rendering struct {
	Text template.HTML
	// Unformatted says why the Text is plain. An earlier release may have stored a text that is past today's limits.
	Unformatted message.Message
	// Untypeset names the formulas that are shown as their source.
	Untypeset []message.Message
}

func (r *rendering) Size() int { return len(r.Text) }

// render makes a document's HTML once for all readers.
func (s Page) render(ctx context.Context, document problems.Document) (rendering, error) {
	// The key is all that the HTML depends on, so it serves drafts as well as versions.
	key := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %s", s.files, document.Images, s.Problem.Attachments, document.Markdown))
	kept, err := memo.GetWhile(ctx, &renderings, string(key[:]), func() (*rendering, error) {
		html, untypeset, err := markup.Markdown(ctx, document.Markdown, markup.Files{Images: s.image, Links: s.linked})
		if limit, past := errors.AsType[message.Message](err); past {
			plain := `<pre class="unformatted">` + template.HTMLEscapeString(document.Markdown) + "</pre>"
			return &rendering{Text: template.HTML(plain), Unformatted: limit}, nil //nolint:gosec // Escaped just here.
		}
		return &rendering{Text: html, Untypeset: untypeset}, err
	})
	if err != nil {
		return rendering{}, err
	}
	return *kept, nil
}
