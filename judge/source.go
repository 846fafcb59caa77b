package judge

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
)

// MaxSourceSize is the limit of a submitted file, in bytes.
const MaxSourceSize = 256 << 10

// The reasons for which [Submission.Code] refuses a file.
var (
	ErrEmptySource    = errors.New("the source is empty")
	ErrBinarySource   = errors.New("the source is a binary file, not text: submit the code, not a compiled program or an archive")
	ErrSourceTooLarge = fmt.Errorf("the source is larger than the limit of %d KiB", MaxSourceSize>>10)
)

// DecodeSource returns a submitted file as UTF-8 with LF line ends, as it is compiled and shown if no encoding is declared.
// [Submission.Code] also honours a declared one.
func DecodeSource(raw []byte) (string, error) {
	code, _, err := Submission{Source: raw}.Code()
	return code, err
}

// Code returns the source as it is compiled and shown, and what it was read as if that had to be guessed.
// The error is one of the three above, or wraps text.ErrEncoding.
func (s Submission) Code() (code string, guessed text.Encoding, err error) {
	if len(s.Source) > MaxSourceSize {
		return "", "", ErrSourceTooLarge
	}
	code, guessed, err = s.Encoding.Decode(s.Source)
	switch {
	case errors.Is(err, text.ErrBinary):
		return "", "", ErrBinarySource
	case err == nil && strings.TrimSpace(code) == "":
		return "", "", ErrEmptySource
	}
	return code, guessed, err
}

// CompiledName is the name under which the compiler sees a submission's code, or "" if it would not get that far.
func (l Language) CompiledName(problem *problems.Problem, code string, function bool) string {
	source, err := sourceOf(problem, l.spec, code, function)
	if err != nil || include(&source, problem, l.spec) != nil {
		return ""
	}
	return cmp.Or(source.Own, source.Entry)
}

// sourceOf makes a program of one file's code, which is a whole program or only the problem's function.
func sourceOf(problem *problems.Problem, spec *language.Spec, code string, function bool) (toolchain.Source, error) {
	if function {
		return withDriver(problem, spec, code)
	}
	name := spec.FileName(code, spec.Source)
	return toolchain.Source{Files: map[string][]byte{name: []byte(rewrite(spec, code))}, Entry: name}, nil
}

func rewrite(spec *language.Spec, code string) string {
	for _, rule := range spec.Rewrite {
		code = rule.Pattern.ReplaceFirst(code, rule.With)
	}
	return code
}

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
