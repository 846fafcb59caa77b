package manage

import (
	"io/fs"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/web/statement"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

const testPreviewBytes = 200

type VersionPage struct {
	Version   *store.Version
	Problem   *problems.Problem
	Record    *store.Problem
	Statement statement.Page
	Tests     kit.Paged[statement.TestPreview]
	// Differences are those of the version's package.
	Differences []string
	// Keeping are the contests that do not use this version, though it is the published one.
	Keeping []store.Contest
}

// Path is the page's address.
func (p VersionPage) Path() string { return kit.VersionPath(p.Version) }

// Current reports whether submissions are judged on this version.
func (p VersionPage) Current() bool { return p.Record.VersionID == p.Version.ID }

// Files links to a program's file, or to each file in its folder.
func (p VersionPage) Files(program problems.Program) (links []kit.Link, err error) {
	err = fs.WalkDir(p.Problem.Files, program.Path, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			links = append(links, kit.Link{Name: name, Target: p.Path() + "/files/" + kit.EscapePath(name)})
		}
		return err
	})
	return links, err
}

// Comparisons returns each set of flags that some test's output is judged with.
func (p VersionPage) Comparisons() (sets []string) {
	for _, test := range p.Problem.Tests {
		if len(test.CheckerArgs) > 0 {
			sets = append(sets, strings.Join(test.CheckerArgs, " "))
		}
	}
	slices.Sort(sets)
	return slices.Compact(sets)
}

// FindVersion starts the page of the version that the path names.
func FindVersion(r *kit.Request) (page VersionPage, err error) {
	if page.Version, err = r.Store.VersionByNumber(r.Ctx, r.Gin.Param("problem"), r.Number("number")); err != nil {
		return page, err
	}
	page.Problem, err = r.Catalog.Load(r.Ctx, page.Version.ID)
	return page, err
}

func ShowVersion(r *kit.Request, page VersionPage) (err error) {
	if page.Record, err = r.Store.Problem(r.Ctx, page.Version.ProblemID); err != nil {
		return err
	}
	if page.Current() {
		if page.Keeping, err = r.Viewer.ContestsKeeping(r.Ctx, page.Record.ID); err != nil {
			return err
		}
	}
	page.Tests, err = kit.LoadPage(r, func(part store.Page) (previews []statement.TestPreview, err error) {
		for i := part.Offset; i < min(part.Offset+part.Limit, len(page.Problem.Tests)); i++ {
			shown, err := statement.PreviewTest(page.Problem, page.Problem.Tests[i], testPreviewBytes)
			if err != nil {
				return nil, err
			}
			previews = append(previews, shown)
		}
		return previews, nil
	})
	if err != nil {
		return err
	}
	if page.Statement, err = statement.Of(r, page.Problem, page.Path()+"/statement"); err != nil {
		return err
	}
	if export, err := pack.NewExport(page.Problem); err == nil { // Otherwise the download says what is wrong.
		page.Differences = export.Differences
	}
	return r.Render(http.StatusOK, "admin_version", page)
}

func DownloadVersionFile(r *kit.Request, page VersionPage) error {
	return r.SendFile(page.Problem, r.FilePath(), kit.OpaqueType, "attachment")
}

func PublishVersion(r *kit.Request, page VersionPage) error {
	if err := r.Store.Release(r.Ctx, page.Version, store.Published); err != nil {
		return err
	}
	return r.Redirect(page.Path())
}

func SendVersionStatementFile(r *kit.Request, page VersionPage) error {
	return statement.SendFile(r, page.Problem)
}

type comparePage struct {
	*workshop.Comparison
	Problem  *store.Problem
	Old, New *store.Version
	Page     kit.Paged[workshop.Difference]
}

// Versions returns both, or the one if they are the same.
func (p comparePage) Versions() []*store.Version {
	return slices.CompactFunc([]*store.Version{p.Old, p.New}, func(a, b *store.Version) bool { return a.ID == b.ID })
}

// LinesOnlyIn returns the lines of a text that the other lacks.
func (comparePage) LinesOnlyIn(text, other string) (lines []string) {
	spare := map[string]int{}
	for line := range strings.SplitSeq(other, "\n") {
		spare[line]++
	}
	for line := range strings.SplitSeq(text, "\n") {
		if spare[line]--; spare[line] < 0 && line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func CompareVersions(r *kit.Request) (err error) {
	var page comparePage
	if page.Problem, err = r.Store.Problem(r.Ctx, r.Gin.Param("problem")); err != nil {
		return err
	}
	if page.Old, err = versionInQuery(r, "old"); err != nil {
		return err
	}
	if page.New, err = versionInQuery(r, "new"); err != nil {
		return err
	}
	if page.Comparison, err = r.Workshop.Compare(r.Ctx, page.Old, page.New); err != nil {
		return err
	}
	page.Page = kit.PageOf(r, page.Tests)
	return r.Render(http.StatusOK, "admin_compare", page)
}

func versionInQuery(r *kit.Request, name string) (*store.Version, error) {
	number, _ := strconv.ParseInt(r.Gin.Query(name), 10, 64) // No version has the number 0.
	return r.Store.VersionByNumber(r.Ctx, r.Gin.Param("problem"), number)
}
