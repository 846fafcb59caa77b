package load

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
)

// folderRules are what the folders mean in 2025-09.
var folderRules = map[problems.Expectation]problems.Rule{
	problems.Accepted:          {Permitted: []string{"AC"}},
	problems.WrongAnswer:       {Permitted: []string{"AC", "WA"}, Required: []string{"WA"}},
	problems.TimeLimitExceeded: {Permitted: []string{"AC", "TLE"}, Required: []string{"TLE"}},
	problems.RunTimeError:      {Permitted: []string{"AC", "RTE"}, Required: []string{"RTE"}},
	problems.Rejected:          {Required: []string{"WA", "TLE", "RTE"}},
	problems.BruteForce:        {Permitted: []string{"AC", "TLE", "RTE"}, Required: []string{"TLE", "RTE"}},
	problems.PartiallyAccepted: {},
}

var (
	expectedResults = regexp.MustCompile(`(?i)@EXPECTED_RESULTS@:\s*([\w, \t-]+)`)
	verdictNames    = map[string]string{
		"ac": "AC", "accepted": "AC", "correct": "AC",
		"wa": "WA", "wrong_answer": "WA", "no_output": "WA", "output_limit": "WA", "ole": "WA", "presentation_error": "WA",
		"tle": "TLE", "timelimit": "TLE", "time_limit_exceeded": "TLE",
		"rte": "RTE", "run_error": "RTE", "run_time_error": "RTE", "memory_limit": "RTE", "mle": "RTE",
		"ce": "CE", "compiler_error": "CE",
	}
	// domjudgeFolders are those whose meaning no comment in a solution changes.
	domjudgeFolders = []problems.Expectation{problems.Accepted, problems.WrongAnswer, problems.TimeLimitExceeded, problems.RunTimeError}
)

// folderSpellings are other names that juries give the folders.
var folderSpellings = map[string]problems.Expectation{
	"ac": problems.Accepted, "wa": problems.WrongAnswer,
	"tle": problems.TimeLimitExceeded, "time_limit": problems.TimeLimitExceeded, "timelimit": problems.TimeLimitExceeded,
	"rte": problems.RunTimeError, "runtime_error": problems.RunTimeError, "run_error": problems.RunTimeError,
	"memory_limit_exceeded": problems.RunTimeError,
}

func expectationOf(folder string) problems.Expectation {
	name := usualKey(path.Base(folder))
	return cmp.Or(folderSpellings[name], problems.Expectation(name))
}

func (l *loader) readSolutions() {
	entries := l.readExpectations()
	for _, folder := range l.list("submissions") {
		if l.isFile(folder) && !isNote(folder) {
			l.warn(folder, "it is in no folder such as accepted/, and is left out")
		}
		for _, program := range l.programsIn(folder) {
			solution := problems.Solution{Program: program, Expected: expectationOf(folder)}
			l.applyExpectations(&solution, entries)
			if _, known := folderRules[solution.Expected]; !known && len(solution.Rules) == 0 {
				l.warn(program.Path, "its folder names no known verdict, so it is left out")
				continue
			}
			l.problem.Solutions = append(l.problem.Solutions, solution)
		}
	}
	if !slices.ContainsFunc(l.problem.Solutions, func(s problems.Solution) bool { return s.Expected == problems.Accepted }) {
		l.warn("submissions/accepted", "there is no solution, so nothing shows that the answers are right")
	}
}

func (l *loader) applyExpectations(solution *problems.Solution, entries []expectationEntry) {
	base := folderRules[solution.Expected]
	changed := l.modern && (solution.Expected == problems.TimeLimitExceeded || solution.Expected == problems.RunTimeError)
	if rule, found := l.commentRule(solution); found {
		base, changed = rule, true
	}
	var more []problems.Rule
	var matching []expectationEntry
	name := strings.TrimPrefix(solution.Path, "submissions/")
	for _, entry := range entries {
		if !entry.glob.covers(name) {
			continue
		}
		l.applyProgramSettings(solution, entry.settings)
		matching = append(matching, entry)
		for _, timed := range entry.timed {
			more = append(more, timed.implied())
		}
		more = append(more, entry.scoped...)
		if entry.pattern != path.Dir(name) {
			more = append(more, entry.rule)
			continue
		}
		if entry.settings.has("permitted") {
			base.Permitted = entry.rule.Permitted
		}
		if entry.settings.has("required") {
			base.Required = entry.rule.Required
		}
		base.Score, base.Message = entry.rule.Score, entry.rule.Message
		changed = changed || entry.settings.has(ruleKeys...)
	}
	l.setTimeBounds(solution, base, matching)
	if more = slices.DeleteFunc(more, isEmptyRule); changed || len(more) > 0 {
		solution.Rules = append([]problems.Rule{base}, more...)
	}
}

func isEmptyRule(rule problems.Rule) bool {
	return len(rule.Permitted)+len(rule.Required) == 0 && rule.Score == nil && rule.Message == ""
}

// commentRule reads DOMjudge's comment, which lists the verdicts that the whole submission may get.
func (l *loader) commentRule(solution *problems.Solution) (rule problems.Rule, found bool) {
	if slices.Contains(domjudgeFolders, solution.Expected) {
		return rule, false
	}
	for _, file := range l.filesIn(solution.Path) {
		match := expectedResults.FindStringSubmatch(l.sourceHead(file, 64<<10))
		if match == nil {
			continue
		}
		var verdicts []string
		for word := range strings.FieldsSeq(strings.ReplaceAll(match[1], ",", " ")) {
			if verdict := verdictNames[usualKey(word)]; verdict != "" {
				verdicts = append(verdicts, verdict)
			} else {
				l.warn(file, "the expected result %.40q is unknown, and ignored", word)
			}
		}
		if slices.Contains(verdicts, "AC") {
			return problems.Rule{Permitted: verdicts}, true
		}
		return problems.Rule{Required: verdicts}, len(verdicts) > 0
	}
	return rule, false
}

func (l *loader) applyProgramSettings(solution *problems.Solution, settings *section) {
	if language := settings.word("language"); language != "" {
		solution.Language = language
	}
	if entry := settings.text("entrypoint"); entry != "" && l.isFolder(solution.Path) {
		// Java and Kotlin name a class, not a file.
		file := first(l.filesIn(solution.Path), func(file string) bool {
			file = strings.TrimPrefix(file, solution.Path+"/")
			class := strings.ReplaceAll(stem(file), "/", ".")
			return file == entry || class == entry || strings.EqualFold(class+"Kt", entry)
		})
		if solution.Entry = strings.TrimPrefix(file, solution.Path+"/"); file == "" {
			settings.warn("entrypoint", "names no file of %s, and is ignored", solution.Path)
		}
	}
}
