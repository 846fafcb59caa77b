package load

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
)

var python2Shebang = regexp.MustCompile(`^#!.*\b(python|pypy)2`)

// noteExtensions are those of documents, settings, data and what editors and compilers leave behind.
var noteExtensions = strings.Fields(`.md .txt .tex .rst .html .yaml .yml .json .ini .toml .cfg .conf .xml .cmake
	.in .ans .out .csv .tsv .dat .log .bak .orig .old .tmp .rej .diff .patch`)

func isHeader(name string) bool { return hasExtension(name, ".h", ".hh", ".hpp", ".hxx") }

// isNote knows the files beside programs that are no source in any language.
func isNote(name string) bool {
	base := strings.ToLower(stem(path.Base(name)))
	return hasExtension(name, noteExtensions...) || path.Ext(name) == "" && slices.Contains([]string{"readme", "license", "makefile"}, base)
}

func (l *loader) hasScript(folder string) bool {
	return l.firstFile(folder+"/build", folder+"/run") != ""
}

// programsIn takes each file or folder in a folder as one program. Loose headers serve them all.
func (l *loader) programsIn(folder string) (programs []problems.Program) {
	entries := l.list(folder)
	headers := slices.DeleteFunc(slices.Clone(entries), func(name string) bool { return !isHeader(name) || !l.isFile(name) })
	for _, entry := range entries {
		switch {
		case !slices.ContainsFunc(l.filesIn(entry), func(name string) bool { return !isHeader(name) && !isNote(name) }):
		case !slices.ContainsFunc(l.filesIn(entry), l.isSource):
			l.warn(entry, "it is binary, not source, and is left out")
		default:
			program := l.program(entry)
			if l.isFile(entry) && isCOrCPP(entry) {
				program.Headers = slices.Clip(headers)
			}
			programs = append(programs, program)
		}
	}
	return programs
}

func isCOrCPP(name string) bool { return hasExtension(name, ".c", ".cc", ".cpp", ".cxx", ".c++") }

func (l *loader) isSource(file string) bool {
	return !isHeader(file) && !isNote(file) && !l.isBinary(file)
}

func (l *loader) program(name string) problems.Program {
	program := problems.Program{Path: name}
	if l.hasScript(name) {
		return program
	}
	for _, file := range l.filesIn(name) {
		if extension(file) == ".py2" || extension(file) == ".py" && python2Shebang.MatchString(l.sourceHead(file, 256)) {
			program.Language = "python2"
		}
	}
	return program
}

// isStray knows a file that is no program by its content. One in an unknown language is not, since without that
// validator the others would pass inputs that are not legal.
func (l *loader) isStray(name string) bool {
	if !l.isFile(name) {
		return false
	}
	opening := l.sourceHead(name, 16)
	return opening == "" || path.Ext(name) == "" && !strings.HasPrefix(opening, "#!")
}

func (l *loader) readValidators() {
	for _, folder := range []string{"input_validators", "input_format_validators"} {
		for _, program := range l.programsIn(folder) {
			if slices.ContainsFunc(l.filesIn(program.Path), isValidatorScript) && !l.hasScript(program.Path) {
				l.addScripts(program)
				continue
			}
			if l.isStray(program.Path) {
				l.warn(program.Path, "it is empty, or has neither an extension nor a #! line, so it is no validator and is left out")
				continue
			}
			l.applyTestlib(&program)
			l.problem.Validators = append(l.problem.Validators, program)
		}
	}
	if l.checkScripts(); len(l.problem.Validators) == 0 {
		l.warn("input_validators", "there is no validator to run, so the inputs are not checked")
	}
}

func (l *loader) readChecker() {
	folder, programs := l.checkerPrograms()
	wanted := l.kind != kind{}
	switch {
	case len(programs) == 0 && (wanted || len(l.filesIn(folder)) > 0 && l.modern):
		l.refuse(folder, "the problem needs a custom output validator, but there is no source of one")
		return
	case len(programs) == 0:
		return
	case !wanted && l.config.word("validation") == "default" && !l.modern:
		l.warn(folder, `it is not used, because problem.yaml says "validation: default"`)
		return
	case !wanted && !l.modern:
		l.warn(folder, `it is used, although problem.yaml does not say "validation: custom"`)
	case len(programs) > 1 && (l.kind.interactive || l.kind.multiPass):
		l.refuse(folder, "an interactive or multi-pass problem needs exactly one validator, but there are %d", len(programs))
	}
	for i := range programs {
		if l.applyTestlib(&programs[i]); l.kind.interactive {
			l.checkLoneInteractor(programs[i])
		}
	}
	l.problem.Checker = &problems.Checker{Programs: programs, Interactive: l.kind.interactive}
	if l.kind.multiPass {
		l.problem.Checker.Passes = l.config.child("limits").size("validation_passes", passes, 2)
	}
}

// checkerPrograms accepts the folder name of either version of the format, whichever version the package states.
func (l *loader) checkerPrograms() (string, []problems.Program) {
	const single, several = "output_validator", "output_validators"
	folders := []string{several, single}
	if l.modern {
		slices.Reverse(folders)
	}
	folder := first(folders, func(name string) bool { return len(l.list(name)) > 0 })
	if folder == "" {
		return folders[0], nil
	}
	if l.hasScript(folder) {
		return folder, []problems.Program{{Path: folder}}
	}
	programs := l.programsIn(folder)
	wrapped := len(programs) == 1 && l.isFolder(programs[0].Path)
	if folder == single && len(programs) > 0 && !wrapped {
		return folder, []problems.Program{l.program(folder)}
	}
	return folder, programs
}
