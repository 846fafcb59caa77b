package judge

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// readSolution is readProgram, and adds the driver to a function.
func (j *Judge) readSolution(problem *problems.Problem, solution problems.Solution) (buildable, error) {
	program, err := j.readProgram(problem, solution.Program)
	if err != nil || !solution.Function {
		return program, err
	}
	source, err := readBounded(problem.Files, solution.Path, MaxSourceSize)
	if err != nil {
		return buildable{}, err
	}
	code, _, err := Submission{Source: source, Encoding: problem.Encoding}.Code()
	if err != nil {
		return buildable{}, err
	}
	program.source, err = withDriver(problem, program.toolchain.Spec, code)
	return program, err
}

// withDriver makes a program of a contestant's function.
func withDriver(problem *problems.Problem, spec *language.Spec, code string) (toolchain.Source, error) {
	source := toolchain.Source{Files: map[string][]byte{}}
	driver, offered := languageOf(spec).Driver(problem)
	if !offered {
		return source, fmt.Errorf("%s takes no function-style submissions in %s", problem.ID, spec.Name)
	}
	code = spec.PackageClause.ReplaceFirst(rewrite(spec, code), "")
	for _, file := range driver.Files {
		content, err := fs.ReadFile(problem.Files, file)
		if err != nil {
			return source, err
		}
		name := path.Base(file)
		if before, after, marked := strings.Cut(string(content), problems.SourceMark); marked {
			name = spec.FileName(code, name)
			source.Own, content = name, []byte(before+code+after)
		}
		source.Files[name] = content
	}
	return source, nil
}
