package manage

import (
	"context"
	"errors"
	"fmt"
	"html/template"
	"math"
	"net/http"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/markup"
	"github.com/umpire-judge/umpire/server/internal/similarity"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/work"
)

// namedInList is how many of a cluster's members its row in the list names.
const namedInList = 6

// Comparison is the submissions of a contest or of a problem, and the last comparison of them.
type Comparison struct {
	// ContestFrame has no Contest on a problem's page.
	kit.ContestFrame
	Path     string
	Problems []store.ContestProblem
	Task     *work.Task
	Report   similarity.Report
	scope    similarity.Scope
}

// FindComparison reads a path that names a contest or a problem.
func FindComparison(r *kit.Request) (c *Comparison, err error) {
	c = &Comparison{scope: similarity.Scope{ContestID: r.Gin.Param("contest"), ProblemID: r.Gin.Param("problem")}}
	if c.scope.ContestID == "" {
		problem, err := r.Store.Problem(r.Ctx, c.scope.ProblemID)
		if err != nil {
			return nil, err
		}
		c.Path, c.Problems = "/admin/problems/"+problem.ID+"/similarity", []store.ContestProblem{{Problem: *problem}}
		if !r.Viewer.Can(access.ReadSubmissions, access.Site()) {
			c.scope = c.scope.ReadBy(r.Viewer.User.ID, r.Viewer.Person().StaffedContests())
		}
	} else {
		if c.ContestFrame, err = r.OpenContest("similarity"); err != nil {
			return nil, err
		}
		if c.Contest.IsPractice() { // Its problems are compared one at a time, from their own pages.
			return nil, store.ErrNotFound
		}
		c.Path = "/admin/contests/" + c.Contest.ID + "/similarity"
		if c.Problems, err = r.Store.ContestProblems(r.Ctx, c.Contest, r.Viewer.Now); err != nil {
			return nil, err
		}
	}
	if c.Task, err = r.Work.LastTask(r.Ctx, "", c.scope.TaskKind()); c.IsDone() {
		err = c.Task.Decode(&c.Report)
	}
	return c, err
}

func (c *Comparison) IsDone() bool { return c.Task != nil && c.Task.State == store.TaskDone }

// IsLimited reports whether the viewer compares only some of a problem's contests.
func (c *Comparison) IsLimited() bool { return c.scope.ReaderID != 0 }

func StartComparison(r *kit.Request, c *Comparison) error {
	var problemIDs []string
	for _, problem := range c.Problems {
		problemIDs = append(problemIDs, problem.ID)
	}
	comparer := similarity.Comparer{Store: r.Store, Languages: r.Languages, Encoding: r.Catalog.Encoding()}
	err := r.Work.StartTask(r.Ctx, "", c.scope.TaskKind(), func(ctx context.Context, progress func(done, total int)) (any, error) {
		return comparer.Compare(ctx, c.scope, problemIDs, progress)
	}, func() {})
	if err != nil && !errors.Is(err, store.ErrTaskRunning) {
		return err
	}
	r.Audit("form.similarity")
	return r.Redirect(c.Path)
}

func StreamComparison(r *kit.Request, c *Comparison) error {
	return r.StreamTask("", c.scope.TaskKind())
}

type similarityPage struct {
	*Comparison
	// Filter is the id of the one problem that is listed, if any.
	Filter string
	Groups kit.Paged[similarity.Group]
	Rows   []shownGroup
}

type shownGroup struct {
	similarity.Group
	Shown []shownMember
}

func (g shownGroup) Percent() int { return int(math.Round(100 * g.Score)) }

type shownMember struct {
	*store.SubmissionSummary
	Name    string
	IsFirst bool
	matches []int
	Lines   []shownLine
}

type shownLine struct {
	HTML    template.HTML
	Matches bool
}

// showGroup reads some of a group's submissions as the viewer.
func showGroup(r *kit.Request, group similarity.Group, members []similarity.Member) (shownGroup, error) {
	shown := shownGroup{Group: group}
	for _, member := range members {
		submission, err := r.Viewer.Submission(r.Ctx, member.SubmissionID)
		if errors.Is(err, store.ErrNotFound) { // Its account has been erased since, or the viewer has lost a duty.
			continue
		} else if err != nil {
			return shown, err
		}
		author, err := r.Store.UserByID(r.Ctx, submission.UserID)
		if err != nil {
			return shown, err
		}
		shown.Shown = append(shown.Shown, shownMember{SubmissionSummary: submission, Name: author.Name, matches: member.Lines})
	}
	// Nobody knows when a collected file was written.
	if all := shown.Shown; len(all) > 1 && all[0].ID == group.Members[0].SubmissionID {
		all[0].IsFirst = !slices.ContainsFunc(all, func(m shownMember) bool { return m.IsCollected() }) &&
			!slices.ContainsFunc(all[1:], func(m shownMember) bool { return !m.CreatedAt.After(all[0].CreatedAt) })
	}
	return shown, nil
}

func ShowSimilarity(r *kit.Request, c *Comparison) error {
	page := similarityPage{Comparison: c, Filter: r.Gin.Query("problem")}
	page.Groups = kit.PageOf(r, slices.DeleteFunc(c.Report.Groups, func(g similarity.Group) bool { return page.Filter != "" && g.ProblemID != page.Filter }))
	for _, group := range page.Groups.Items {
		row, err := showGroup(r, group, group.Members[:min(len(group.Members), namedInList)])
		if err != nil {
			return err
		}
		if len(row.Shown) > 1 {
			page.Rows = append(page.Rows, row)
		}
	}
	return r.Render(http.StatusOK, "admin_similarity", page)
}

type similarGroupPage struct {
	*Comparison
	Group   shownGroup
	Members kit.Paged[similarity.Member]
}

// ShowSimilarGroup puts the sources of a pair or a cluster side by side.
func ShowSimilarGroup(r *kit.Request, c *Comparison) (err error) {
	found := slices.IndexFunc(c.Report.Groups, func(g similarity.Group) bool { return g.Key() == r.Gin.Query("group") })
	if found < 0 {
		return r.Redirect(c.Path) // A later comparison has other groups.
	}
	group := c.Report.Groups[found]
	page := similarGroupPage{Comparison: c, Members: kit.PageOf(r, group.Members)}
	if page.Group, err = showGroup(r, group, page.Members.Items); err != nil {
		return err
	}
	for i := range page.Group.Shown {
		if err := page.Group.Shown[i].markLines(r); err != nil {
			return err
		}
	}
	return r.Render(http.StatusOK, "admin_similar_group", page)
}

func (m *shownMember) markLines(r *kit.Request) error {
	source, err := r.Store.Source(r.Ctx, m.ID)
	if err != nil {
		return err
	}
	code, _, err := r.CodeOf(source)
	if err != nil {
		return err
	}
	lines, err := markup.SourceLines(r.Ctx, code, r.LanguageFamily(m.Language))
	// Each source on the page needs ids of its own for its lines.
	ownIDs := strings.NewReplacer(`id="L`, fmt.Sprintf(`id="s%dL`, m.ID), `href="#L`, fmt.Sprintf(`href="#s%dL`, m.ID))
	for i, line := range lines {
		_, matches := slices.BinarySearch(m.matches, i+1)
		m.Lines = append(m.Lines, shownLine{template.HTML(ownIDs.Replace(string(line))), matches}) //nolint:gosec // The code is escaped.
	}
	return err
}
