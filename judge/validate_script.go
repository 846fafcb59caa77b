package judge

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/umpire-judge/umpire/internal/ctd"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// scriptRunner runs a Checktestdata script, which needs no box. Like a program, it waits for a core.
type scriptRunner struct {
	script  *ctd.Script
	limits  ctd.Limits
	machine *toolchain.Machine
}

func isScript(role string, program problems.Program) bool {
	return role == "validator" && ctd.IsScript(program.Path)
}

// openScript reports a script that does not parse as it would a program that does not compile.
func (j *Judge) openScript(problem *problems.Problem, program problems.Program) (*scriptRunner, error) {
	source, err := fileio.Head(asText(problem, fileio.In(problem.Files, program.Path)), ctd.MaxScriptBytes+1)
	if err != nil {
		return nil, programFailure("validator", fmt.Errorf("%s: %w", program.Path, err), "")
	}
	script, err := ctd.Parse(string(source))
	if err != nil {
		return nil, programFailure("validator", tools.DoesNotCompile(program.Path, err.Error()), "")
	}
	limits := ctd.Limits{
		Time: cmp.Or(problem.Limits.ValidationTime, time.Minute), MemoryMiB: cmp.Or(problem.Limits.ValidationMemoryMiB, ctd.MaxMemoryMiB),
	}
	return &scriptRunner{script, limits, j.machine}, nil
}

func (r *scriptRunner) check(ctx context.Context, input fileio.Opener) (result ctd.Result, err error) {
	err = toolchain.Yielding(ctx, func(ctx context.Context) error {
		return r.machine.OnCore(ctx, func(ctx context.Context) error {
			return fileio.Read(input, func(content io.Reader) (err error) {
				result, err = r.script.Check(ctx, content, r.limits)
				return err
			})
		})
	})
	return result, err
}
