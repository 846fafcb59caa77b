package judge

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/problems"
)

// hint looks in a rejected source for the mistakes that compilers and verdicts explain badly.
func hint(problem *problems.Problem, spec *language.Spec, code string, asFunction bool, result Result) *Advice {
	verdict := result.Verdict
	if advice := fileHint(problem, spec, code, verdict); advice != nil {
		return advice
	}
	if verdict != CompileError && verdict != RunTimeError && verdict != WrongAnswer {
		return nil
	}
	bare := withoutCommentsAndStrings(spec, code)
	if stray := strayCharacterHint(bare); stray != nil && verdict == CompileError {
		return stray
	}
	if advice := dialectHint(spec, bare, result); advice != nil {
		return advice
	}
	driver, offered := languageOf(spec).Driver(problem)
	if !offered || !spec.EntryPattern.IsSet() {
		return nil
	}
	name := problem.Function.Name
	hasFunction := regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\b`).MatchString(bare)
	switch isProgram := spec.EntryPattern.Matches(code); {
	case !asFunction && !isProgram && hasFunction:
		return &Advice{Kind: OnlyFunction, Function: name}
	case !asFunction:
	// A main function of the contestant's own is never called, so it explains no wrong answer.
	case !hasFunction, isProgram && (verdict != WrongAnswer || !strings.Contains(bare, "main")), blamesDriver.MatchString(result.CompileOutput):
		return &Advice{Kind: NotFunction, Function: name, Starter: driver.Starter}
	}
	return nil
}

// blamesDriver matches an error in a file that the contestant has never seen.
var blamesDriver = regexp.MustCompile(`(?im)^driver\.\w+[:(].*\berror\b`)

const quoted = `"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`

var (
	slashCommentOrString = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|` + quoted + "|`[^`]*`")
	hashCommentOrString  = regexp.MustCompile(`(?s)#[^\n]*|""".*?"""|'''.*?'''|` + quoted)
)

func commentOrString(spec *language.Spec) *regexp.Regexp {
	if spec.Owns(".py") {
		return hashCommentOrString
	}
	return slashCommentOrString
}

// withoutCommentsAndStrings keeps the line breaks. It only has to be right often enough for a hint.
func withoutCommentsAndStrings(spec *language.Spec, code string) string {
	return commentOrString(spec).ReplaceAllStringFunc(code, func(match string) string { return " " + strings.Repeat("\n", strings.Count(match, "\n")) })
}

// lookAlikes are what word processors and Chinese keyboards put in the place of ASCII, besides full-width forms.
var lookAlikes = map[rune]rune{'“': '"', '”': '"', '‘': '\'', '’': '\'', '–': '-', '—': '-', '−': '-', '。': '.', '×': '*', '【': '[', '】': ']'}

func strayCharacterHint(code string) *Advice {
	for at, r := range code {
		var advice Advice
		switch narrow := width.LookupRune(r).Narrow(); {
		case r <= unicode.MaxASCII:
			continue
		case unicode.Is(unicode.Zs, r):
			advice.Kind = OddSpace
		case unicode.Is(unicode.Cf, r):
			advice.Kind = InvisibleCharacter
		case lookAlikes[r] != 0:
			advice.Kind, advice.Replacement = LookAlike, lookAlikes[r]
		case narrow > 0 && narrow <= unicode.MaxASCII:
			advice.Kind, advice.Replacement = LookAlike, narrow
		default:
			continue
		}
		advice.Line, advice.Character = strings.Count(code[:at], "\n")+1, r
		return &advice
	}
	return nil
}

// olderCpp lists what g++ says of code that an older standard takes, the oldest standard first.
var olderCpp = []struct {
	name     string
	failsIn  []string
	messages *regexp.Regexp
}{
	{"C++14", []string{"cpp17", "cpp", "cpp23"}, regexp.MustCompile(
		`error: (.gets. was not declared|reference to .(byte|data|size|empty). is ambiguous|.*does not allow dynamic exception)`)},
	{"C++17", []string{"cpp", "cpp23"}, regexp.MustCompile(
		`error: (no match for .operator>>. .*istream.* and .char\*.\)|reference to .(lerp|midpoint|numbers|ranges|span). is ambiguous)`)},
}

var (
	voidMain = regexp.MustCompile(`\bvoid\s+main\s*\(`)
	// newerCSharp is syntax from after C# 7, where Mono's compiler stopped.
	newerCSharp = regexp.MustCompile(`\bswitch\s*\{|\brecord\s+\w+\s*[({]|=\s*new\s*\(|\busing\s+var\b|\[\^\w|\bis\s+not\b|\?\?=|\bnamespace\s+[\w.]+\s*;|\bstring\?`)
	// onlyInDotnet is what Mono says of the additions to the library that contests use.
	onlyInDotnet = regexp.MustCompile("error CS\\d+: The .*`(PriorityQueue|BitOperations|Int128)\\b")
	// functionHead, on a line where Mono expects none, is a local function.
	functionHead    = regexp.MustCompile(`^\s*(static\s+)?[\w<>\[\],?]+\s+\w+\s*\([^()]*\)\s*(=>|\{|$)`)
	unexpectedParen = regexp.MustCompile("\\((\\d+),\\d+\\): error CS1525: Unexpected symbol `(\\(|static)'")
	hasType         = regexp.MustCompile(`\b(class|struct)\b`)
)

// dialectHint knows code that was written for another version of its language. The code has no comments or strings.
func dialectHint(spec *language.Spec, code string, result Result) *Advice {
	if result.Verdict == RunTimeError && spec.Family() == "c" && voidMain.MatchString(code) {
		return &Advice{Kind: VoidMain}
	}
	if result.Verdict != CompileError {
		return nil
	}
	for _, older := range olderCpp {
		if slices.Contains(older.failsIn, spec.ID) && older.messages.MatchString(result.CompileOutput) {
			return &Advice{Kind: OlderLanguage, Language: older.name}
		}
	}
	if spec.ID == "csharp" && isTooNewForMono(code, result.CompileOutput) {
		return &Advice{Kind: NewerLanguage, Language: "C# (.NET)"}
	}
	return nil
}

func isTooNewForMono(code, log string) bool {
	topLevelStatements := strings.Contains(code, "Console.") && !hasType.MatchString(code)
	if topLevelStatements || newerCSharp.MatchString(code) || onlyInDotnet.MatchString(log) {
		return true
	}
	// After a missing brace, the next method looks like a local function too.
	at := unexpectedParen.FindStringSubmatch(log)
	if at == nil || strings.Count(code, "{") != strings.Count(code, "}") {
		return false
	}
	lines := strings.Split(code, "\n")
	line, _ := strconv.Atoi(at[1])
	return line >= 1 && line <= len(lines) && functionHead.MatchString(lines[line-1])
}
