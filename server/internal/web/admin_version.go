package web

import (
	"io/fs"
	"net/http"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const testPreviewBytes = 200

type versionPage struct {
	Version   *store.Version
	Problem   *problems.Problem
	Record    *store.Problem
	Statement statement
	Tests     paged[testPreview]
}

// Path is the page's address.
func (p versionPage) Path() string { return versionPath(p.Version) }

// Current reports whether submissions are judged on this version.
func (p versionPage) Current() bool { return p.Record.VersionID == p.Version.ID }

// Files links to a program's file, or to each file in its folder.
func (p versionPage) Files(program problems.Program) (links []link, err error) {
	err = fs.WalkDir(p.Problem.Files, program.Path, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			links = append(links, link{name, p.Path() + "/files/" + escapePath(name)})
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
func (r *request) version() (*store.Version, *problems.Problem, error) {
	number, err := r.number("number")
	if err != nil {
		return nil, nil, err
	}
	version, err := r.Store.VersionByNumber(r.ctx, r.gin.Param("problem"), number)
	if err != nil {
		return nil, nil, err
	}
	problem, err := r.Catalog.Load(r.ctx, version.ID)
	return version, problem, err
}

func showVersion(r *request) error {
	version, problem, err := r.version()
	if err != nil {
		return err
	}
	record, err := r.Store.Problem(r.ctx, version.ProblemID)
	if err != nil {
		return err
	}
	tests, err := loadPage(r, func(page store.Page) (previews []testPreview, err error) {
		for i := page.Offset; i < min(page.Offset+page.Limit, len(problem.Tests)); i++ {
			shown, err := previewTest(problem, problem.Tests[i], testPreviewBytes)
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
	preview, err := r.statementOf(problem, versionPath(version)+"/statement")
	if err != nil {
		return err
	}
	return r.render(http.StatusOK, "admin_version", versionPage{version, problem, record, preview, tests})
}

func downloadVersionFile(r *request) error {
	_, problem, err := r.version()
	if err != nil {
		return err
	}
	return r.sendFile(problem, r.filePath(), opaqueType, "attachment")
}

func publishVersion(r *request) error {
	version, _, err := r.version()
	if err != nil {
		return err
	}
	if err := r.Store.Release(r.ctx, version, store.Published); err != nil {
		return err
	}
	return r.redirect(versionPath(version))
}

func sendVersionStatementFile(r *request) error {
	_, problem, err := r.version()
	if err != nil {
		return err
	}
	return r.sendStatementFile(problem)
}
