package draft

import (
	"context"
	"errors"
	"io"
	"mime/multipart"
	"net/url"
	"time"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

func UploadTests(r *kit.Request) error { return testsView.reply(r, nil, startUploadedTests(r)) }

func startUploadedTests(r *kit.Request) error {
	// The reply is due long after the request began.
	defer func() { _ = r.AllowWriting(time.Minute) }()
	parts, err := r.LargeForm()
	if err != nil {
		return err
	}
	upload, err := r.Workshop.NewTestUpload()
	if err != nil {
		return err
	}
	fields, err := receiveTests(parts, upload)
	if err == nil {
		err = upload.List()
	}
	if err != nil {
		upload.Discard()
		return err
	}
	return r.Workshop.Start(r.Ctx, r.Gin.Param("problem"), addTask, func(ctx context.Context, job workshop.Job) (any, error) {
		report, err := r.Workshop.AddUpload(ctx, job, upload, fields.Has("sample"), fields.Get("group"))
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
		if _, refused := errors.AsType[*refusal.Error](err); refused {
			return nil, err
		} else if err != nil {
			return nil, kit.UploadFailure(err)
		}
	}
}
