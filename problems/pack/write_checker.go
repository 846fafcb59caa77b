package pack

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/problems"
)

// scriptPaths are the values of a convention, as a run script in the package format sees them.
var scriptPaths = map[convention.Value]string{
	convention.Input: `"$input"`, convention.Answer: `"$answer"`, convention.Output: `"$feedback/output"`,
	convention.ScoreFile: `"$feedback/score"`, convention.MessageFile: `"$feedback/message"`,
}

const checkerScriptStart = `#!/bin/sh
program=$(realpath "$(dirname "$0")/PROGRAM") input=$(realpath "$1") answer=$(realpath "$2") feedback=$(realpath "$3")
cd "$feedback" || exit 1
# grade SCORE FULL ends the script with the verdict for that share.
grade() {
	share=$(echo "$1" | awk -v full="$2" '$1 ~ /^[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?$/ && $1 + 0 >= 0 && $1 + 0 <= full + 0 { printf "%.12g", $1 / full } NF { exit }')
	case $share in
	"") exit 1 ;;
	0 | -0) exit 43 ;;
	1) exit 42 ;;
	esac
	FRACTION
}
`

const (
	crashCheck = `head -n 1 judgemessage.txt | grep -Eq '^(Traceback \(most recent call last\)|Exception in thread)' && exit 1
`
	testlibReply = `if grep -q 'partially correct (' judgemessage.txt; then
	percent=$(sed -n '1s/^partially correct (\([^)]*\).*/\1/p' judgemessage.txt)
	[ -n "$percent" ] && (grade "$percent" 100); graded=$?
	[ $graded = 1 ] && BAD_PERCENT || exit $graded
	exit 43
fi
` + crashCheck + `case $status in
0) exit 42 ;;
1 | 2 | 4 | 8) exit 43 ;;
7) grade "$(sed -n 's/^points //p' judgemessage.txt)" FULL ;;
esac
exit 1
`
)

// replyScripts turn each kind of reply into the package format's.
var replyScripts = map[convention.Reply]string{
	convention.TestlibStatus: testlibReply,
	convention.ZeroAccepts:   "[ $status = 0 ] && exit 42\n" + crashCheck + "[ $status = REJECTION ] && exit 43\nexit 1\n",
	convention.PrintedScore:  "[ $status = 0 ] && grade \"$(cat printed)\" FULL\nexit 1\n",
	convention.WrittenScore:  "[ -s message ] && cp message judgemessage.txt\n[ $status = 0 ] && grade \"$(cat score)\" FULL\nexit 1\n",
}

// checkerScript makes a checker follow the package format's convention. It is empty for one that does already.
// The script runs the file called built. If that is no interactor and the problem is interactive, an interactor has written the output.
func (e *exporter) checkerScript(program problems.Program, built string) string {
	follows, err := convention.Of(program)
	if e.fail(err); err != nil || follows.Reply == convention.PackageStatus {
		return ""
	}
	e.checkSource(program, asksForGroup, "asks testlib for the test's group")
	script, call := checkerScriptStart, `"$program" `+strings.Join(follows.Arguments(scriptPaths), " ")
	if !e.problem.IsInteractive() {
		script += "cat >output\n"
	}
	if !e.problem.IsInteractive() || program.Path != e.problem.Checker.Programs[0].Path {
		call += " >printed"
	}
	for _, file := range follows.Files {
		if file.Holds == convention.Code {
			e.checkSource(program, regexp.MustCompile(`["'](\./)?`+file.Name+`["']`), "reads the submission's source")
			script += fmt.Sprintf(": >%s\n", file.Name)
		} else {
			script += fmt.Sprintf("cp %s %s\n", scriptPaths[file.Holds], file.Name)
		}
	}
	if follows.Stdin != convention.Nothing {
		call += " <" + scriptPaths[follows.Stdin]
	}
	script += call + " 2>judgemessage.txt\nstatus=$?\n" + replyScripts[follows.Reply]
	// The shell reports a signal as a status from 129 to 192.
	fraction, badPercent, rejection := "exit 43", "true", "$((status > 128 && status <= 192 ? 0 : status))"
	if e.problem.Scoring {
		// The format has no score.txt for a share of a test's points, so the later version's file is used.
		fraction, badPercent = `echo "$share" >score_multiplier.txt && exit 42`, `[ -z "$percent" ]`
	}
	if follows.Rejection != 0 {
		rejection = fmt.Sprint(follows.Rejection)
	}
	full := exportedNumber(follows.Full)
	if follows.AlsoShares {
		full = `"$(awk '/^points / { print ($2 > 1 ? ` + full + ` : 1); exit }' judgemessage.txt)"`
	}
	return strings.NewReplacer(
		"PROGRAM", built, "FRACTION", fraction, "BAD_PERCENT", badPercent, "REJECTION", rejection, " FULL\n", " "+full+"\n",
		" FULL ;;", " "+full+" ;;",
	).Replace(script)
}

var (
	asksForGroup = regexp.MustCompile(`\bchecker\s*\.\s*(group|testset)\s*\(`)
	writesScore  = regexp.MustCompile(`\bscore\.txt|\baccept_with_score\b`)
)

// checkerScores reports whether the checker writes score.txt, which a legacy package must declare.
func (e *exporter) checkerScores() bool {
	return e.problem.Scoring && slices.ContainsFunc(e.problem.Checker.Programs, func(program problems.Program) bool {
		return convention.IDOf(program) == convention.Package && e.sourceHas(program, writesScore)
	})
}

// checkSource names a checker whose source shows that it needs something which the package format does not give it.
func (e *exporter) checkSource(program problems.Program, sign *regexp.Regexp, need string) {
	if e.sourceHas(program, sign) {
		e.differ("%s, which %s", program.Path, need)
	}
}

// sourceHas passes over the usual libraries, which hold every sign whether or not the program uses it.
func (e *exporter) sourceHas(program problems.Program, sign *regexp.Regexp) (found bool) {
	e.fail(e.eachFile(program.Path, func(name string, _ fs.FileInfo) {
		if base := path.Base(name); base != "testlib.h" && base != "validate.h" {
			source, err := fs.ReadFile(e.problem.Files, name)
			e.fail(err)
			found = found || sign.Match(source)
		}
	}))
	return found
}
