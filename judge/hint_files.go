package judge

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/problems"
)

var (
	// localOnly matches the lines that people keep for their own machine.
	localOnly = regexp.MustCompile(`(?ms)^\s*#\s*(?:ifndef\s+ONLINE_JUDGE|if\s*!\s*defined\W+ONLINE_JUDGE|ifdef\s+(?:LOCAL|DEBUG)).*?^\s*#\s*(?:endif|else)`)
	// quotedName may be a file's name, with folders before it.
	quotedName = regexp.MustCompile(`["']([^"'\n]{1,80}\.[A-Za-z]{1,4} ?)["']`)
	usualName  = regexp.MustCompile(`(?i)\.(in|out|txt)$`)
	// reopensStream leaves out stderr, and /dev/stdin and its like.
	reopensStream = regexp.MustCompile(`\bfreopen\s*\(\s*(?:[^"\s]|"[^/])[^;]*\bstd(?:in|out)\s*\)`)
	directive     = regexp.MustCompile(`(?m)^\s*#\s*include.*`)
)

// fileHint compares the files that a rejected source names with those that the problem names. It goes by the source
// alone, since a program could name a file after a secret test.
func fileHint(problem *problems.Problem, spec *language.Spec, code string, verdict Verdict) *Advice {
	// The problem's own code may do the reading and writing, and a test may bring files to read.
	if verdict == "" || verdict == Accepted || verdict == CompileError || len(problem.Include) > 0 ||
		slices.ContainsFunc(problem.Tests, func(test problems.Test) bool { return test.IsSample() && test.Extras != "" }) {
		return nil
	}
	code, named := otherFileNames(problem, spec, code)
	if problem.InputFile+problem.OutputFile == "" {
		if reopensStream.MatchString(code) || slices.ContainsFunc(named, usualName.MatchString) {
			return &Advice{Kind: UseStreams}
		}
		return nil
	}
	for _, file := range []struct {
		name string
		kind AdviceKind
	}{{problem.OutputFile, UseOutputFile}, {problem.InputFile, UseInputFile}} {
		if file.name == "" || spells(code, file.name) {
			continue
		}
		if near := nearestName(file.name, named); near != "" {
			return &Advice{Kind: OtherFile, File: file.name, Instead: near}
		}
		return &Advice{Kind: file.kind, File: file.name}
	}
	return nil
}

// otherFileNames returns the part of a source that the judge runs, and the files that it names but the problem does not.
func otherFileNames(problem *problems.Problem, spec *language.Spec, code string) (live string, named []string) {
	live = directive.ReplaceAllString(localOnly.ReplaceAllString(withoutComments(spec, code), ""), "")
	for _, match := range quotedName.FindAllStringSubmatch(live, -1) {
		if name := match[1]; name != problem.InputFile && name != problem.OutputFile {
			named = append(named, name)
		}
	}
	return live, named
}

// spells reports whether code has a file's name in a string, or builds it, as in NAME ".out".
func spells(code, name string) bool {
	whole := `["'](?:\./)?` + regexp.QuoteMeta(name)
	built := `(?:["'}]|%s)` + regexp.QuoteMeta(path.Ext(name))
	if path.Ext(name) == "" {
		built = whole
	}
	return regexp.MustCompile(`(?:` + whole + `|` + built + `)["']`).MatchString(code)
}

func withoutComments(spec *language.Spec, code string) string {
	return commentOrString(spec).ReplaceAllStringFunc(code, func(match string) string {
		if strings.ContainsAny(match[:1], `/#`) {
			return " "
		}
		return match
	})
}
