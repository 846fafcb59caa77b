package draft

import (
	"context"
	"net/http"
	"net/url"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/web/statement"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

const listPreviewBytes = 60

type testsPage struct {
	*draftFrame
	testLimits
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

// fileSize is shown by the "file-size" template.
type fileSize int64

// Unit is the key of a message that takes Amount.
func (s fileSize) Unit() string {
	switch {
	case s < 1<<10:
		return "tests.bytes"
	case s < 1<<20:
		return "unit.kib"
	}
	return "unit.mib"
}

func (s fileSize) Amount() string {
	switch {
	case s < 1<<10:
		return strconv.Itoa(int(s))
	case s < 1<<20:
		return strconv.FormatFloat(float64(s)/(1<<10), 'f', 1, 64)
	}
	return strconv.FormatFloat(float64(s)/(1<<20), 'f', 1, 64)
}

// testLimits lets the forms state the limits.
type testLimits struct{}

func (testLimits) MaxTests() int     { return workshop.MaxTests }
func (testLimits) MaxTestMiB() int   { return workshop.MaxTestMiB }
func (testLimits) MaxUploadGiB() int { return kit.MaxUploadGiB }
func (testLimits) MaxTypedKiB() int  { return typedTestBytes >> 10 }

func listTest(draft *workshop.Draft, flags []workshop.TestFlags, index, previewBytes int) (listed listedTest, err error) {
	test := draft.Problem.Tests[index]
	listed = listedTest{
		TestFlags: flags[index], Position: index + 1,
		InputSize: fileSize(draft.Files[test.Input].Size), AnswerSize: fileSize(draft.Files[test.Answer].Size),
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

func ShowTests(r *kit.Request) error { return renderTests(r, nil, nil) }

// renderTests shows the tab, with why a form was refused and what was typed in it, if anything.
func renderTests(r *kit.Request, refused error, typed *testForm) error {
	frame, err := frameOf(r, "tests", r.Workshop.View)
	if err != nil {
		return err
	}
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
			return err
		}
		page.Tests.Items = append(page.Tests.Items, test)
	}
	if typed == nil && page.Report != nil {
		typed = page.Report.Typed
	}
	if typed != nil {
		page.Form = *typed
		if _, err := frame.Draft.TestIndex(typed.Replaces); err != nil {
			page.Form.Replaces = ""
		}
	}
	return r.Render(statusFor(r, frame, refused), "draft_tests", page)
}

func ChangeTests(r *kit.Request) error {
	posted, err := r.ReadForm(16 * kit.SmallFormBytes)
	var listed int
	flaggedOnly := r.Gin.Query("flagged") != ""
	if err == nil {
		err = r.Workshop.Change(r.Ctx, r.Gin.Param("problem"), nil, func(draft *workshop.Draft) error {
			err := applyToTests(draft, selectedTests(draft, posted, flaggedOnly), posted)
			listed = len(listedIndexes(draft.TestFlags(), flaggedOnly))
			return err
		})
	}
	if err != nil {
		return renderTests(r, err, nil)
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

func applyToTests(draft *workshop.Draft, inputs []string, posted kit.Form) error {
	if len(inputs) == 0 {
		return refusal.New(http.StatusBadRequest, "tests.error.none_selected")
	}
	switch action := posted.Get("action"); action {
	case "delete":
		return draft.DeleteTests(inputs)
	case "sample", "secret":
		return draft.PlaceTests(inputs, action == "sample", posted.Get("group"))
	case "keep_supplied", "keep_reference":
		return draft.ChooseAnswers(inputs, action == "keep_supplied")
	case "move":
		position, err := strconv.Atoi(posted.Get("position"))
		if err != nil || position < 1 {
			return refusal.New(http.StatusBadRequest, "tests.error.position")
		}
		return draft.MoveTests(inputs, position)
	}
	return refusal.New(http.StatusBadRequest, "error.form")
}

func RecheckTests(r *kit.Request) error {
	shop := r.Workshop
	err := shop.Start(r.Ctx, r.Gin.Param("problem"), "recheck_tests", func(ctx context.Context, job workshop.Job) (any, error) {
		return nil, shop.Recheck(ctx, job)
	})
	if err != nil {
		return renderTests(r, err, nil)
	}
	return redirectToDraft(r, "tests")
}
