package draft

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
	"github.com/umpire-judge/umpire/internal/ctd"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/markup"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

var programRoles = []workshop.Role{
	workshop.RoleReference, workshop.RoleValidator, workshop.RoleGenerator, workshop.RoleSolution, workshop.RoleChecker,
}

type programsPage struct {
	*draftFrame
	Roles  []workshop.Role
	ByRole map[workshop.Role][]workshop.OwnProgram
	// Pending is set if compiling again could tell something new.
	Pending bool
	// Guessed is what the file that was just saved was read as.
	Guessed text.Encoding
}

func ShowPrograms(r *kit.Request) error { return programsView.show(r, nil, nil) }

func loadPrograms(r *kit.Request, frame *draftFrame) (any, error) {
	page := programsPage{draftFrame: frame, Roles: programRoles, ByRole: map[workshop.Role][]workshop.OwnProgram{}}
	page.Guessed, _ = text.ParseEncoding(r.Gin.Query("guessed")) // Any other text is not shown.
	for _, program := range page.Draft.Programs() {
		page.ByRole[program.Role] = append(page.ByRole[program.Role], program)
		page.Pending = page.Pending || !program.Partial && (!program.Tried || program.Fault != "")
	}
	return page, nil
}

type programPage struct {
	*draftFrame
	Form url.Values
	// Program has no Path if it is yet to be added.
	Program      workshop.OwnProgram
	Highlighted  template.HTML
	Toolchains   []judge.Toolchain
	Expectations []problems.Expectation
}

func (programPage) MaxKiB() int { return judge.MaxSourceSize >> 10 }

func ShowProgram(r *kit.Request) error {
	return programView.show(r, url.Values{"role": {r.Gin.Query("role")}, "replaces": {r.Gin.Query("path")}}, nil)
}

// loadProgram fills the form from the program that it replaces, unless it was refused.
func loadProgram(r *kit.Request, frame *draftFrame) (any, error) {
	page := &programPage{draftFrame: frame, Form: frame.typed, Toolchains: r.Toolchains(), Expectations: workshop.Expectations}
	if page.Program = page.Draft.Program(page.Form.Get("replaces")); page.Program.Path == "" {
		page.Program.Role = workshop.Role(page.Form.Get("role"))
	}
	if !slices.Contains(programRoles, page.Program.Role) {
		return nil, cmp.Or(frame.refused, workshop.ErrNoProgram)
	}
	page.Seen = revisionOf(r, page.Draft.Files[page.Program.Path], frame.refused)
	if frame.refused != nil || page.Program.Path == "" {
		return page, nil
	}
	return page, fillProgram(r, page)
}

func fillProgram(r *kit.Request, page *programPage) (err error) {
	program, values := page.Program, page.Form
	byName, _ := judge.LanguageOfFile(r.Languages, program.Path)
	values.Set("language", cmp.Or(program.Language, byName.ID))
	if program.IsScript() {
		values.Set("language", workshop.ScriptLanguage)
	}
	values.Set("expected", string(program.Expected))
	values.Set("score", workshop.ExpectedScore(program.Solution).String())
	values.Set("convention", map[bool]string{true: "testlib", false: "package"}[program.Testlib])
	if program.Role == workshop.RoleChecker {
		kit.FillCheckerChoice(values, page.Draft.Problem.Checker, program.Program)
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
		page.Highlighted, err = markup.Source(r.Ctx, code, r.LanguageFamily(values.Get("language")))
	}
	return err
}

func DownloadProgramFile(r *kit.Request) error {
	draft, err := r.Workshop.Draft(r.Ctx, r.Gin.Param("problem"))
	if err != nil {
		return err
	}
	return r.SendFile(draft.Problem, r.Gin.Query("path"), kit.OpaqueType, "attachment")
}

func SaveProgram(r *kit.Request) error {
	posted, err := r.ReadForm(kit.SourceFormBytes)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		err = judge.ErrSourceTooLarge
	}
	if err == nil {
		err = r.Workshop.SaveProgram(r.Ctx, r.Gin.Param("problem"), postedProgram(r, posted))
	}
	if err != nil {
		return programView.show(r, posted.Values, err)
	}
	return startCompiling(r, posted)
}

func postedProgram(r *kit.Request, posted kit.Form) workshop.NewProgram {
	program := workshop.NewProgram{
		FileName: posted.Get("name"), Language: posted.Get("language"), Source: []byte(posted.Get("source")),
		Function: kit.IsFunctionStyle(posted), Expected: problems.Expectation(posted.Get("expected")),
		Role: workshop.Role(posted.Get("role")), Replaces: posted.Get("replaces"), Interactive: posted.Get("interactive") == "true",
		Seen: r.Gin.Query("seen"),
	}
	if posted.Has("score") {
		program.Score = new(posted.Get("score"))
	}
	program.Testlib = cmp.Or(posted.Get("convention"), convention.Testlib) == convention.Testlib
	program.Checker = kit.CheckerChoice(posted.Values, convention.Package)
	if file, chosen := posted.Files["file"]; chosen {
		byName, _ := judge.LanguageOfFile(r.Languages, file.Name)
		program.FileName, program.Source = cmp.Or(program.FileName, file.Name), file.Content
		// In a replacement, the form's language is only that of the program before.
		if ctd.IsScript(file.Name) {
			program.Language = workshop.ScriptLanguage
		} else if program.Language == "" || program.Replaces != "" && byName.ID != "" && !languageOwns(r, program.Language, file.Name) {
			program.Language = byName.ID
		}
	}
	return program
}

func languageOwns(r *kit.Request, id, fileName string) bool {
	named := slices.DeleteFunc(slices.Clone(r.Languages), func(language judge.Language) bool { return language.ID != id })
	_, owns := judge.LanguageOfFile(named, fileName)
	return owns
}

func changePrograms(r *kit.Request, change func(kit.Form) error) error {
	posted, err := r.ReadForm(2 * catalog.MaxTestlibKiB << 10)
	if err == nil {
		err = change(posted)
	}
	if err != nil {
		return programsView.show(r, nil, err)
	}
	return startCompiling(r, posted)
}

func CompilePrograms(r *kit.Request) error {
	return changePrograms(r, func(kit.Form) error { return nil })
}

func DeleteProgram(r *kit.Request) error {
	return changePrograms(r, func(posted kit.Form) error {
		return r.Workshop.Change(r.Ctx, r.Gin.Param("problem"), nil, func(draft *workshop.Draft) error {
			return draft.DeleteProgram(posted.Get("path"))
		})
	})
}

func SaveTestlib(r *kit.Request) error {
	return changePrograms(r, func(posted kit.Form) error {
		file := posted.Files["file"]
		code, _, err := r.Catalog.Encoding().Decode(file.Content)
		if err != nil || strings.TrimSpace(code) == "" || len(code) > catalog.MaxTestlibKiB<<10 || !strings.Contains(path.Base(file.Name), ".h") {
			return catalog.ErrNotTestlib
		}
		return r.Workshop.SaveTestlib(r.Ctx, r.Gin.Param("problem"), code)
	})
}

// startCompiling leaves the compiling for later while other work is running.
func startCompiling(r *kit.Request, posted kit.Form) error {
	if err := r.Workshop.CopySiteTestlib(r.Ctx, r.Gin.Param("problem")); err != nil {
		return err
	}
	err := r.Workshop.Start(r.Ctx, r.Gin.Param("problem"), "compile", func(ctx context.Context, job workshop.Job) (any, error) {
		if err := r.Workshop.Compile(ctx, job); err != nil {
			return nil, err
		}
		return nil, r.Workshop.ProbeChecker(ctx, job)
	})
	if err != nil && !errors.Is(err, store.ErrTaskRunning) {
		return err
	}
	if _, guessed, _ := r.CodeOf(posted.Files["file"].Content); guessed != "" {
		return redirectToDraft(r, "programs?guessed="+string(guessed))
	}
	return redirectToDraft(r, "programs")
}
