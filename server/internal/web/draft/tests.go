package draft

import (
	"context"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"strconv"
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

const listPreviewBytes = 60

type testsPage struct {
	*draftFrame
	Findings workshop.TestFindings
	// FlaggedOnly is set if the list leaves out the tests that need no attention.
	FlaggedOnly bool
	Listed      int
	Tests       kit.Paged[listedTest]
	Report      *testsReport
	Form        testForm
}

// listedTest is a test with its place in the whole list, counted from 1.
type listedTest struct {
	statement.TestPreview
	workshop.TestFlags
	Position              int
	InputSize, AnswerSize fileSize
}

func (t listedTest) Origin() string { return string(workshop.OriginOf(t.Test)) }

// fileSize is shown by the "file-size" template. Unit is the key of a message that takes Amount.
type fileSize struct{ Unit, Amount string }

func sizeOf(file blobs.File) fileSize {
	switch {
	case file.Size < 1<<10:
		return fileSize{"tests.bytes", fmt.Sprint(file.Size)}
	case file.Size < 1<<20:
		return fileSize{"unit.kib", fmt.Sprintf("%.1f", float64(file.Size)/(1<<10))}
	}
	return fileSize{"unit.mib", fmt.Sprintf("%.1f", float64(file.Size)/(1<<20))}
}

func listTest(draft *workshop.Draft, flags []workshop.TestFlags, index, previewBytes int) (listed listedTest, err error) {
	test := draft.Problem.Tests[index]
	listed = listedTest{
		TestFlags: flags[index], Position: index + 1,
		InputSize: sizeOf(draft.Files[test.Input]), AnswerSize: sizeOf(draft.Files[test.Answer]),
	}
	listed.TestPreview, err = statement.PreviewTest(draft.Problem, test, previewBytes)
	return listed, err
}

// listedIndexes returns the tests that the list holds, on all its pages.
func listedIndexes(flags []workshop.TestFlags, flaggedOnly bool) (indexes []int) {
	for i, own := range flags {
		if !flaggedOnly || own != (workshop.TestFlags{}) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func ShowTests(r *kit.Request) error { return testsView.show(r, nil, nil) }

func loadTests(r *kit.Request, frame *draftFrame) (any, error) {
	page := testsPage{draftFrame: frame, FlaggedOnly: r.Gin.Query("flagged") != "", Report: reportOf(frame, addTask)}
	flags := frame.Draft.TestFlags()
	listed := listedIndexes(flags, page.FlaggedOnly)
	page.Findings, page.Listed = workshop.Tally(flags), len(listed)
	shown := kit.PageOf(r, listed)
	page.Tests = kit.Paged[listedTest]{Number: shown.Number, Previous: shown.Previous, Next: shown.Next}
	// After a refused form, the browser's address is not the list's.
	for _, link := range []*string{&page.Tests.Previous, &page.Tests.Next} {
		if *link != "" {
			*link = frame.Path() + "/tests" + *link
		}
	}
	for _, index := range shown.Items {
		test, err := listTest(frame.Draft, flags, index, listPreviewBytes)
		if err != nil {
			return nil, err
		}
		page.Tests.Items = append(page.Tests.Items, test)
	}
	if frame.typed != nil {
		page.Form = testFormOf(frame.typed)
	} else if page.Report != nil && page.Report.Typed != nil {
		page.Form = *page.Report.Typed
	}
	if _, err := frame.Draft.TestIndex(page.Form.Replaces); err != nil {
		page.Form.Replaces = ""
	}
	return page, nil
}

func ChangeTests(r *kit.Request) error {
	var listed int
	flaggedOnly := r.Gin.Query("flagged") != ""
	_, err := changeDraft(r, 16*kit.SmallFormBytes, func(draft *workshop.Draft, posted kit.Form) error {
		inputs, total := selectedTests(draft, posted, flaggedOnly), len(draft.Problem.Tests)
		if posted.Get("action") == "delete" && len(inputs) > 0 && (posted.Has("all") || len(inputs) >= total) {
			if err := r.Confirm(posted, "confirm.delete_tests", "Number", len(inputs), "Total", total); err != nil {
				return err
			}
		}
		if posted.Get("action") == "split" && (len(draft.TestGroups()) > 0 || draft.Problem.Scoring && !draft.ScoresPerTest()) {
			if err := r.Confirm(posted, "confirm.split_points"); err != nil {
				return err
			}
		}
		err := applyToTests(r, draft, inputs, posted)
		listed = len(listedIndexes(draft.TestFlags(), flaggedOnly))
		return err
	})
	if err != nil {
		return testsView.show(r, nil, err)
	}
	back := url.Values{}
	if flaggedOnly && listed > 0 {
		back.Set("flagged", "1")
	}
	number, _ := strconv.Atoi(r.Gin.Query("page"))
	if number = min(number, (listed+kit.PageSize-1)/kit.PageSize); number > 1 {
		back.Set("page", strconv.Itoa(number))
	}
	return redirectToDraft(r, (&url.URL{Path: "tests", RawQuery: back.Encode()}).String())
}

func selectedTests(draft *workshop.Draft, posted kit.Form, flaggedOnly bool) (inputs []string) {
	if !posted.Has("all") {
		return posted.Values["test"]
	}
	for _, index := range listedIndexes(draft.TestFlags(), flaggedOnly) {
		inputs = append(inputs, draft.Problem.Tests[index].Input)
	}
	return inputs
}

func applyToTests(r *kit.Request, draft *workshop.Draft, inputs []string, posted kit.Form) error {
	if posted.Get("action") == "split" {
		return draft.SplitPoints()
	}
	if len(inputs) == 0 {
		return refusal.New(http.StatusBadRequest, "tests.error.none_selected")
	}
	switch action := actionOf(posted); action {
	case "delete":
		return draft.DeleteTests(inputs)
	case "sample", "secret":
		return draft.PlaceTests(inputs, action == "sample", posted.Get("group"))
	case "keep_supplied", "keep_reference":
		return draft.ChooseAnswers(inputs, action == "keep_supplied")
	case "points":
		points, err := readNumber(r, pointsField, posted.Get("points"))
		if err != nil {
			return err
		}
		return draft.SetPoints(inputs, points)
	case "limits":
		limits, err := readOwnLimits(r, posted.Get("time"), posted.Get("memory"))
		if err != nil {
			return err
		}
		return draft.SetLimits(inputs, limits)
	case "move":
		position, err := strconv.Atoi(posted.Get("position"))
		if err != nil || position < 1 {
			return refusal.New(http.StatusBadRequest, "tests.error.position")
		}
		return draft.MoveTests(inputs, position)
	}
	return refusal.New(http.StatusBadRequest, "error.form")
}

// actionOf takes Enter in a field for the button beside the field that is filled in.
func actionOf(posted kit.Form) string {
	switch action := posted.Get("action"); {
	case action != "enter":
		return action
	case posted.Get("points") != "":
		return "points"
	case posted.Get("time")+posted.Get("memory") != "":
		return "limits"
	}
	return "move"
}

func RecheckTests(r *kit.Request) error {
	return testsView.start(r, "recheck_tests", func(ctx context.Context, job workshop.Job) (any, error) {
		return nil, r.Workshop.Recheck(ctx, job)
	})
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
