package judge

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/problems"
)

// hint looks in a rejected source for the mistakes that compilers and verdicts explain badly.
func hint(problem *problems.Problem, spec *language.Spec, code string, asFunction bool, result Result) *Advice {
	verdict := result.Verdict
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

// withoutCommentsAndStrings keeps the line breaks. It only has to be right often enough for a hint.
func withoutCommentsAndStrings(spec *language.Spec, code string) string {
	prose := slashCommentOrString
	if spec.Owns(".py") {
		prose = hashCommentOrString
	}
	return prose.ReplaceAllStringFunc(code, func(match string) string { return " " + strings.Repeat("\n", strings.Count(match, "\n")) })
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
