package judge

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// The ids of the two Pythons.
const (
	cpython = "python3"
	pypy    = "pypy3"
)

// onPyPy returns a package's Python solution as one for PyPy, with which juries usually time it. It reports false if
// the package names the solution's language or does not take PyPy, or if PyPy is not installed.
func (j *Judge) onPyPy(ctx context.Context, problem *problems.Problem, solution problems.Solution) (problems.Solution, bool) {
	if !tools.Of(problem).TimedWithPyPy() || solution.Language != "" || solution.Function {
		return solution, false
	}
	if source, err := j.readProgram(problem, solution.Program); err != nil || source.toolchain.Spec.ID != cpython {
		return solution, false
	}
	installed, err := j.toolchain(pypy)
	solution.Language = pypy
	return solution, err == nil && languageOf(installed.Spec).AllowedBy(problem) && installed.Wait(ctx) == nil
}

var failedImport = regexp.MustCompile(`(?m)^(ModuleNotFoundError|ImportError|SyntaxError)\b`)

// beyondPyPy reports whether a program needs syntax or a module that PyPy lacks.
func beyondPyPy(judged *judging) bool {
	if judged == nil {
		return false
	}
	for _, run := range judged.runs {
		if !run.exit.Succeeded() && failedImport.MatchString(run.exit.Stderr) {
			return true
		}
	}
	return judged.Verdict == CompileError
}

const (
	moduleEntry    = "__main__.py"
	moduleLauncher = "_start_module.py"
)

// launcherSource makes a module of the working folder. The files stay where they are, so plain imports work as well as
// relative ones, and the module's name gives way to any other of that name.
const launcherSource = `import importlib.util, os, runpy, sys
name, folder = %q, os.path.dirname(os.path.abspath(__file__))
while name in sys.modules or importlib.util.find_spec(name):
    name += "_"
spec = importlib.util.spec_from_file_location(name, folder + "/__init__.py", submodule_search_locations=[folder])
sys.modules[name] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules[name])
runpy.run_module(name, run_name="__main__", alter_sys=True)
`

// asModule starts a folder with __init__.py and __main__.py as "python3 -m" would. Any other source stays as it is.
func asModule(source toolchain.Source, name string) toolchain.Source {
	_, isModule := source.Files["__init__.py"]
	if _, starts := source.Files[moduleEntry]; !isModule || !starts || source.Entry != "" && source.Entry != moduleEntry {
		return source
	}
	source.Files[moduleLauncher] = fmt.Appendf(nil, launcherSource, cmp.Or(strings.ReplaceAll(name, ".", "_"), "program"))
	source.Entry, source.Own = moduleLauncher, moduleEntry
	return source
}
