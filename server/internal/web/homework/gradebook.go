package homework

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// commentFormBytes has room for two comments, the one shown and the new one, in any script.
const commentFormBytes = 64 << 10

// Selection is the part of the gradebook that a request asks for.
type Selection struct {
	// Assignment is a homework or an exam. It is nil for all that the groups have, and Group for all of the viewer's groups.
	Assignment *store.Contest
	Group      *store.Group
	// NotDone keeps to the students who have a problem left to solve.
	NotDone bool
}

// Select reads the query, and the assignment if the path names one.
func Select(r *kit.Request) (selection Selection, err error) {
	selection.NotDone = r.Gin.Query("not_done") == "true"
	if chosen := r.Gin.Query("group"); chosen != "" {
		id, _ := strconv.ParseInt(chosen, 10, 64) // No group has the id 0.
		selection.Group, err = r.Viewer.Group(r.Ctx, id)
	}
	if err == nil && r.Gin.Param("contest") != "" {
		if selection.Assignment, err = r.PathContest(); err == nil && !selection.Assignment.HasMarks() {
			err = store.ErrNotFound
		}
	}
	return selection, err
}

// Link returns the address of the selection's page, with a suffix for an export.
func (s Selection) Link(suffix string) string {
	link, query := url.URL{Path: "/admin/gradebook" + suffix}, url.Values{}
	if s.Assignment != nil {
		link.Path = marksPath(s.Assignment) + suffix
	}
	if s.Group != nil {
		query.Set("group", fmt.Sprint(s.Group.ID))
	}
	if s.NotDone {
		query.Set("not_done", "true")
	}
	link.RawQuery = query.Encode()
	return link.String()
}

func marksPath(contest *store.Contest) string { return "/admin/contests/" + contest.ID + "/marks" }

func (s Selection) load(r *kit.Request) (book *visibility.Gradebook, err error) {
	var groups []store.Group
	if s.Group != nil {
		groups = append(groups, *s.Group)
	} else if s.Assignment == nil {
		if groups, err = r.Viewer.Groups(r.Ctx); err != nil {
			return nil, err
		}
	}
	if s.Assignment == nil {
		book, err = r.Viewer.Gradebook(r.Ctx, groups)
	} else {
		book, err = r.Viewer.GradebookOf(r.Ctx, s.Assignment, groups)
	}
	if err == nil && s.NotDone {
		book.Rows = slices.DeleteFunc(book.Rows, func(row visibility.GradebookRow) bool { return row.NotDone == 0 })
	}
	return book, err
}

type gradebookPage struct {
	// The frame is set on the page of one assignment.
	kit.ContestFrame
	Selection
	*visibility.Gradebook
	Groups []store.Group
	// Withheld has the labels of the problems that some student cannot open.
	Withheld []string
	Error    string
}

// ShowGradebook shows one group: the first, unless the query names another.
func ShowGradebook(r *kit.Request, selection Selection) (err error) {
	page := gradebookPage{Selection: selection}
	if page.Groups, err = r.Viewer.Groups(r.Ctx); err != nil {
		return err
	}
	if page.Group == nil && len(page.Groups) > 0 {
		page.Group = &page.Groups[0]
	}
	if page.Gradebook, err = page.load(r); err != nil {
		return err
	}
	return r.Render(http.StatusOK, "admin_gradebook", page)
}

// ShowMarks shows one assignment, as students by problems.
func ShowMarks(r *kit.Request, selection Selection) error { return renderMarks(r, selection, nil) }

func renderMarks(r *kit.Request, selection Selection, failure error) (err error) {
	page := gradebookPage{Selection: selection}
	if page.Gradebook, err = page.load(r); err != nil {
		return err
	}
	if page.ContestFrame, err = r.OpenContest("marks"); err != nil {
		return err
	}
	if page.Groups, err = assignedGroups(r, page.Contest); err != nil {
		return err
	}
	if page.Withheld, err = r.Viewer.WithheldFromEntrants(r.Ctx, page.Contest); err != nil {
		return err
	}
	var status int
	status, page.Error = r.Explain(failure)
	return r.Render(status, "admin_marks", page)
}

// Extend moves one student's deadline and late window.
func Extend(r *kit.Request, selection Selection, posted kit.Form) error {
	id, _ := strconv.ParseInt(posted.Get("entrant"), 10, 64) // No entrant has the id 0.
	hours := readHours(posted, "extra_")
	if !selection.Assignment.Homework {
		return store.ErrNotFound
	} else if hours < 0 || hours > maxHours {
		return renderMarks(r, selection, refusal.New(http.StatusBadRequest, "homework.error.extension", "Most", maxHours/24))
	}
	entrant, err := r.Contests.GiveExtraTime(r.Ctx, selection.Assignment, id, hours*60)
	if err != nil {
		return renderMarks(r, selection, err)
	}
	r.Audit("homework.extend", "hours", hours, "entrant", entrant.Name)
	return r.Redirect(selection.Link(""))
}

// Comment saves the comment on one of an assignment's submissions.
func Comment(r *kit.Request, selection Selection) error {
	submission, err := r.PathSubmission()
	if err != nil {
		return err
	} else if submission.ContestID != selection.Assignment.ID {
		return store.ErrNotFound
	}
	posted, err := r.ReadForm(commentFormBytes)
	if err != nil {
		return err
	}
	seen := submission.Comment
	if posted.Has("seen") {
		seen = posted.Get("seen")
	}
	if err := r.Contests.Comment(r.Ctx, submission.ID, seen, posted.Get("comment")); err != nil {
		return kit.UnsentSource{Cause: err, Code: posted.Get("comment")}
	}
	r.Audit("homework.comment", "submission", submission.ID)
	return r.Redirect(fmt.Sprintf("/submissions/%d#comment", submission.ID))
}
