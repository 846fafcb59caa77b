package workshop

import (
	"context"
	"io/fs"
	"path"
	"regexp"
	"slices"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/catalog"
)

// TestlibHeader is the path of a draft's own copy of testlib.
const TestlibHeader = catalog.TestlibHeader

var includesTestlib = regexp.MustCompile(`(?m)^\s*#\s*include\s*["<]testlib\.h[">]`)

// CopySiteTestlib gives a draft the site's testlib.h, if it has none and one of its programs needs one.
func (w *Workshop) CopySiteTestlib(ctx context.Context, problemID string) error {
	code, err := w.Catalog.Testlib(ctx)
	if err != nil || code == "" {
		return err
	}
	d, err := w.Draft(ctx, problemID)
	if err != nil || d.HasTestlib() || !slices.ContainsFunc(d.Programs(), func(p OwnProgram) bool { return d.includesTestlib(p.Program) }) {
		return err
	}
	return w.SaveTestlib(ctx, problemID, code)
}

func (d *Draft) includesTestlib(program problems.Program) bool {
	source, _ := fs.ReadFile(d.Problem.Files, program.Path) // A folder has none.
	return includesTestlib.Match(source)
}

// testlibHeaders holds the organizer's copy of testlib.h, or else an imported one, if there is any.
func (d *Draft) testlibHeaders() []string {
	if _, own := d.Files[TestlibHeader]; own {
		return []string{TestlibHeader}
	}
	for _, file := range d.FileList() {
		if path.Base(file.Path) == TestlibHeader {
			return []string{file.Path}
		}
	}
	return nil
}

// HasTestlib reports whether programs can include testlib.h.
func (d *Draft) HasTestlib() bool { return d.testlibHeaders() != nil }

// SaveTestlib gives a copy of testlib.h to each program that includes it.
func (w *Workshop) SaveTestlib(ctx context.Context, problemID, code string) error {
	return w.changeWithFile(ctx, problemID, []byte(code), func(d *Draft, content blobs.File) error {
		d.Put(TestlibHeader, content)
		d.resetTestlib(d.includesTestlib)
		return nil
	})
}

func (d *Draft) resetTestlib(includes func(problems.Program) bool) {
	_, own := d.Files[TestlibHeader]
	reset := func(_ Role, program *problems.Program) {
		before := len(program.Headers)
		program.Headers = slices.DeleteFunc(program.Headers, func(header string) bool { return path.Base(header) == TestlibHeader })
		if own && (len(program.Headers) < before || includes(*program)) {
			program.Headers = append(program.Headers, TestlibHeader)
		}
	}
	d.eachTool(reset)
	for i := range d.Problem.Solutions {
		reset(RoleSolution, &d.Problem.Solutions[i].Program)
	}
}
