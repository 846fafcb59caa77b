package judge

import (
	"path"

	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

func (j *Judge) toolchainOfFiles(program problems.Program, files map[string][]byte) (*toolchain.Toolchain, error) {
	if bringsScripts(program, files) {
		return j.scripts, nil
	}
	spec := specOfFiles(j.languages, program, files)
	if spec == nil {
		return nil, errNoLanguage
	}
	return j.toolchain(spec.ID)
}

func bringsScripts(program problems.Program, files map[string][]byte) bool {
	return program.Language == "" && (files["build"] != nil || files["run"] != nil)
}

// specOfFiles returns nil for a language that is not among those given.
func specOfFiles(languages []Language, program problems.Program, files map[string][]byte) (best *language.Spec) {
	most := 0
	for _, entry := range languages {
		spec := entry.spec
		if spec.ID == program.Language {
			return spec
		}
		owned := 0
		for name := range files {
			// In a package, and only there, ".C" means C++.
			if path.Ext(name) == ".C" {
				name += "pp"
			}
			if spec.Owns(name) {
				owned++
			}
		}
		if takesC := best != nil && best.Owns(".c") && spec.Owns(".cpp"); owned > most || owned > 0 && takesC {
			best, most = spec, owned
		}
	}
	if program.Language != "" {
		return nil
	}
	return best
}

// CheckerLanguages lists the languages that a judge needs for a problem, beside that of the submission. It leaves out
// what it cannot tell: a checker that brings its own scripts, or that is in none of the languages.
//
// Deprecated: It is exported only for Umpire's own use.
func CheckerLanguages(languages []Language, problem *problems.Problem) (ids []string, err error) {
	if problem.Checker == nil {
		return nil, nil
	}
	for _, program := range problem.Checker.Programs {
		files, err := readFiles(problem.Files, program.Path)
		if err != nil {
			return nil, err
		}
		if spec := specOfFiles(languages, program, files); spec != nil && !bringsScripts(program, files) {
			ids = append(ids, spec.ID)
		}
	}
	return ids, nil
}
