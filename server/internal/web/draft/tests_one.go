package draft

import (
	"context"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/web/statement"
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

type testPage struct {
	*draftFrame
	Test listedTest
	// Supplied is the answer that the reference contradicts.
	Supplied statement.Preview
	Editable bool
	Form     testForm
}

func ShowTest(r *kit.Request) error { return testView.show(r, nil, nil) }

func loadTest(r *kit.Request, frame *draftFrame) (any, error) {
	draft, page := frame.Draft, testPage{draftFrame: frame}
	index, err := draft.TestIndex(r.Gin.Query("input"))
	if err != nil {
		return nil, err
	}
	if page.Test, err = listTest(draft, draft.TestFlags(), index, statement.SamplePreviewBytes); err != nil {
		return nil, err
	}
	test := page.Test.Test
	parts := partsOf(r, draft, test)
	if page.Test.Difference != "" {
		if page.Supplied, err = statement.PreviewFile(parts, "supplied", statement.SamplePreviewBytes); err != nil {
			return nil, err
		}
	}
	page.Form = testForm{Description: test.Description, Replaces: test.Input}
	page.Editable, err = page.Form.fill(parts, draft.NeedsAnswers())
	return page, err
}

// partsOf holds a test's files under the names "input", "answer" and, if there is one, "supplied".
func partsOf(r *kit.Request, draft *workshop.Draft, test problems.Test) *problems.Problem {
	named := func(name string, file blobs.File) blobs.File {
		file.Path = name
		return file
	}
	files := []blobs.File{named("input", draft.Files[test.Input]), named("answer", draft.Files[test.Answer])}
	if supplied := draft.SuppliedAnswer(test); supplied != nil {
		files = append(files, named("supplied", *supplied))
	}
	return &problems.Problem{Files: r.Workshop.Blobs.Tree(files)}
}

// fill reads a test into the form, and reports whether a text area can hold it unharmed.
func (f *testForm) fill(parts *problems.Problem, needsAnswer bool) (bool, error) {
	fields := map[string]*string{"input": &f.Input, "supplied": &f.Answer}
	if needsAnswer {
		fields = map[string]*string{"input": &f.Input, "answer": &f.Answer}
	}
	for name, field := range fields {
		if _, err := fs.Stat(parts.Files, name); err != nil {
			continue
		}
		whole, err := statement.PreviewFile(parts, name, editableBytes)
		if err != nil || whole.Cut || whole.Damaged || !utf8.ValidString(whole.Text) || strings.ContainsRune(whole.Text, 0) {
			return false, err
		}
		*field = whole.Text
	}
	return true, nil
}

func DownloadTestFile(r *kit.Request) error {
	draft, err := r.Workshop.View(r.Ctx, r.Gin.Param("problem"))
	if err != nil {
		return err
	}
	index, err := draft.TestIndex(r.Gin.Query("input"))
	if err != nil {
		return err
	}
	test, part := draft.Problem.Tests[index], r.Gin.Query("part")
	extension := map[string]string{"input": ".in", "answer": ".ans", "supplied": ".out"}[part]
	files := partsOf(r, draft, test).Files
	info, err := fs.Stat(files, part)
	if err != nil || extension == "" {
		return store.ErrNotFound
	}
	file, err := files.Open(part)
	if err != nil {
		return err
	}
	defer file.Close()
	return r.Download(strings.ReplaceAll(test.Name, "/", "-")+extension, info.Size(), file)
}
