package kit

import (
	"cmp"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

const (
	SmallFormBytes = 16 << 10
	// SourceFormBytes leaves room for the form's encoding, and for showing again a source that is too long.
	SourceFormBytes = 4 << 20
)

// Form is a posted form, held in memory.
type Form struct {
	url.Values
	Files map[string]upload
}

type upload struct {
	Name    string
	Content []byte
}

// ReadForm reads a form of at most limit bytes, in either encoding. After an error it still returns the fields
// that came before, so that they can be shown again.
func (r *Request) ReadForm(limit int64) (Form, error) {
	posted := Form{url.Values{}, map[string]upload{}}
	r.Gin.Request.Body = http.MaxBytesReader(r.Gin.Writer, r.Gin.Request.Body, limit)
	parts, err := r.Gin.Request.MultipartReader()
	if errors.Is(err, http.ErrNotMultipart) {
		err = r.Gin.Request.ParseForm()
		posted.Values = r.Gin.Request.PostForm
	} else if err == nil {
		err = posted.readParts(parts)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return posted, errors.Join(err, refusal.New(http.StatusRequestEntityTooLarge, "error.form_size", "KiB", limit>>10))
	}
	if err != nil {
		return posted, refusal.New(http.StatusBadRequest, "error.form")
	}
	return posted, nil
}

func (f Form) readParts(parts *multipart.Reader) error {
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF is a form that was cut short.
			return nil
		}
		if err != nil {
			return err
		}
		content, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		if part.FileName() == "" {
			f.Add(part.FormName(), string(content))
		} else {
			f.Files[part.FormName()] = upload{part.FileName(), content}
		}
	}
}

// WholeNumber reads a field from 0 to most. An empty one is 0, and any other is -1.
func (f Form) WholeNumber(name string, most int) int {
	number, err := strconv.Atoi(cmp.Or(strings.TrimSpace(f.Get(name)), "0"))
	if err != nil || number < 0 || number > most {
		return -1
	}
	return number
}

// TypedText is a text area's content as a file. What the browser did to it is no repair worth reporting.
func TypedText(typed string) string {
	if typed = strings.ReplaceAll(typed, "\r\n", "\n"); typed == "" {
		return ""
	}
	return strings.TrimSuffix(typed, "\n") + "\n"
}

func IsFunctionStyle(posted Form) bool { return posted.Get("style") == "function" }
