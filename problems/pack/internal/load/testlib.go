package load

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
)

const testlibHeader = "testlib.h"

// ErrNoTestlib refuses a program that needs the header.
var ErrNoTestlib = message.Errorf("import.no_testlib", "it includes testlib.h, which Umpire does not ship: add your copy to the package, "+
	"upload it once on the site's Manage page, or name it with --testlib on the command line")

var (
	includesTestlib = regexp.MustCompile(`(?m)^\s*#\s*include\s*["<](?:[^">\n]*/)?testlib\.h[">]`)
	// definesExit42 captures the macro that the definition depends on, if there is one.
	definesExit42 = regexp.MustCompile(`(?:#\s*(?:ifdef\s+|(?:el)?if\s+defined\W+)(\w+)\)?\s*)?#\s*define\s+OK_EXIT_CODE\s+\(?42\b`)
	exitsWith42   = regexp.MustCompile(`\b(?:_?[eE]xit|halt)\s*\(\s*42\s*\)`)
	// endsWith42 is a "return 42" that closes the file's last function.
	endsWith42       = regexp.MustCompile(`\breturn\s*\(?42\)?\s*;\s*\}\s*$`)
	writesForChecker = regexp.MustCompile(`\btout\b`)
	rejects          = regexp.MustCompile(`\b_(wa|pe)\b|\bquitp\b`)
	cComment         = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)`)
)

// applyTestlib gives a program that includes testlib.h its header, and tells which convention it follows.
// It reports whether the program includes the header.
func (l *loader) applyTestlib(program *problems.Program) bool {
	var source string
	for _, file := range l.filesIn(program.Path) {
		if !isCOrCPP(file) && !isHeader(file) || path.Base(file) == testlibHeader {
			continue
		}
		if code := l.code(file); includesTestlib.MatchString(code) {
			if source = code; !isHeader(file) {
				break
			}
		}
	}
	if source == "" {
		return false
	}
	header := l.nearestTestlib(program.Path)
	if header == "" && l.testlib != "" && l.files.AddText(testlibHeader, l.testlib) {
		header = testlibHeader
	}
	if header == "" {
		l.refuseWith(program.Path, ErrNoTestlib)
		return true
	}
	if path.Dir(header) != program.Path && !slices.Contains(program.Headers, header) {
		program.Headers = append(program.Headers, header)
	}
	program.Testlib = !l.followsPackageConvention(program.Path, source, l.code(header))
	return true
}

// checkLoneInteractor looks for a testlib interactor that leaves the verdict to a checker, although there is none.
func (l *loader) checkLoneInteractor(program problems.Program) {
	if !program.Testlib {
		return
	}
	var source string
	for _, file := range l.filesIn(program.Path) {
		if (isCOrCPP(file) || isHeader(file)) && path.Base(file) != testlibHeader {
			source += l.code(file)
		}
	}
	switch {
	case !writesForChecker.MatchString(source):
	case rejects.MatchString(source):
		l.warn(program.Path, "it writes to tout, but no checker reads that: whatever the interactor accepts is accepted")
	default:
		l.refuse(program.Path, "it rejects nothing and leaves the verdict to a checker that reads tout, but none follows it")
	}
}

func (l *loader) code(file string) string {
	return cComment.ReplaceAllString(l.sourceHead(file, maxTextBytes), "")
}

func (l *loader) nearestTestlib(from string) string {
	for ; ; from = path.Dir(from) {
		if beside := path.Join(from, testlibHeader); l.isFile(beside) {
			return beside
		}
		if from == "." {
			return first(l.filesIn("."), func(file string) bool { return path.Base(file) == testlibHeader })
		}
	}
}

// followsPackageConvention knows the ways in which a testlib program is made to accept with 42: a script around it,
// an exit of its own, or a patched header.
func (l *loader) followsPackageConvention(program, source, header string) bool {
	var build string
	if l.isFile(program + "/build") {
		build = l.sourceHead(program+"/build", maxTextBytes)
	}
	if l.isFile(program+"/run") && !l.isBinary(program+"/run") || slices.Contains(strings.FieldsFunc(build, isNotDigit), "42") ||
		exitsWith42.MatchString(source) || exitsWith42.MatchString(header) && !definesExit42.MatchString(header) || endsWith42.MatchString(source) {
		return true
	}
	all := build + "\n" + source + "\n" + header
	return slices.ContainsFunc(definesExit42.FindAllStringSubmatch(all, 8), func(match []string) bool {
		return match[1] == "" || regexp.MustCompile(`(-D\s*|#\s*define\s+)`+match[1]+`\b`).MatchString(all)
	})
}

func isNotDigit(r rune) bool { return r < '0' || r > '9' }
