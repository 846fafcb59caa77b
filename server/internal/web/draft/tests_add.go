package draft

import (
	"context"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

const (
	typedTestBytes = 1 << 20
	// editableBytes leaves room in the form for both files, and for the CR that a browser adds to each line.
	editableBytes        = typedTestBytes / 5
	maxDescriptionLength = 200

	addTask = "add_tests"
)

// testForm is a typed test. Replaces is the input's path of the test that it edits, if any.
type testForm struct {
	Input, Answer, Description, Group, Replaces string
	Sample                                      bool
}

// testsReport is the result of a task that adds tests.
type testsReport struct {
	workshop.AddReport
	Ignored workshop.Names
	// Typed is kept if the test was not added, so that the form shows it again.
	Typed *testForm
}

// reportOf returns what the draft's last task did, if it was of the given kind.
func reportOf(frame *draftFrame, kind string) (report *testsReport) {
	if frame.Task == nil || frame.Task.Kind != kind || frame.Task.Decode(&report) != nil {
		return nil
	}
	return report
}

func testFormOf(posted url.Values) testForm {
	return testForm{
		Input: posted.Get("input"), Answer: posted.Get("answer"), Description: strings.TrimSpace(posted.Get("description")),
		Group: posted.Get("group"), Replaces: posted.Get("replaces"), Sample: posted.Has("sample"),
	}
}

func TypeTest(r *kit.Request) error {
	posted, err := r.ReadForm(typedTestBytes)
	if err == nil {
		err = startTypedTest(r, testFormOf(posted.Values))
	}
	return testsView.reply(r, posted.Values, err)
}

func startTypedTest(r *kit.Request, typed testForm) error {
	switch {
	case strings.TrimSpace(typed.Input+typed.Answer) == "":
		return refusal.New(http.StatusBadRequest, "tests.error.empty")
	case utf8.RuneCountInString(typed.Description) > maxDescriptionLength:
		return refusal.New(http.StatusBadRequest, "tests.error.description", "Max", maxDescriptionLength)
	}
	return r.Workshop.Start(r.Ctx, r.Gin.Param("problem"), addTask, func(ctx context.Context, job workshop.Job) (any, error) {
		report, err := typed.add(ctx, r.Workshop, job)
		if report.Added > 0 {
			return testsReport{AddReport: report}, err
		}
		return testsReport{AddReport: report, Typed: &typed}, err
	})
}

func (f *testForm) add(ctx context.Context, shop *workshop.Workshop, job workshop.Job) (report workshop.AddReport, err error) {
	test := workshop.NewTest{Sample: f.Sample, Group: f.Group, Description: f.Description, Origin: workshop.Typed}
	if test.Input, err = job.Batch.Add(strings.NewReader(kit.TypedText(f.Input))); err != nil {
		return report, err
	}
	if strings.TrimSpace(f.Answer) != "" {
		answer, err := job.Batch.Add(strings.NewReader(kit.TypedText(f.Answer)))
		if err != nil {
			return report, err
		}
		test.Answer = &answer
	}
	if f.Replaces != "" {
		return shop.ReplaceTest(ctx, job, f.Replaces, test)
	}
	return shop.AddTests(ctx, job, []workshop.NewTest{test})
}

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
