package pack

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
)

// These scripts make a program in testlib's convention follow the package format's, so that any judge can run it.
const (
	buildStart             = "#!/bin/sh\nset -e\n"
	cppBuild               = "g++ -O2 -std=gnu++17 -I. -o program SOURCE"
	cppSources             = `$(ls | grep -E '\.(cc|cpp|cxx|c\+\+|C)$')`
	testlibValidatorScript = `#!/bin/sh
"$(dirname "$0")/program" "$@" && exit 42
exit 43
`
	// This one hangs up before the checker runs, since the submission may be waiting for the end of its input.
	interactThenCheckScript = `#!/bin/sh
sh "$(dirname "$0")/interact" "$@"
status=$?
[ $status = 42 ] || exit $status
rm -f "$3/score_multiplier.txt"
touch "$3/output"
exec sh "$(dirname "$0")/check" "$@" </dev/null >/dev/null
`
)

func (e *exporter) addPrograms() {
	for _, solution := range e.problem.Solutions {
		if !solution.Function { // a package has no drivers to run it with
			e.addProgram("submissions/"+string(e.folderOf(solution)), solution.Program, "")
		}
	}
	for _, validator := range e.problem.Validators {
		script := ""
		if validator.Testlib {
			script = testlibValidatorScript
		}
		e.addProgram("input_validators", validator, script)
	}
	if checker := e.problem.Checker; checker != nil && !e.addInteractorWithChecker() {
		for _, program := range checker.Programs {
			e.addProgram("output_validators", program, e.checkerScript(program, "program"))
		}
	}
	for language, folder := range e.problem.Include {
		e.copy("include/"+language, folder)
		for _, name := range []string{tools.Prepended, tools.Appended} {
			if _, err := fs.Stat(e.problem.Files, path.Join(folder, name)); err == nil {
				e.differ("code that is joined to the start or the end of a submission")
			}
		}
	}
}

// folderOf calls a failing solution "rejected" where a group may pass in spite of a test. The legacy format's other
// folders name the whole submission's verdict, which is AC as soon as it scores.
func (e *exporter) folderOf(solution problems.Solution) problems.Expectation {
	fails := []problems.Expectation{problems.WrongAnswer, problems.TimeLimitExceeded, problems.RunTimeError}
	forgives := func(group problems.Group) bool { return group.Accept != problems.IfAll }
	if slices.Contains(fails, solution.Expected) && slices.ContainsFunc(e.problem.Groups, forgives) {
		return problems.Rejected
	}
	return solution.Expected
}

// addInteractorWithChecker makes one validator of the two, since other judges run only one. It reports whether it did.
func (e *exporter) addInteractorWithChecker() bool {
	programs := e.problem.Checker.Programs
	if !e.problem.IsInteractive() || len(programs) == 1 {
		return false
	}
	interactor, checker := programs[0], programs[1]
	interact, check := e.checkerScript(interactor, "program"), e.checkerScript(checker, "checker")
	first, second := e.fileName(interactor), e.fileName(checker)
	if len(programs) > 2 || interact == "" || check == "" || buildOf(first) == "" || buildOf(second) == "" || first == second {
		e.differ("a checker that runs after the interactor")
		return false
	}
	folder := e.freeName("output_validators", interactor.Name())
	e.addSources(folder, path.Join(folder, first), interactor)
	e.addSources(folder, path.Join(folder, second), checker)
	e.addText(folder+"/build", buildStart+buildOf(second)+"mv program checker\n"+buildOf(first))
	e.addText(folder+"/interact", interact)
	e.addText(folder+"/check", check)
	e.addText(folder+"/run", interactThenCheckScript)
	return true
}

// addProgram gives a program a folder of its own if it needs headers or scripts beside it, or cannot take another name.
func (e *exporter) addProgram(parent string, program problems.Program, runScript string) {
	info, err := fs.Stat(e.problem.Files, program.Path)
	if err != nil {
		e.fail(err)
		return
	}
	var folder, target string
	base := e.fileName(program)
	if !info.IsDir() && (runScript != "" || len(program.Headers) > 0 || path.Ext(base) == ".java" && e.taken[path.Join(parent, base)]) {
		folder = e.freeName(parent, program.Name())
		target = path.Join(folder, base)
		e.rename(folder, program.Path)
	} else {
		target = e.freeName(parent, base)
		folder = target
	}
	e.addSources(folder, target, program)
	if runScript == "" {
		return
	}
	if e.files[folder+"/build"].open != nil || e.files[folder+"/run"].open != nil {
		e.differ("%s, which follows another judge's convention and has scripts of its own", program.Path)
		return
	}
	build := buildOf(base)
	if info.IsDir() {
		build = strings.Replace(cppBuild, "SOURCE", cppSources, 1) + "\n"
	} else if build == "" {
		e.differ("%s, which follows another judge's convention and has no known build command", program.Path)
	}
	e.addText(folder+"/build", buildStart+build)
	e.addText(folder+"/run", runScript)
}

func (e *exporter) addSources(folder, target string, program problems.Program) {
	e.copy(target, program.Path)
	for _, header := range program.Headers {
		name := path.Join(folder, path.Base(header))
		if _, there := e.files[name]; !there {
			e.copy(name, header)
		}
	}
}

// javaMain finds the public class, or a Main that is not nested.
var javaMain = regexp.MustCompile(`(?m)^(?:public\s+(?:final\s+)?class\s+(\w+)|(?:final\s+)?class\s+(Main)\b)`)

// fileName is one that the format allows. A Java source gets that of its class, as other tools need.
func (e *exporter) fileName(program problems.Program) string {
	if path.Ext(program.Path) == ".java" {
		source, _ := fs.ReadFile(e.problem.Files, program.Path) // Copying it reports the fault.
		if class := javaMain.FindSubmatch(source); class != nil {
			return string(class[1]) + string(class[2]) + ".java"
		}
	}
	return unportable.ReplaceAllString(strings.Replace(path.Base(program.Path), ".c++", ".cpp", 1), "_")
}

// buildOf returns the lines that make "program" from one source, or "" if none are known.
func buildOf(source string) string {
	if commands, known := builds[path.Ext(source)]; known {
		return strings.ReplaceAll(commands, "SOURCE", source) + "\n"
	}
	return ""
}

var builds = map[string]string{
	".cc": cppBuild, ".cpp": cppBuild, ".cxx": cppBuild, ".C": cppBuild,
	".c":    "gcc -O2 -I. -o program SOURCE -lm",
	".go":   `GOCACHE="$PWD/cache" go build -o program SOURCE`,
	".rs":   "rustc -O --edition 2021 --crate-name program -o program SOURCE",
	".py":   launcher("python3", "SOURCE"),
	".js":   launcher("node", "SOURCE"),
	".java": "cp SOURCE SOURCE.txt\n" + launcher(`java --source "$(javac -version 2>&1 | sed -n "s/^javac \([0-9]*\).*/\1/p")"`, "SOURCE.txt"),
	".cs":   "mcs -optimize+ -out:SOURCE.exe SOURCE\n" + launcher("mono", "SOURCE.exe"),
}

// launcher returns commands that write "program" as a script, which gives a file beside it to an interpreter.
func launcher(interpreter, file string) string {
	return "cat >program <<'END'\n#!/bin/sh\nexec " + interpreter + ` "$(dirname "$0")/` + file + `" "$@"` + "\nEND\nchmod +x program"
}
