package judge

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"strings"

	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// include lays the problem's own files over a submission's.
func include(source *toolchain.Source, problem *problems.Problem, spec *language.Spec) error {
	folder := cmp.Or(problem.Include[spec.ID], problem.Include[spec.Family()], problem.Include["default"])
	if folder == "" {
		return nil
	}
	included, err := readFiles(problem.Files, folder)
	if err != nil {
		return err
	}
	if surround(source, included, spec); len(included) == 0 {
		return nil
	}
	included = asSources(spec, problem.Encoding, included)
	if len(source.Files) == 1 {
		for name, content := range source.Files {
			source.Own = nameBeside(included, name, problem, spec)
			source.Files, source.Entry = map[string][]byte{source.Own: content}, ""
			break
		}
	}
	maps.Copy(source.Files, included)
	return nil
}

// surround takes the code that goes before and after a submission out of the included files, and joins it to a lone source.
func surround(source *toolchain.Source, included map[string][]byte, spec *language.Spec) {
	before, after := string(included[tools.Prepended]), string(included[tools.Appended])
	delete(included, tools.Prepended)
	delete(included, tools.Appended)
	if before+after == "" || len(source.Files) != 1 {
		return
	}
	if before != "" {
		before += "\n"
	}
	for _, content := range source.Files {
		code := before + string(content) + "\n" + after
		source.Entry = spec.FileName(code, spec.Source)
		source.Files = map[string][]byte{source.Entry: []byte(code)}
	}
}

// importedNames is the end of Python's "from module import names", where no name is a module's.
var importedNames = regexp.MustCompile(`(?m)^(\s*from\s+\.*\w\S*)\s+import\b.*`)

// nameBeside names a lone source, which may have been pasted, so that an included driver finds it: as the driver calls
// it, and never like one of the included files.
func nameBeside(included map[string][]byte, usual string, problem *problems.Problem, spec *language.Spec) string {
	extension := path.Ext(usual)
	if spec.JVM {
		// A public class has fixed the name already, and any name does for the others.
		if included[usual] == nil {
			return usual
		}
		return "Submission" + extension
	}
	for _, stem := range append(solutionStems(problem, spec), "solution", "submission", problem.ID) {
		imported := regexp.MustCompile(`\b(import|from|mod|include|require|(?i:uses))\b.*\b` + regexp.QuoteMeta(stem) + `\b`)
		for name, content := range included {
			if spec.Owns(name) && included[stem+extension] == nil && imported.Match(importedNames.ReplaceAll(content, []byte("$1"))) {
				return stem + extension
			}
		}
	}
	for name := range included {
		if stem := strings.TrimSuffix(name, extension); stem == "main" || stem == "__main__" {
			return "contestant" + extension
		}
	}
	return spec.Source
}

// solutionStems lists what the jury calls its own sources in a language.
func solutionStems(problem *problems.Problem, spec *language.Spec) (stems []string) {
	for _, solution := range problem.Solutions {
		_ = fs.WalkDir(problem.Files, solution.Path, func(name string, _ fs.DirEntry, _ error) error {
			if spec.Owns(name) {
				stems = append(stems, problems.Program{Path: name}.Name())
			}
			return nil
		})
	}
	return stems
}
