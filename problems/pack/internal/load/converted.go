package load

// This file holds what the readers of other judges' formats share.

import (
	"strings"
	"unicode"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
)

// languageByExtension holds the built-in languages, for the judges that name a language by its sources' extension.
var languageByExtension = map[string]string{
	".c": "c", ".cc": "cpp", ".cpp": "cpp", ".cs": "csharp", ".go": "go", ".java": "java", ".js": "javascript",
	".kt": "kotlin", ".pas": "pascal", ".py": "python3", ".rs": "rust",
}

// anyMemoryUnit also takes the kilobytes that some judges count in.
var anyMemoryUnit = measure{1, mebibytes.most, " MiB", map[string]float64{
	"k": 1.0 / 1024, "kb": 1.0 / 1024, "kib": 1.0 / 1024, "m": 1, "mb": 1, "mib": 1, "g": 1024, "gb": 1024, "gib": 1024,
}}

// addFile puts a new file among the problem's, and returns its name.
func (l *loader) addFile(name, content string) string {
	if err := l.files.Add(name, content); err != nil {
		l.refuse(name, "Umpire needs this name for a file of its own")
	}
	return name
}

func (l *loader) copyFile(name, from string) string {
	if err := l.files.Copy(name, from); err != nil {
		l.refuse(name, "Umpire needs this name for a copy of %s", from)
	}
	return name
}

// addSample makes a test of two texts. It ends their last lines, as judges that take tests from a form do.
func (l *loader) addSample(name, input, answer string) {
	test := problems.Test{Name: "sample/" + name}
	test.Input = l.addFile("data/"+test.Name+".in", withLastLineEnded(input))
	test.Answer = l.addFile("data/"+test.Name+".ans", withLastLineEnded(answer))
	l.problem.Tests = append(l.problem.Tests, test)
}

func withLastLineEnded(content string) string {
	if content == "" || strings.HasSuffix(content, "\n") {
		return content
	}
	return content + "\n"
}

func (l *loader) include(language string) (folder string) {
	if l.problem.Include == nil {
		l.problem.Include = map[string]string{}
	}
	l.problem.Include[language] = "include/" + language
	return l.problem.Include[language]
}

// checkerIn makes a program that follows a convention, whatever its source suggests.
func (l *loader) checkerIn(id, file string) problems.Program {
	program := l.program(file)
	l.applyTestlib(&program)
	return convention.Convention{ID: id}.Apply(program)
}

// compareTokens gives each test the flags of a comparison, unless there is a checker.
func (l *loader) compareTokens(flags ...string) {
	if l.problem.Checker != nil {
		return
	}
	for i := range l.problem.Tests {
		l.problem.Tests[i].CheckerArgs = flags
	}
}

// languageOfText names the language of a statement from a Chinese judge, which does not say.
func languageOfText(content string) string {
	if strings.ContainsFunc(content, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
		return "zh"
	}
	return "en"
}

// setOnlyTitle gives every statement the problem's one title.
func (l *loader) setOnlyTitle(title string) {
	addPlainLanguages(l.problem.Statements)
	for language := range l.problem.Statements {
		l.setTitle(language, title)
	}
	l.setTitle("en", title)
	if len(l.problem.Statements) == 0 {
		l.warnWith("statement", message.New("import.no_statement", "the problem has none"))
	}
}

// fitOutputLimit leaves room for twice the largest answer.
func (l *loader) fitOutputLimit() {
	limits := &l.problem.Limits
	for _, test := range l.problem.Tests {
		if info, err := l.files.Stat(test.Answer); err == nil {
			limits.OutputMiB = max(limits.OutputMiB, int(min(2*(info.Size()>>20+1), int64(output.most))))
		}
	}
}
