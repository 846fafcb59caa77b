package web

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
	smallFormBytes = 16 << 10
	// sourceFormBytes leaves room for the form's encoding, and for showing again a source that is too long.
	sourceFormBytes = 4 << 20
)

// form is a posted form, held in memory.
type form struct {
	url.Values
	files map[string]upload
}

type upload struct {
	name    string
	content []byte
}

// readForm reads a form of at most limit bytes, in either encoding. After an error it still returns the fields
// that came before, so that they can be shown again.
func (r *request) readForm(limit int64) (form, error) {
	posted := form{url.Values{}, map[string]upload{}}
	r.gin.Request.Body = http.MaxBytesReader(r.gin.Writer, r.gin.Request.Body, limit)
	parts, err := r.gin.Request.MultipartReader()
	if errors.Is(err, http.ErrNotMultipart) {
		err = r.gin.Request.ParseForm()
		posted.Values = r.gin.Request.PostForm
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

func (f form) readParts(parts *multipart.Reader) error {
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
			f.files[part.FormName()] = upload{part.FileName(), content}
		}
	}
}

// wholeNumber reads a field from 0 to most. An empty one is 0, and any other is -1.
func (f form) wholeNumber(name string, most int) int {
	number, err := strconv.Atoi(cmp.Or(strings.TrimSpace(f.Get(name)), "0"))
	if err != nil || number < 0 || number > most {
		return -1
	}
	return number
}

// typedText is a text area's content as a file. What the browser did to it is no repair worth reporting.
func typedText(typed string) string {
	if typed = strings.ReplaceAll(typed, "\r\n", "\n"); typed == "" {
		return ""
	}
	return strings.TrimSuffix(typed, "\n") + "\n"
}

func isFunctionStyle(posted form) bool { return posted.Get("style") == "function" }
