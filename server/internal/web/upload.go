package web

import (
	"errors"
	"io/fs"
	"mime/multipart"
	"net/http"
	"time"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

const (
	maxUploadGiB = 4
	// transferTime bounds a package's way in or out. It lets 2 GiB through at 2.4 Mbit/s.
	transferTime = 2 * time.Hour
)

var errUploadTooLarge = refusal.New(http.StatusRequestEntityTooLarge, "admin.error.upload_size", "GiB", maxUploadGiB)

// largeForm allows a form the size and the time of a package, and leaves it unread.
func (r *request) largeForm() (*multipart.Reader, error) {
	const limit = maxUploadGiB<<30 + smallFormBytes
	if r.gin.Request.ContentLength > limit {
		return nil, errUploadTooLarge
	}
	if err := http.NewResponseController(r.gin.Writer).SetReadDeadline(time.Now().Add(transferTime)); err != nil {
		return nil, err
	}
	r.gin.Request.Body = http.MaxBytesReader(r.gin.Writer, r.gin.Request.Body, limit)
	parts, err := r.gin.Request.MultipartReader()
	if err != nil {
		return nil, refusal.New(http.StatusBadRequest, "admin.error.no_package")
	}
	return parts, nil
}

func uploadFailure(err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errUploadTooLarge
	}
	if _, ownDisk := errors.AsType[*fs.PathError](err); ownDisk {
		return err
	}
	return refusal.New(http.StatusBadRequest, "error.form")
}
