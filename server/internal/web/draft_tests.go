package web

import (
	"context"
	"net/http"
	"net/url"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/refusal"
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
	Tests       paged[listedTest]
	Report      *testsReport
	Form        testForm
}

// listedTest is a test with its place in the whole list, counted from 1.
type listedTest struct {
	testPreview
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
func (testLimits) MaxUploadGiB() int { return maxUploadGiB }
func (testLimits) MaxTypedKiB() int  { return typedTestBytes >> 10 }

func listTest(draft *workshop.Draft, flags []workshop.TestFlags, index, previewBytes int) (listed listedTest, err error) {
	test := draft.Problem.Tests[index]
	listed = listedTest{
		TestFlags: flags[index], Position: index + 1,
		InputSize: fileSize(draft.Files[test.Input].Size), AnswerSize: fileSize(draft.Files[test.Answer].Size),
	}
	listed.testPreview, err = previewTest(draft.Problem, test, previewBytes)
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

func showTests(r *request) error { return r.renderTests(nil, nil) }

// renderTests shows the tab, with why a form was refused and what was typed in it, if anything.
func (r *request) renderTests(refused error, typed *testForm) error {
	frame, err := r.frameOf("tests", r.Workshop.View)
	if err != nil {
		return err
	}
	page := testsPage{draftFrame: frame, FlaggedOnly: r.gin.Query("flagged") != "", Report: reportOf(frame, addTask)}
	flags := frame.Draft.TestFlags()
	listed := listedIndexes(flags, page.FlaggedOnly)
	page.Findings, page.Listed = workshop.Tally(flags), len(listed)
	shown := pageOf(r, listed)
	page.Tests = paged[listedTest]{Number: shown.Number, Previous: shown.Previous, Next: shown.Next}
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
	return r.render(r.statusFor(frame, refused), "draft_tests", page)
}

func changeTests(r *request) error {
	posted, err := r.readForm(16 * smallFormBytes)
	var listed int
	flaggedOnly := r.gin.Query("flagged") != ""
	if err == nil {
		err = r.Workshop.Change(r.ctx, r.gin.Param("problem"), nil, func(draft *workshop.Draft) error {
			err := applyToTests(draft, selectedTests(draft, posted, flaggedOnly), posted)
			listed = len(listedIndexes(draft.TestFlags(), flaggedOnly))
			return err
		})
	}
	if err != nil {
		return r.renderTests(err, nil)
	}
	back := url.Values{}
	if flaggedOnly && listed > 0 {
		back.Set("flagged", "1")
	}
	number, _ := strconv.Atoi(r.gin.Query("page"))
	if number = min(number, (listed+pageSize-1)/pageSize); number > 1 {
		back.Set("page", strconv.Itoa(number))
	}
	return r.redirectToDraft((&url.URL{Path: "tests", RawQuery: back.Encode()}).String())
}

func selectedTests(draft *workshop.Draft, posted form, flaggedOnly bool) (inputs []string) {
	if !posted.Has("all") {
		return posted.Values["test"]
	}
	for _, index := range listedIndexes(draft.TestFlags(), flaggedOnly) {
		inputs = append(inputs, draft.Problem.Tests[index].Input)
	}
	return inputs
}

func applyToTests(draft *workshop.Draft, inputs []string, posted form) error {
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

func recheckTests(r *request) error {
	shop := r.Workshop
	err := shop.Start(r.ctx, r.gin.Param("problem"), "recheck_tests", func(ctx context.Context, job workshop.Job) (any, error) {
		return nil, shop.Recheck(ctx, job)
	})
	if err != nil {
		return r.renderTests(err, nil)
	}
	return r.redirectToDraft("tests")
}
