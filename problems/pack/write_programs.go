package pack

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
)

// These scripts make a program in testlib's convention follow the package format's, so that any judge can run it.
const (
	testlibBuildScript = `#!/bin/sh
exec g++ -O2 -std=gnu++17 -I. -o program $(ls | grep -E '\.(cc|cpp|cxx|c\+\+|C)$')
`
	testlibValidatorScript = `#!/bin/sh
"$(dirname "$0")/program" "$@" && exit 42
exit 43
`
)

func (e *exporter) addPrograms() {
	for _, solution := range e.problem.Solutions {
		if !solution.Function { // a package has no drivers to run it with
			e.addProgram("submissions/"+string(solution.Expected), solution.Program, "")
		}
	}
	for _, validator := range e.problem.Validators {
		script := ""
		if validator.Testlib {
			script = testlibValidatorScript
		}
		e.addProgram("input_validators", validator, script)
	}
	if checker := e.problem.Checker; checker != nil {
		if checker.Interactive && len(checker.Programs) > 1 {
			e.refuse("a checker that runs after the interactor")
		}
		for _, program := range checker.Programs {
			e.addProgram("output_validators", program, e.checkerScript(program))
		}
	}
	for language, folder := range e.problem.Include {
		e.copy("include/"+language, folder)
	}
}

// addProgram gives a program a folder of its own if it needs headers or scripts beside it.
func (e *exporter) addProgram(parent string, program problems.Program, runScript string) {
	info, err := fs.Stat(e.problem.Files, program.Path)
	if err != nil {
		e.fail(err)
		return
	}
	folder, target := path.Join(parent, program.Name()), path.Join(parent, path.Base(program.Path))
	if info.IsDir() {
		folder = target
	} else if runScript != "" || len(program.Headers) > 0 {
		target = path.Join(folder, path.Base(program.Path))
	}
	e.copy(target, program.Path)
	for _, header := range program.Headers {
		name := path.Join(folder, path.Base(header))
		if _, there := e.files[name]; !there {
			e.copy(name, header)
		}
	}
	if runScript == "" {
		return
	}
	build := testlibBuildScript
	if !info.IsDir() && !slices.Contains([]string{".cc", ".cpp", ".cxx", ".c++", ".C"}, path.Ext(program.Path)) {
		commands, known := otherBuilds[path.Ext(program.Path)]
		if !known || unportable.MatchString(path.Base(program.Path)) {
			e.refuse("%s, which follows another judge's convention and has no known build command", program.Path)
		}
		build = "#!/bin/sh\nset -e\n" + strings.ReplaceAll(commands, "SOURCE", path.Base(program.Path)) + "\n"
	}
	e.addText(folder+"/build", build)
	e.addText(folder+"/run", runScript)
}

// otherBuilds make "program" from one SOURCE that is not in C++, by its extension.
var otherBuilds = map[string]string{
	".c":    "gcc -O2 -I. -o program SOURCE -lm",
	".go":   `GOCACHE="$PWD/cache" go build -o program SOURCE`,
	".rs":   "rustc -O --edition 2021 --crate-name program -o program SOURCE",
	".py":   launcher("python3", "SOURCE"),
	".js":   launcher("node", "SOURCE"),
	".java": "cp SOURCE source.txt\n" + launcher(`java --source "$(javac -version 2>&1 | sed -n "s/^javac \([0-9]*\).*/\1/p")"`, "source.txt"),
	".cs":   "mcs -optimize+ -out:program.exe SOURCE\n" + launcher("mono", "program.exe"),
}

// launcher returns commands that write "program" as a script, which gives a file beside it to an interpreter.
func launcher(interpreter, file string) string {
	return "cat >program <<'END'\n#!/bin/sh\nexec " + interpreter + ` "$(dirname "$0")/` + file + `" "$@"` + "\nEND\nchmod +x program"
}
