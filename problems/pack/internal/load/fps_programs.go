package load

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
)

// fpsExtensions is keyed by HUSTOJ's names for languages. Other writers give the extension itself.
var fpsExtensions = map[string]string{
	"c++": ".cc", "clang++": ".cc", "clang": ".c", "pascal": ".pas", "python": ".py", "python3": ".py", "c#": ".cs",
	"javascript": ".js", "golang": ".go", "kotlin": ".kt", "rust": ".rs",
}

// extension returns "" for a language that Umpire lacks.
func (p fpsPart) extension() string {
	name := strings.ToLower(strings.TrimSpace(p.Language))
	if found := cmp.Or(fpsExtensions[name], "."+name); languageByExtension[found] != "" {
		return found
	}
	return ""
}

func (p fpsPart) leftOut() error {
	return message.New("import.fps.language", "the one in %.40q is left out, since Umpire lacks the language", p.Language)
}

var (
	// HUSTOJ calls both Pythons "Python".
	python2Only       = regexp.MustCompile(`(?m)^\s*print +["'\w]|\braw_input\(`)
	registersATestlib = regexp.MustCompile(`\bregisterTestlibCmd\s*\(`)
	// swapsFiles finds a testlib checker that was adapted to HUSTOJ, which gives the answer before the output.
	swapsFiles = regexp.MustCompile(`\bouf\.init\(\s*argv\[3\]|\bswap\s*\(\s*argv\b|\bargv\[[23]\]\s*=[^=]`)
)

func (r *fpsReader) readChecker() {
	// Where an item has several, HUSTOJ runs the first of these.
	parts := []fpsPart{r.Interactor, r.Testlib, r.Checker}
	at := slices.IndexFunc(parts, func(part fpsPart) bool { return !isBlank(part.Text) })
	if at < 0 {
		return
	}
	part, element := parts[at], parts[at].XMLName.Local
	if part.Language = cmp.Or(part.Language, "C++"); strings.EqualFold(part.Language, "Text") {
		r.refuseWith(element, message.New("import.fps.text", "the item is answered with text, not with a program, and Umpire judges only programs"))
		return
	} else if part.extension() == "" {
		r.refuse(element, "its language %.40q is not supported", part.Language)
		return
	}
	file := r.addFile(element+part.extension(), unescapeBytes(part.Text))
	id := "hustoj"
	if element != "spj" || registersATestlib.MatchString(part.Text) && !swapsFiles.MatchString(part.Text) {
		id = convention.Testlib
	}
	if element == "spj" && id == convention.Testlib {
		r.warnWith(element, message.New("import.fps.testlib", "it is written for testlib, and is called so here, although HUSTOJ would swap the output and the answer"))
	}
	// QingdaoU calls an spj differently, and HUSTOJ's versions differ about a tpj.
	interactive, known := element == "interactor", element == "spj" && strings.EqualFold(r.item.generator, "HUSTOJ")
	r.problem.Checker = &problems.Checker{
		Programs: []problems.Program{r.checkerIn(id, file)}, Interactive: interactive, Detect: !interactive && !known,
	}
}

func (r *fpsReader) readSolutions() {
	before, after := r.readSurroundings(r.Prepends, tools.Prepended), r.readSurroundings(r.Appends, tools.Appended)
	for i, part := range r.Solutions {
		if part.extension() == "" || isBlank(part.Text) {
			r.warnWith("solution", message.New("import.fps.solution", "the one in %.40q is left out, since it is empty or Umpire lacks the language", part.Language))
			continue
		}
		// HUSTOJ exports a solution as it was compiled, with what was put around it at the time.
		language := languageByExtension[part.extension()]
		source, starts := strings.CutPrefix(strings.TrimSpace(unescapeBytes(part.Text)), strings.TrimSpace(before[language]))
		source, ends := strings.CutSuffix(source, strings.TrimSpace(after[language]))
		if !starts || !ends {
			r.warnWith("solution", message.New("import.fps.surroundings", "the one in %.40q is left out, since it was not written for the item's prepend and append", part.Language))
			continue
		}
		program := problems.Program{Path: r.addFile(fmt.Sprintf("submissions/accepted/solution%d%s", i+1, part.extension()), source+"\n")}
		if language == "python3" && python2Only.MatchString(source) {
			program.Language = "python2"
		}
		r.problem.Solutions = append(r.problem.Solutions, problems.Solution{Program: program, Expected: problems.Accepted})
	}
	for _, part := range r.Templates {
		if name := "attachments/template" + part.extension(); part.extension() == "" {
			r.warnWith("template", part.leftOut())
		} else if !r.isFile(name) && !isBlank(part.Text) {
			r.problem.Attachments = append(r.problem.Attachments, r.addFile(name, r.decoded("template", part.Text)))
		}
	}
}

// readSurroundings includes the code that goes before or after each submission, and returns it by language.
func (r *fpsReader) readSurroundings(parts []fpsPart, name string) map[string]string {
	code := map[string]string{}
	for _, part := range parts {
		switch language := languageByExtension[part.extension()]; {
		case isBlank(part.Text):
		case language == "" && !slices.ContainsFunc(slices.Concat(parts, r.Solutions), func(p fpsPart) bool { return p.extension() != "" }):
			r.refuseWith(part.XMLName.Local, message.New("import.fps.only_language", "the item is meant only for %.40q, a language that Umpire lacks", part.Language))
		case language == "":
			r.warnWith(part.XMLName.Local, part.leftOut())
		case code[language] == "": // HUSTOJ repeats the code of C and C++ for Clang.
			code[language] = unescapeBytes(part.Text)
			r.addFile(r.include(language)+"/"+name, r.decoded(part.XMLName.Local, part.Text))
		}
	}
	return code
}
