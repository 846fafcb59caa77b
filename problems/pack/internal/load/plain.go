package load

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack/internal/tree"
)

// roles maps the words that mark a file, as its extension, folder or prefix, to the extension that they stand for.
var roles = map[string]string{
	"in": ".in", "input": ".in", "inputs": ".in",
	"out": ".out", "output": ".out", "outputs": ".out",
	"ans": ".ans", "answer": ".ans", "answers": ".ans",
}

var (
	rolePrefix    = regexp.MustCompile(`(?i)^(input|output|answer|in|out|ans)(?:[-_. ]+|(\d)|$)`)
	roleSuffix    = regexp.MustCompile(`(?i)(?:[-_. ]+|(\d))(input|output|answer|in|out|ans)$`)
	sampleWord    = regexp.MustCompile(`(?i)(^|[^a-z])(sample|example)s?([^a-z]|$)|样例`)
	secretFolder  = regexp.MustCompile(`(?i)(^|/)(secret|hidden|private)/`)
	leadingFolder = regexp.MustCompile(`(?i)^((data|tests?|testdata|testcases|secret|samples?|examples?)/)+`)
	digitsOrOther = regexp.MustCompile(`\d+|\D+`)
)

// plainPairs returns the files of each test by their role, which roleOf tells.
func (l *loader) plainPairs(roleOf func(file string) (name, role string)) map[string]map[string]string {
	pairs := map[string]map[string]string{}
	for _, file := range l.filesIn(".") {
		if slices.Contains([]string{"config.yaml", "config.yml", "init.yml", "problem.conf", "problem.xml", "testdata.yaml", "test_group.yaml"}, path.Base(file)) {
			l.warn(file, "it is not read, so its limits and scores do not apply")
		}
		name, role := roleOf(file)
		if role == "" {
			continue
		}
		if pairs[name] == nil {
			pairs[name] = map[string]string{}
		}
		if other := pairs[name][role]; other != "" {
			l.refuse(file, "it and %s are the same file of the test %s", other, name)
		}
		pairs[name][role] = file
	}
	return pairs
}

func (l *loader) readPlainTests() {
	pairs := l.plainPairs(plainRole)
	interactive := len(l.plainPrograms("interactor")) > 0
	for _, name := range slices.SortedFunc(maps.Keys(pairs), compareNaturally) {
		files := pairs[name]
		test := problems.Test{Name: name, Input: files[".in"], Answer: cmp.Or(files[".ans"], files[".out"])}
		switch {
		case test.Input == "" && path.Base(test.Answer) == "a.out":
			continue
		case test.Input == "":
			l.refuse(test.Answer, "its input is missing")
		case test.Answer == "" && interactive:
			test.Answer = test.Input
		case test.Answer == "":
			l.refuse(test.Input, "its answer (.out or .ans) is missing")
		case files[".ans"] != "" && files[".out"] != "":
			l.warn(files[".out"], "it is left out in favour of %s", test.Answer)
		}
		l.problem.Tests = append(l.problem.Tests, test)
	}
	if len(l.problem.Tests) == 0 {
		l.refuse("problem.yaml", "it is missing, and there are no pairs such as 1.in and 1.out either")
	}
}

// plainRole returns the name of the test that a file belongs to, and its role there, if it has one.
func plainRole(file string) (name, role string) {
	var folders []string
	for folder := range strings.SplitSeq(path.Dir(file), "/") {
		if marked := roles[strings.ToLower(folder)]; marked != "" {
			role = marked
		} else {
			folders = append(folders, folder)
		}
	}
	base := path.Base(file)
	byExtension := roles[strings.TrimPrefix(extension(base), ".")]
	if byExtension != "" || hasExtension(base, ".txt", ".dat") {
		base = stem(base)
	} else if strings.ContainsFunc(strings.TrimPrefix(path.Ext(base), "."), isNotDigit) {
		return "", ""
	}
	if match := rolePrefix.FindStringSubmatch(base); match != nil {
		role, base = roles[strings.ToLower(match[1])], match[2]+base[len(match[0]):]
	} else if match := roleSuffix.FindStringSubmatch(base); match != nil && byExtension == "" {
		role, base = roles[strings.ToLower(match[2])], base[:len(base)-len(match[0])]+match[1]
	}
	name = path.Join(append(folders, cmp.Or(strings.Trim(base, "."), "test"))...)
	group := "secret/"
	if sampleWord.MatchString(name) && !secretFolder.MatchString(name) {
		group = "sample/"
	}
	return group + leadingFolder.ReplaceAllString(name, ""), cmp.Or(byExtension, role)
}

// compareNaturally puts 2 before 10.
func compareNaturally(a, b string) int {
	order := slices.CompareFunc(digitsOrOther.FindAllString(a, -1), digitsOrOther.FindAllString(b, -1), func(a, b string) int {
		if isNotDigit(rune(a[0])) || isNotDigit(rune(b[0])) {
			return strings.Compare(a, b)
		}
		a, b = strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0")
		return cmp.Or(cmp.Compare(len(a), len(b)), strings.Compare(a, b))
	})
	return cmp.Or(order, strings.Compare(a, b))
}

func (l *loader) plainPrograms(names ...string) []string {
	return slices.DeleteFunc(l.filesIn("."), func(file string) bool {
		return !slices.Contains(names, strings.ToLower(stem(path.Base(file)))) || isNote(file) || isHeader(file)
	})
}

// readPlainChecker puts an interactor before the checker, which then reads what the interactor wrote.
func (l *loader) readPlainChecker() {
	interactors, checkers := l.plainProgram("interactor"), l.plainProgram("checker", "check", "chk", "spj")
	programs := slices.Concat(interactors, checkers)
	if len(programs) == 0 {
		l.warnOfUnusedCheckers()
		return
	}
	switch first := programs[0]; {
	case len(programs) > 1 && !first.Testlib:
		l.refuse(first.Path, "it follows the package format's convention, so it writes nothing for %s to check", programs[1].Path)
	case len(checkers) == 0:
		l.checkLoneInteractor(first)
	}
	l.problem.Checker = &problems.Checker{Programs: programs, Interactive: len(interactors) > 0, Detect: len(interactors) == 0}
}

// checkerWord is in the names that other judges and their users give to checkers.
var checkerWord = regexp.MustCompile(`(?i)spj|check|chk|judge|scorer|grader|compar|cmp|verif|validat|interact|correttore`)

// warnOfUnusedCheckers keeps a checker with an unknown name from being dropped in silence.
func (l *loader) warnOfUnusedCheckers() {
	for _, file := range l.filesIn(".") {
		if _, role := plainRole(file); role == "" && checkerWord.MatchString(file) && IsRead(file) && !isNote(file) && !isHeader(file) {
			l.warn(file, "it is not used, so outputs are compared with the answers: if it is the checker, name its source checker, with its extension")
		}
	}
}

// plainProgram returns the one source that has one of the names, or nothing.
func (l *loader) plainProgram(names ...string) []problems.Program {
	found := l.plainPrograms(names...)
	sources := slices.DeleteFunc(slices.Clone(found), func(file string) bool { return l.isBinary(file) || hasExtension(file, ".sh", ".bat") })
	switch {
	case len(found) == 0:
	case len(sources) == 0:
		l.refuse(found[0], "it seems to be the %s, but only its source can be used", names[0])
	case len(sources) > 1:
		l.refuse(sources[0], "only one %s is supported, but there is also %s", names[0], sources[1])
	default:
		program := l.program(sources[0])
		if !l.applyTestlib(&program) {
			program.Testlib = true
		}
		return []problems.Program{program}
	}
	return nil
}

// LooseTests finds inputs, with or without answers, and lists the files that are neither.
func LooseTests(files *tree.FS) (tests []problems.Test, others []string, err error) {
	l := &loader{files: files, problem: &problems.Problem{}}
	all := l.filesIn(".")
	inputsAreMarked := slices.ContainsFunc(all, func(file string) bool {
		_, role := plainRole(file)
		return role == ".in"
	})
	pairs := l.plainPairs(func(file string) (name, role string) {
		name, role = plainRole(file)
		if role == "" && name != "" && !inputsAreMarked && !strings.HasPrefix(strings.ToLower(path.Base(file)), "readme") {
			role = ".in"
		}
		return name, role
	})
	used := map[string]bool{}
	for _, name := range slices.SortedFunc(maps.Keys(pairs), compareNaturally) {
		if pair := pairs[name]; pair[".in"] != "" {
			test := problems.Test{Name: name, Input: pair[".in"], Answer: cmp.Or(pair[".ans"], pair[".out"])}
			tests, used[test.Input], used[test.Answer] = append(tests, test), true, true
		}
	}
	return tests, slices.DeleteFunc(all, func(file string) bool { return used[file] }), l.err
}
