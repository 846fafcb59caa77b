package judge

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
)

// maxProgramSize bounds the files of one of a problem's own programs.
const maxProgramSize = 64 << 20

// buildable is a source with the toolchain for it.
type buildable struct {
	toolchain *toolchain.Toolchain
	source    toolchain.Source
	// timeFactor is set for a submission whose Terms give its language one.
	timeFactor float64
}

// errNoLanguage marks a program in a language that the table lacks.
var errNoLanguage error = message.New("task.no_language", "its language is not in the language table")

// isMissingLanguage reports whether an error only says that this machine lacks a program's language.
func isMissingLanguage(err error) bool {
	_, unavailable := errors.AsType[*toolchain.UnavailableError](err)
	return unavailable || errors.Is(err, errNoLanguage)
}

// readProgram reads a checker, a validator or a solution.
func (j *Judge) readProgram(problem *problems.Problem, program problems.Program) (buildable, error) {
	files, err := readFiles(problem.Files, program.Path)
	if err != nil {
		return buildable{}, err
	}
	installed, err := j.toolchainOfFiles(program, files)
	if err != nil {
		return buildable{}, err
	}
	for _, header := range program.Headers {
		if files[path.Base(header)], err = readBounded(problem.Files, header, maxProgramSize); err != nil {
			return buildable{}, err
		}
	}
	source := toolchain.Source{Files: asSources(installed.Spec, problem.Encoding, files), Entry: program.Entry}
	if installed.Spec.Owns(moduleEntry) {
		source = asModule(source, program.Name())
	}
	return buildable{toolchain: installed, source: source}, nil
}

// asSources repairs the encoding of the files that are code, and gives each source a name that its compiler takes.
func asSources(spec *language.Spec, encoding text.Encoding, files map[string][]byte) map[string][]byte {
	sources := map[string][]byte{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		content, extension := files[name], path.Ext(name)
		if strings.EqualFold(extension, ".c") && spec.Owns(".cpp") {
			name, extension = strings.TrimSuffix(name, extension)+".cpp", ".cpp"
		}
		if code, _, err := encoding.Decode(content); err == nil && (spec.Owns(name) || extension == ".h" || extension == ".hpp") {
			content = []byte(rewrite(spec, code))
			name = spec.FileName(code, strings.TrimSuffix(name, extension)+strings.ToLower(extension))
		}
		sources[name] = content
	}
	return sources
}

// walkFiles visits one file under its base name, or a folder's files under their names in it.
func walkFiles(tree fs.FS, top string, visit func(name, fullName string) error) error {
	return fs.WalkDir(tree, top, func(fullName string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if fullName == top {
			return visit(path.Base(top), top)
		}
		return visit(strings.TrimPrefix(fullName, top+"/"), fullName)
	})
}

func readFiles(tree fs.FS, top string) (map[string][]byte, error) {
	files, room := map[string][]byte{}, maxProgramSize
	return files, walkFiles(tree, top, func(name, fullName string) (err error) {
		files[name], err = readBounded(tree, fullName, room)
		room -= len(files[name])
		return err
	})
}

func readBounded(tree fs.FS, name string, room int) ([]byte, error) {
	content, err := fileio.Head(fileio.In(tree, name), int64(room)+1)
	if err == nil && len(content) > room {
		err = fmt.Errorf("%s takes its program past the limit of %d MiB", name, maxProgramSize>>20)
	}
	return content, err
}

// sizeOfFiles leaves out what it cannot read, which reading the program reports.
func sizeOfFiles(tree fs.FS, top string) (size int64) {
	files, _ := readFiles(tree, top)
	for _, content := range files {
		size += int64(len(content))
	}
	return size
}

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
