package draft

import (
	"context"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"time"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

func UploadTests(r *kit.Request) error {
	if err := startUploadedTests(r); err != nil {
		return renderTests(r, err, nil)
	}
	return redirectToDraft(r, "tests")
}

func startUploadedTests(r *kit.Request) error {
	// The reply is due long after the request began.
	defer func() { _ = r.AllowWriting(time.Minute) }()
	parts, err := r.LargeForm()
	if err != nil {
		return err
	}
	shop := r.Workshop
	upload, err := shop.NewTestUpload()
	if err != nil {
		return err
	}
	fields, err := receiveTests(parts, upload)
	if err == nil {
		err = upload.List()
	}
	if err != nil {
		upload.Discard()
		if damage, bad := errors.AsType[*workshop.UploadError](err); bad {
			return refusal.New(http.StatusBadRequest, "tests.error.upload", "Cause", damage.Error())
		}
		return err
	}
	return shop.Start(r.Ctx, r.Gin.Param("problem"), addTask, func(ctx context.Context, job workshop.Job) (any, error) {
		report, err := shop.AddUpload(ctx, job, upload, fields.Has("sample"), fields.Get("group"))
		return testsReport{AddReport: report, Ignored: upload.Ignored}, err
	}, upload.Discard)
}

// receiveTests streams a form's files into the upload, and returns its other fields.
func receiveTests(parts *multipart.Reader, upload *workshop.TestUpload) (url.Values, error) {
	fields := url.Values{}
	for {
		part, err := parts.NextPart()
		switch {
		case err == io.EOF: //nolint:errorlint // A wrapped EOF is a form that was cut short.
			return fields, nil
		case err != nil:
		case part.FileName() != "":
			err = upload.Add(part.FileName(), part)
		case part.FormName() == "sample" || part.FormName() == "group":
			var value []byte
			value, err = io.ReadAll(io.LimitReader(part, kit.SmallFormBytes))
			fields.Set(part.FormName(), string(value))
		}
		if _, bad := errors.AsType[*workshop.UploadError](err); bad {
			return nil, err
		} else if err != nil {
			return nil, kit.UploadFailure(err)
		}
	}
}
