package load

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
)

const (
	expectationsFile = "submissions/submissions.yaml"
	maxGlobs         = 1000
)

var (
	ruleKeys     = []string{"permitted", "required", "score", "message"}
	solutionKeys = slices.Concat(ruleKeys, []string{"use_for_time_limit", "language", "entrypoint", "authors", "model_solution"})
)

// expectationEntry is what submissions.yaml says about the solutions that match a pattern.
type expectationEntry struct {
	pattern  string
	glob     glob
	settings *section
	rule     problems.Rule
	scoped   []problems.Rule
	// timed holds the entry's own rule, and then the scoped ones.
	timed []timedRule
}

func (l *loader) readExpectations() (entries []expectationEntry) {
	file, globs := l.readYAML(expectationsFile), 0
	for _, pattern := range file.keys() {
		settings := l.newSection(expectationsFile, pattern, file.values[pattern])
		entry := expectationEntry{pattern: strings.Trim(pattern, "/"), glob: l.newGlob(pattern), settings: settings, rule: readRule(settings)}
		entry.timed = []timedRule{{entry.rule, readTimeUse(settings)}}
		if globs += 1 + len(settings.values); globs > maxGlobs {
			l.refuse(expectationsFile, "it has more than %d patterns and settings", maxGlobs)
			return nil
		}
		for _, key := range settings.keys() {
			if slices.Contains(solutionKeys, usualKey(key)) {
				continue
			}
			scope := l.scope(l.newGlob(key))
			if len(scope) == 0 {
				settings.warn(key, "is no known key and matches no test, so it is ignored")
				continue
			}
			nested := l.newSection(expectationsFile, pattern+"."+key, settings.values[key])
			nested.expect(strings.Join(ruleKeys, " ") + " use_for_time_limit")
			rule := readRule(nested)
			rule.Scope = scope
			entry.scoped, entry.timed = append(entry.scoped, rule), append(entry.timed, timedRule{rule, readTimeUse(nested)})
		}
		entries = append(entries, entry)
	}
	return entries
}

func readRule(settings *section) problems.Rule {
	rule := problems.Rule{Permitted: settings.verdicts("permitted"), Required: settings.verdicts("required"), Message: settings.text("message")}
	if settings.has("score") {
		ends := settings.interval("score")
		rule.Score = &[2]float64{max(ends[0], -maxScore), min(ends[1], maxScore)} // JSON has no infinity
	}
	return rule
}

func (s *section) verdicts(key string) (verdicts []string) {
	for _, word := range s.names(key) {
		verdict := verdictNames[usualKey(word)]
		if verdict == "" {
			s.refuse(key, "has %.40q, which is not AC, WA, TLE or RTE", word)
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts
}

// scope returns the groups that match, and the tests outside them that match or lie in a folder that does.
func (l *loader) scope(pattern glob) (names []string) {
	var matched []problems.Group
	for _, group := range l.problem.Groups {
		if group.Name != "" && pattern.MatchString(group.Name) {
			matched, names = append(matched, group), append(names, group.Name)
		}
	}
	for _, test := range l.problem.Tests {
		if pattern.covers(test.Name) && !slices.ContainsFunc(matched, func(g problems.Group) bool { return g.Contains(test.Name) }) {
			names = append(names, test.Name)
		}
	}
	return names
}

// glob has "*" within one segment, and "{a,b}".
type glob struct{ *regexp.Regexp }

var (
	globSyntax   = strings.NewReplacer(`\*`, `[^/]*`, `\{`, `(?:`, `\}`, `)`, `,`, `|`)
	spacedSyntax = regexp.MustCompile(` *([{,}]) *`)
)

func (l *loader) newGlob(pattern string) glob {
	tight := spacedSyntax.ReplaceAllString(strings.Trim(pattern, "/"), "$1")
	compiled, err := regexp.Compile("^(?:" + globSyntax.Replace(regexp.QuoteMeta(tight)) + ")$")
	if err != nil {
		l.refuse(expectationsFile, "the braces in %.80q do not match", pattern)
		compiled = regexp.MustCompile(`^$`)
	}
	return glob{compiled}
}

// covers reports whether the path or a folder above it matches.
func (g glob) covers(name string) bool {
	for ; name != "."; name = path.Dir(name) {
		if g.MatchString(name) {
			return true
		}
	}
	return false
}
