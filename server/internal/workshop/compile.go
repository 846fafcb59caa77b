package workshop

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/ctd"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
)

// OwnProgram is one of a draft's programs, with what is known about it.
type OwnProgram struct {
	problems.Solution
	Role Role
	// Tried is set if it has been compiled as it is now. Fault then says what went wrong, if anything did.
	Tried bool
	Fault string
	// Partial marks a solution that can be compiled only with the problem's drivers, when it is run.
	Partial bool
	key     string
}

// Message lets a page translate the Fault, which is stored as text.
func (p OwnProgram) Message() message.Message {
	role := tools.Roles[string(p.Role)]
	_, log, found := strings.Cut(p.Fault, " does not compile:\n")
	if !found {
		return role
	}
	return message.Of(fmt.Errorf("%w %w", role, tools.DoesNotCompile(p.Path, log)))
}

// IsScript reports whether the program is a Checktestdata script.
func (p OwnProgram) IsScript() bool { return p.Role == RoleValidator && ctd.IsScript(p.Path) }

// Broken reports whether the program failed to compile. A solution whose language this machine lacks is not broken.
func (p OwnProgram) Broken() bool {
	return p.Fault != "" && (p.Role != RoleSolution || strings.Contains(p.Fault, "does not compile"))
}

// Programs lists each program once.
func (d *Draft) Programs() (all []OwnProgram) {
	add := func(role Role, solution problems.Solution) {
		program := OwnProgram{Solution: solution, Role: role, key: d.sourceKey(solution.Program)}
		program.Partial = role == RoleSolution && (solution.Function || len(d.Problem.Include) > 0)
		program.Fault, program.Tried = d.Compiled[program.key]
		all = append(all, program)
	}
	d.eachTool(func(role Role, program *problems.Program) { add(role, problems.Solution{Program: *program}) })
	for _, solution := range d.Problem.Solutions {
		if reference := d.Problem.Reference; reference == nil || reference.Path != solution.Path {
			add(RoleSolution, solution)
		}
	}
	return all
}

// Program finds a program by its path. If there is none, the Role is empty.
func (d *Draft) Program(name string) OwnProgram {
	for _, program := range d.Programs() {
		if program.Path == name {
			return program
		}
	}
	return OwnProgram{}
}

// eachTool visits the programs that are not just solutions.
func (d *Draft) eachTool(visit func(Role, *problems.Program)) {
	each := func(role Role, programs []problems.Program) {
		for i := range programs {
			visit(role, &programs[i])
		}
	}
	each(RoleGenerator, d.Problem.Generators)
	each(RoleValidator, d.Problem.Validators)
	if d.Problem.Reference != nil {
		visit(RoleReference, d.Problem.Reference)
	}
	each(RoleChecker, d.checkerPrograms())
}

func (d *Draft) checkerPrograms() []problems.Program {
	if d.Problem.Checker == nil {
		return nil
	}
	return d.Problem.Checker.Programs
}

// SourceFiles returns a program's file, or the files in its folder.
func (d *Draft) SourceFiles(program problems.Program) (files []blobs.File) {
	if file, single := d.Files[program.Path]; single {
		return []blobs.File{file}
	}
	for name, file := range d.Files {
		if strings.HasPrefix(name, program.Path+"/") {
			files = append(files, file)
		}
	}
	slices.SortFunc(files, func(a, b blobs.File) int { return strings.Compare(a.Path, b.Path) })
	return files
}

// Compile compiles the programs that are not known to compile, and records their faults.
func (w *Workshop) Compile(ctx context.Context, job Job) error {
	pending := slices.DeleteFunc(job.Draft.Programs(), func(p OwnProgram) bool { return p.Partial || p.Tried && p.Fault == "" })
	faults := map[string]string{}
	bench, err := job.Judge.OpenBench(ctx, job.Draft.Problem)
	if err != nil {
		return err
	}
	defer bench.Close()
	for i, program := range pending {
		job.Report(i, len(pending))
		faults[program.key] = ""
		if err := bench.CheckProgram(ctx, string(program.Role), program.Program); err != nil {
			faults[program.key] = err.Error()
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return w.Change(ctx, job.Draft.Problem.ID, nil, func(d *Draft) error {
		compiled := map[string]string{}
		for _, program := range d.Programs() {
			if program.Tried {
				compiled[program.key] = program.Fault
			}
		}
		maps.Copy(compiled, faults)
		d.Compiled = compiled
		return nil
	})
}

// changeWithFile is Change with one new content.
func (w *Workshop) changeWithFile(ctx context.Context, problemID string, content []byte, change func(*Draft, blobs.File) error) error {
	batch, err := w.Blobs.NewBatch()
	if err != nil {
		return err
	}
	defer batch.Discard()
	file, err := batch.Add(bytes.NewReader(content))
	if err != nil {
		return err
	}
	return w.Change(ctx, problemID, batch, func(d *Draft) error { return change(d, file) })
}
