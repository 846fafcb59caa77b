package load

import (
	"slices"

	"github.com/umpire-judge/umpire/internal/ctd"
	"github.com/umpire-judge/umpire/problems"
)

// maxScripts bounds the memory that parsed scripts take together.
const maxScripts = 20

func isValidatorScript(name string) bool { return ctd.IsScript(name) || extension(name) == ".viva" }

// addScripts takes each Checktestdata script of a file or a folder as a validator.
func (l *loader) addScripts(program problems.Program) {
	for _, file := range l.filesIn(program.Path) {
		switch {
		case ctd.IsScript(file):
			l.problem.Validators = append(l.problem.Validators, problems.Program{Path: file})
		case isValidatorScript(file):
			l.leftOutValidator = true
			l.warn(file, "VIVA scripts are not run, so it is left out")
		case l.isSource(file):
			l.leftOutValidator = true
			l.warn(file, "it shares its folder with a Checktestdata or VIVA script, and is left out")
		}
	}
}

func (l *loader) scripts() []problems.Program {
	return slices.DeleteFunc(slices.Clone(l.problem.Validators), func(p problems.Program) bool { return !ctd.IsScript(p.Path) })
}

func (l *loader) countScripts() {
	if scripts := l.scripts(); len(scripts) > maxScripts {
		l.refuse(scripts[maxScripts].Path, "a problem has at most %d Checktestdata scripts", maxScripts)
	}
}

// checkScripts warns of a script that does not parse. Like a program that does not compile, that stays a validator:
// judging needs none, and without it the others would pass inputs that are not legal.
func (l *loader) checkScripts() {
	if l.countScripts(); l.err != nil {
		return
	}
	for _, script := range l.scripts() {
		if _, err := ctd.Parse(l.readText(script.Path)); err != nil {
			l.warn(script.Path, "%v: no input can be validated until the script is mended", err)
		}
	}
}
