package manage

import (
	"io/fs"
	"net/http"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/web/statement"
)

const testPreviewBytes = 200

type versionPage struct {
	Version   *store.Version
	Problem   *problems.Problem
	Record    *store.Problem
	Statement statement.Page
	Tests     kit.Paged[statement.TestPreview]
}

// Path is the page's address.
func (p versionPage) Path() string { return kit.VersionPath(p.Version) }

// Current reports whether submissions are judged on this version.
func (p versionPage) Current() bool { return p.Record.VersionID == p.Version.ID }

// Files links to a program's file, or to each file in its folder.
func (p versionPage) Files(program problems.Program) (links []kit.Link, err error) {
	err = fs.WalkDir(p.Problem.Files, program.Path, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			links = append(links, kit.Link{Name: name, Target: p.Path() + "/files/" + kit.EscapePath(name)})
		}
		return err
	})
	return links, err
}

// Comparisons returns each set of flags that some test's output is judged with.
func (p versionPage) Comparisons() (sets []string) {
	for _, test := range p.Problem.Tests {
		if len(test.CheckerArgs) > 0 {
			sets = append(sets, strings.Join(test.CheckerArgs, " "))
		}
	}
	slices.Sort(sets)
	return slices.Compact(sets)
}

// version loads the version that the path names.
func version(r *kit.Request) (*store.Version, *problems.Problem, error) {
	number, err := r.Number("number")
	if err != nil {
		return nil, nil, err
	}
	version, err := r.Store.VersionByNumber(r.Ctx, r.Gin.Param("problem"), number)
	if err != nil {
		return nil, nil, err
	}
	problem, err := r.Catalog.Load(r.Ctx, version.ID)
	return version, problem, err
}

func ShowVersion(r *kit.Request) error {
	version, problem, err := version(r)
	if err != nil {
		return err
	}
	record, err := r.Store.Problem(r.Ctx, version.ProblemID)
	if err != nil {
		return err
	}
	tests, err := kit.LoadPage(r, func(page store.Page) (previews []statement.TestPreview, err error) {
		for i := page.Offset; i < min(page.Offset+page.Limit, len(problem.Tests)); i++ {
			shown, err := statement.PreviewTest(problem, problem.Tests[i], testPreviewBytes)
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
	preview, err := statement.Of(r, problem, kit.VersionPath(version)+"/statement")
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, "admin_version", versionPage{version, problem, record, preview, tests})
}

func DownloadVersionFile(r *kit.Request) error {
	_, problem, err := version(r)
	if err != nil {
		return err
	}
	return r.SendFile(problem, r.FilePath(), kit.OpaqueType, "attachment")
}

func PublishVersion(r *kit.Request) error {
	version, _, err := version(r)
	if err != nil {
		return err
	}
	if err := r.Store.Release(r.Ctx, version, store.Published); err != nil {
		return err
	}
	return r.Redirect(kit.VersionPath(version))
}

func SendVersionStatementFile(r *kit.Request) error {
	_, problem, err := version(r)
	if err != nil {
		return err
	}
	return statement.SendFile(r, problem)
}
