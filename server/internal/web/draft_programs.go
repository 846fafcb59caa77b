package web

import (
	"cmp"
	"context"
	"errors"
	"html/template"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/markup"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

const maxTestlibKiB = 1024

var programRoles = []workshop.Role{
	workshop.RoleReference, workshop.RoleValidator, workshop.RoleGenerator, workshop.RoleSolution, workshop.RoleChecker,
}

// expectationNames tells a page which expectations have a message. An imported solution's may be any label.
type expectationNames struct{}

func (expectationNames) Known(expected problems.Expectation) bool {
	return slices.Contains(workshop.Expectations, expected)
}

type programsPage struct {
	*draftFrame
	expectationNames
	Roles  []workshop.Role
	ByRole map[workshop.Role][]workshop.OwnProgram
	// Pending is set if compiling again could tell something new.
	Pending bool
	// Guessed is what the file that was just saved was read as.
	Guessed text.Encoding
}

func showPrograms(r *request) error { return r.renderPrograms(nil) }

func (r *request) renderPrograms(refused error) (err error) {
	page := programsPage{Roles: programRoles, ByRole: map[workshop.Role][]workshop.OwnProgram{}}
	if page.draftFrame, err = r.draftFrame("programs"); err != nil {
		return err
	}
	page.Guessed, _ = text.ParseEncoding(r.gin.Query("guessed")) // Any other text is not shown.
	for _, program := range page.Draft.Programs() {
		page.ByRole[program.Role] = append(page.ByRole[program.Role], program)
		page.Pending = page.Pending || !program.Partial && (!program.Tried || program.Fault != "")
	}
	return r.render(r.statusFor(page.draftFrame, refused), "draft_programs", page)
}

type programPage struct {
	*draftFrame
	expectationNames
	Form url.Values
	// Program has no Path if it is yet to be added.
	Program      workshop.OwnProgram
	Highlighted  template.HTML
	Toolchains   []judge.Toolchain
	Expectations []problems.Expectation
}

func (programPage) MaxKiB() int { return judge.MaxSourceSize >> 10 }

func showProgram(r *request) error {
	return r.renderProgram(url.Values{"role": {r.gin.Query("role")}, "replaces": {r.gin.Query("path")}}, nil)
}

// renderProgram fills the form from the program that it replaces, unless it was refused.
func (r *request) renderProgram(values url.Values, refused error) (err error) {
	page := programPage{Form: values, Toolchains: r.toolchains(), Expectations: workshop.Expectations}
	if page.draftFrame, err = r.draftFrame("programs"); err != nil {
		return err
	}
	if page.Program = page.Draft.Program(values.Get("replaces")); page.Program.Path == "" {
		page.Program.Role = workshop.Role(values.Get("role"))
	}
	if !slices.Contains(programRoles, page.Program.Role) {
		return cmp.Or(refused, workshop.ErrNoProgram)
	}
	page.Seen = r.revisionOf(page.Draft.Files[page.Program.Path], refused)
	if refused == nil && page.Program.Path != "" {
		if err := r.fillProgram(&page); err != nil {
			return err
		}
	}
	return r.render(r.statusFor(page.draftFrame, refused), "draft_program", page)
}

func (r *request) fillProgram(page *programPage) (err error) {
	program, values := page.Program, page.Form
	byName, _ := judge.LanguageOfFile(r.Languages, program.Path)
	values.Set("language", cmp.Or(program.Language, byName.ID))
	values.Set("expected", string(program.Expected))
	values.Set("convention", map[bool]string{true: "testlib", false: "package"}[program.Testlib])
	if program.Role == workshop.RoleChecker {
		fillCheckerChoice(values, page.Draft.Problem.Checker, program.Program)
	}
	if page.Draft.Problem.IsInteractive() {
		values.Set("interactive", "true")
	}
	if program.Function {
		values.Set("style", "function")
	}
	// A folder, a binary file or a very long one is only offered as a download.
	if file, single := page.Draft.Files[program.Path]; !single || file.Size > judge.MaxSourceSize {
		return nil
	}
	source, err := fs.ReadFile(page.Draft.Problem.Files, program.Path)
	if code, _, unreadable := (judge.Submission{Source: source, Encoding: page.Draft.Problem.Encoding}).Code(); err == nil && unreadable == nil {
		values.Set("source", code)
		page.Highlighted, err = markup.Source(code, r.languageFamily(values.Get("language")))
	}
	return err
}

func downloadProgramFile(r *request) error {
	draft, err := r.Workshop.Draft(r.ctx, r.gin.Param("problem"))
	if err != nil {
		return err
	}
	return r.sendFile(draft.Problem, r.gin.Query("path"), opaqueType, "attachment")
}

func saveProgram(r *request) error {
	posted, err := r.readForm(sourceFormBytes)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		err = judge.ErrSourceTooLarge
	}
	if err == nil {
		err = r.Workshop.SaveProgram(r.ctx, r.gin.Param("problem"), r.postedProgram(posted))
	}
	if err != nil {
		return r.renderProgram(posted.Values, err)
	}
	return r.startCompiling(posted)
}

func (r *request) postedProgram(posted form) workshop.NewProgram {
	program := workshop.NewProgram{
		NewSolution: workshop.NewSolution{
			FileName: posted.Get("name"), Language: posted.Get("language"), Source: []byte(posted.Get("source")),
			Function: isFunctionStyle(posted), Expected: problems.Expectation(posted.Get("expected")),
		},
		Role: workshop.Role(posted.Get("role")), Replaces: posted.Get("replaces"), Interactive: posted.Get("interactive") == "true",
		Seen: r.gin.Query("seen"),
	}
	program.Testlib = cmp.Or(posted.Get("convention"), convention.Testlib) == convention.Testlib
	program.Checker = checkerChoice(posted.Values, convention.Package)
	if file, chosen := posted.files["file"]; chosen {
		byName, _ := judge.LanguageOfFile(r.Languages, file.name)
		program.FileName, program.Source = cmp.Or(program.FileName, file.name), file.content
		// In a replacement, the form's language is only that of the program before.
		if program.Language == "" || program.Replaces != "" && byName.ID != "" && !r.languageOwns(program.Language, file.name) {
			program.Language = byName.ID
		}
	}
	return program
}

func (r *request) languageOwns(id, fileName string) bool {
	for _, language := range r.Languages {
		if _, owns := judge.LanguageOfFile([]judge.Language{language}, fileName); owns && language.ID == id {
			return true
		}
	}
	return false
}

func (r *request) changePrograms(change func(form) error) error {
	posted, err := r.readForm(2 * maxTestlibKiB << 10)
	if err == nil {
		err = change(posted)
	}
	if err != nil {
		return r.renderPrograms(err)
	}
	return r.startCompiling(posted)
}

func compilePrograms(r *request) error { return r.changePrograms(func(form) error { return nil }) }

func deleteProgram(r *request) error {
	return r.changePrograms(func(posted form) error {
		return r.Workshop.Change(r.ctx, r.gin.Param("problem"), nil, func(draft *workshop.Draft) error {
			if posted.Get("path") != workshop.TestlibHeader {
				return draft.DeleteProgram(posted.Get("path"))
			}
			draft.DeleteTestlib()
			return nil
		})
	})
}

func saveTestlib(r *request) error {
	return r.changePrograms(func(posted form) error {
		file := posted.files["file"]
		code, _, err := r.Catalog.Encoding().Decode(file.content)
		if err != nil || strings.TrimSpace(code) == "" || len(code) > maxTestlibKiB<<10 || !strings.Contains(path.Base(file.name), ".h") {
			return refusal.New(http.StatusBadRequest, "programs.error.testlib", "KiB", maxTestlibKiB)
		}
		return r.Workshop.SaveTestlib(r.ctx, r.gin.Param("problem"), code)
	})
}

// startCompiling leaves the compiling for later while other work is running.
func (r *request) startCompiling(posted form) error {
	err := r.Workshop.Start(r.ctx, r.gin.Param("problem"), "compile", func(ctx context.Context, job workshop.Job) (any, error) {
		if err := r.Workshop.Compile(ctx, job); err != nil {
			return nil, err
		}
		return nil, r.Workshop.ProbeChecker(ctx, job)
	})
	if err != nil && !errors.Is(err, store.ErrTaskRunning) {
		return err
	}
	if _, guessed, _ := r.codeOf(posted.files["file"].content); guessed != "" {
		return r.redirectToDraft("programs?guessed=" + string(guessed))
	}
	return r.redirectToDraft("programs")
}
