package kit

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"mime/multipart"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/problems"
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

// CheckerChoice reads the fields of the "checker-convention" template. The convention is usual if the form has none.
func CheckerChoice(values url.Values, usual string) convention.Choice {
	return convention.Choice{ID: cmp.Or(values.Get("convention"), usual), Trust: values.Get("trust_checker") == "true"}
}

func FillCheckerChoice(values url.Values, checker *problems.Checker, program problems.Program) {
	choice := convention.ChoiceOf(checker, program)
	values.Set("convention", choice.ID)
	values.Set("trust_checker", strconv.FormatBool(choice.Trust))
}

const (
	MaxUploadGiB   = 4
	largeFormBytes = MaxUploadGiB<<30 + SmallFormBytes
	// TransferTime bounds a package's way in or out. It lets 2 GiB through at 2.4 Mbit/s.
	TransferTime = 2 * time.Hour
)

var errUploadTooLarge = refusal.New(http.StatusRequestEntityTooLarge, "admin.error.upload_size", "GiB", MaxUploadGiB)

// LargeForm allows a form the size and the time of a package, and leaves it unread.
func (r *Request) LargeForm() (*multipart.Reader, error) {
	if r.Gin.Request.ContentLength > largeFormBytes {
		return nil, errUploadTooLarge
	}
	if err := http.NewResponseController(r.Gin.Writer).SetReadDeadline(time.Now().Add(TransferTime)); err != nil {
		return nil, err
	}
	r.Gin.Request.Body = http.MaxBytesReader(r.Gin.Writer, r.Gin.Request.Body, largeFormBytes)
	parts, err := r.Gin.Request.MultipartReader()
	if err != nil {
		return nil, refusal.New(http.StatusBadRequest, "admin.error.no_package")
	}
	return parts, nil
}

func UploadFailure(err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errUploadTooLarge
	}
	if _, ownDisk := errors.AsType[*fs.PathError](err); ownDisk {
		return err
	}
	return refusal.New(http.StatusBadRequest, "error.form")
}
