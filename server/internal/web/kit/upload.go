package kit

import (
	"errors"
	"io/fs"
	"mime/multipart"
	"net/http"
	"time"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

const (
	MaxUploadGiB = 4
	// TransferTime bounds a package's way in or out. It lets 2 GiB through at 2.4 Mbit/s.
	TransferTime = 2 * time.Hour
)

var errUploadTooLarge = refusal.New(http.StatusRequestEntityTooLarge, "admin.error.upload_size", "GiB", MaxUploadGiB)

// LargeForm allows a form the size and the time of a package, and leaves it unread.
func (r *Request) LargeForm() (*multipart.Reader, error) {
	const limit = MaxUploadGiB<<30 + SmallFormBytes
	if r.Gin.Request.ContentLength > limit {
		return nil, errUploadTooLarge
	}
	if err := http.NewResponseController(r.Gin.Writer).SetReadDeadline(time.Now().Add(TransferTime)); err != nil {
		return nil, err
	}
	r.Gin.Request.Body = http.MaxBytesReader(r.Gin.Writer, r.Gin.Request.Body, limit)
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
