package load

import (
	"cmp"
	"io/fs"
	"maps"
	"math"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack/internal/tree"
	"github.com/umpire-judge/umpire/problems/text"
)

var validLanguageTag = regexp.MustCompile(`^[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8}){0,3}$`)

// checkExtras holds the problem in the extras, which anyone may have written, to what the readers ensure of any other.
func (l *loader) checkExtras() {
	p := l.problem
	for _, name := range p.Paths() {
		l.want(name != "." && (l.isFile(name) || l.isFolder(name)), "it names %.200q, which the package does not hold", name)
	}
	_, err := text.ParseEncoding(string(p.Encoding))
	l.want(err == nil, "%v", err)
	l.want(p.Builtin == "" || problems.BuiltinTools(p.Builtin) != nil, "the built-in problem %.40q is unknown", p.Builtin)
	l.want(p.Difficulty >= 0 && p.Difficulty <= 10, "the difficulty must be from 1 to 10")
	for _, name := range []string{p.InputFile, p.OutputFile} {
		l.want(name == "" || fileio.IsPlainName(name) && !p.IsInteractive(), "%.40q cannot be the input or output file", name)
	}
	l.want(len(p.Recipes) == 0, "it has tests that are still to be made")
	planned := 0
	for _, row := range p.Plan {
		planned += row.Count
		l.want(row.Count >= 0 && max(row.Count, planned) <= tree.MaxFiles, "the plan must make from 0 to %d tests", tree.MaxFiles)
	}
	for _, check := range []func(){l.checkLimits, l.checkDocuments, l.checkTests, l.checkGroups, l.checkPrograms, l.countScripts, l.checkSecrecy} {
		if l.err == nil {
			check()
		}
	}
}

func (l *loader) want(holds bool, format string, args ...any) {
	if !holds && l.err == nil {
		l.refuseExtras(format, args...)
	}
}

func isPath(name string) bool {
	return fs.ValidPath(name) && name != "." && len(name) <= 1024 && !strings.ContainsFunc(name, unicode.IsControl)
}

func isOneName(name string) bool { return isPath(name) && !strings.ContainsAny(name, `/\`) }

// wantWithin lets zero pass, which stands for a limit that is not stated.
func (l *loader) wantWithin(what string, value float64, m measure) {
	l.want(value == 0 || value >= m.least && value <= m.most, "%s must be from %g to %.0f%s, not %g", what, m.least, m.most, m.unit, value)
}

func (l *loader) checkLimits() {
	limits := l.problem.Limits
	l.want(limits.MemoryMiB > 0 && limits.OutputMiB > 0, "the memory limit or the output limit is missing")
	l.checkOwnLimits(problems.OwnLimits{Time: limits.Time, MemoryMiB: limits.MemoryMiB})
	l.checkOwnLimits(problems.OwnLimits{Time: limits.ValidationTime, MemoryMiB: limits.ValidationMemoryMiB})
	l.wantWithin("the output limit", float64(limits.OutputMiB), output)
	l.wantWithin("the source limit", float64(limits.SourceKiB), kibibytes)
	l.wantWithin("the time step", limits.TimeStep.Seconds(), seconds)
	l.wantWithin("the time multiplier", limits.TimeMultiplier, factor)
	l.wantWithin("the time margin", limits.TimeMargin, factor)
}

func (l *loader) checkOwnLimits(limits problems.OwnLimits) {
	l.wantWithin("a time limit", limits.Time.Seconds(), seconds)
	l.wantWithin("a memory limit", float64(limits.MemoryMiB), mebibytes)
}

func (l *loader) checkDocuments() {
	p := l.problem
	l.want(max(len(p.Titles), len(p.Statements), len(p.Editorials)) <= maxDocuments, "there are more than %d statements", maxDocuments)
	for language, title := range p.Titles {
		l.want(validLanguageTag.MatchString(language) && len(title) <= maxTextBytes, "the title in %.40q is in no language, or too long", language)
	}
	for _, documents := range []map[string]problems.Document{p.Statements, p.Editorials} {
		for language, document := range documents {
			l.want(validLanguageTag.MatchString(language), "%.40q is no language", language)
			l.want(len(document.Markdown) <= 4*maxTextBytes, "the text in %s is larger than 4 MiB", language)
		}
	}
	if p.Titles == nil {
		p.Titles = map[string]string{}
	}
}

func (l *loader) checkTests() {
	p, seen := l.problem, map[string]bool{}
	l.want(len(p.Tests) > 0 && len(p.Tests)+len(p.ValidationTests) <= tree.MaxFiles, "there must be from 1 to %d tests", tree.MaxFiles)
	for _, test := range p.Tests {
		l.want(!seen[test.Name] && (test.IsSample() || strings.HasPrefix(test.Name, "secret/")),
			"the test %.80q occurs twice, or is neither a sample nor secret", test.Name)
		l.want(l.isFile(test.Input) && l.isFile(test.Answer), "the test %.80q lacks its input or its answer", test.Name)
		seen[test.Name] = true
		l.checkTest(test)
	}
	for _, test := range p.ValidationTests {
		l.checkTest(test.Test)
	}
}

func (l *loader) checkTest(test problems.Test) {
	l.want(isPath(test.Name) && strings.Count(test.Name, "/") < tree.MaxDepth, "%.80q cannot be a test's name", test.Name)
	l.want(test.Points == nil || *test.Points >= 0 && *test.Points <= maxScore, "the points of %s must be from 0 to %g", test.Name, maxScore)
	l.checkOwnLimits(test.Limits)
	arguments := slices.Concat(test.Args, test.CheckerArgs, slices.Concat(slices.Collect(maps.Values(test.ValidatorArgs))...))
	l.want(len(arguments) <= maxArguments, "the test %s has more than %d arguments", test.Name, maxArguments)
	if l.problem.Checker == nil {
		_, err := problems.ParseComparison(test.CheckerArgs)
		l.want(err == nil, "the test %s: %v", test.Name, err)
	}
}

func (l *loader) checkGroups() {
	indexes := groupIndexes(l.problem.Groups)
	l.want(len(indexes) <= tree.MaxFiles, "there are more than %d groups", tree.MaxFiles)
	for i, group := range l.problem.Groups {
		l.want(indexes[group.Name] == i && (i == 0 && group.Name == "" || i > 0 && isPath(group.Name) && strings.Count(group.Name, "/") < tree.MaxDepth),
			"the groups must start with the root and have different names, but one is %.80q", group.Name)
		if l.err != nil {
			return
		}
		for parent := path.Dir(group.Name); parent != "."; parent = path.Dir(parent) {
			l.want(indexes[parent] < i, "the group %s comes before %s, in which it lies", group.Name, parent)
		}
		for _, required := range group.Requires {
			at, found := indexes[required]
			l.want(required == "sample" || found && at < i, "the group %s requires %.80q, which is no earlier group", group.Name, required)
		}
		l.want(slices.Contains([]problems.Aggregate{"", problems.Sum, problems.Average, problems.Minimum, problems.Maximum, problems.PassFail}, group.Aggregate) &&
			slices.Contains([]problems.Acceptance{problems.IfAll, problems.IfAny, problems.Always}, group.Accept),
			"the group %q has an unknown way to add up its tests", group.Name)
		best := *cmp.Or(group.MaxScore, new(0.0)) / tree.MaxFiles
		l.want(max(math.Abs(group.TestScore), math.Abs(group.RejectScore), math.Abs(best)) <= maxScore, "the group %q has a score above %g", group.Name, maxScore)
		l.checkOwnLimits(group.Limits)
	}
}

func (l *loader) checkPrograms() {
	p := l.problem
	programs := slices.Concat(p.Validators, p.Generators)
	for _, solution := range p.Solutions {
		programs = append(programs, solution.Program)
		l.want(isOneName(string(solution.Expected)), "%.40q cannot be the expected result of %s", solution.Expected, solution.Path)
		l.want(!solution.Function || p.Function != nil, "%s is a function, but the problem has no drivers", solution.Path)
	}
	if p.Reference != nil {
		programs = append(programs, *p.Reference)
	}
	if checker := p.Checker; checker != nil {
		programs = append(programs, checker.Programs...)
		l.wantWithin("the number of passes", float64(checker.Passes), measure{least: 1, most: maxPasses})
		count := len(checker.Programs)
		l.want(count > 0 && (count == 1 || checker.Passes <= 1 && (count == 2 || !checker.Interactive)), "the checker cannot consist of %d programs", count)
	}
	l.want(len(programs) <= tree.MaxFiles, "there are more than %d programs", tree.MaxFiles)
	for _, program := range programs {
		_, err := convention.Of(program)
		l.want(err == nil, "%s: %v", program.Path, err)
		l.want(program.Path != "" && (program.Entry == "" || filepath.IsLocal(program.Entry)), "the program %q has no files, or starts outside them", program.Path)
	}
	for language := range p.Include {
		l.want(isOneName(language), "%.40q is no language's id", language)
	}
}

// checkSecrecy refuses a problem that would hand a secret test to contestants or to their programs.
func (l *loader) checkSecrecy() {
	p := l.problem
	public := slices.Concat(p.Attachments, p.Dialogues, slices.Collect(maps.Values(p.Include)))
	for _, documents := range []map[string]problems.Document{p.Statements, p.Editorials} {
		for _, document := range documents {
			public = slices.AppendSeq(append(public, document.PDF), maps.Values(document.Images))
		}
	}
	if p.Function != nil {
		for _, driver := range p.Function.Drivers {
			public = append(public, driver.Files...)
		}
	}
	isPublic, isSample := map[string]bool{}, map[string]bool{}
	for _, test := range p.Tests {
		if public = append(public, test.Extras); test.IsSample() {
			public, isSample[test.Input], isSample[test.Answer] = append(public, test.ShownInput, test.ShownAnswer), true, true
		}
	}
	for _, name := range public {
		isPublic[name] = true
	}
	for _, test := range p.Tests {
		for _, file := range []string{test.Input, test.Answer} {
			for name := file; name != "." && !isSample[file]; name = path.Dir(name) {
				l.want(!isPublic[name], "it would make %s public, which belongs to a secret test", file)
			}
		}
	}
}
