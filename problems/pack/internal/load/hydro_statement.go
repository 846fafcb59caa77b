package load

import (
	"cmp"
	"html"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
)

const hydroFiles = "additional_file"

var (
	hydroStatementName = regexp.MustCompile(`^problem(?:[._]([a-zA-Z]{2}(?:[-_][a-zA-Z]{2,4})?))?\.(md|pdf)$`)
	// hydroSample is one half of a sample, as a fence or as HTML. It captures "input" or "output", the number and the text.
	hydroSample = regexp.MustCompile("(?m)^ {0,3}```+ *(input|output)(\\d+) *\n([^`]*?)^ {0,3}```+ *$" +
		`|<pre>\s*<code class="language-(input|output)(\d+)">([^<]*)</code>\s*</pre>`)
	// emptySampleHeading is a heading that has lost its samples: another heading follows it, or nothing.
	emptySampleHeading = regexp.MustCompile(`(?im)(?:^#+ [^\n]*(?:sample|example|样例)[^\n]*|<h\d>[^<]*(?:sample|example|样例)[^<]*</h\d>)\s*(^#+ |<h\d>|\z)`)
	hydroEmbeddedPDF   = regexp.MustCompile(`(?i)@\[pdf\]\(file://([^)?\s]+)[^)]*\)`)
	hydroLink          = regexp.MustCompile(`(^|[^!])@?\[([^\]\n]*)\]\(file://[^)\n]*\)`)
	// hydroAddress leaves out a query, and an image's size such as " =200x".
	hydroAddress = regexp.MustCompile(`file://([^\s"'<>)?]+)(?:\?[^\s"'<>)]*)?(?: =\d*%?x\d*%?)?`)
)

func (r *hydroReader) readStatements() {
	p := r.problem
	p.Statements = map[string]problems.Document{}
	for _, file := range r.list(".") {
		match := hydroStatementName.FindStringSubmatch(file)
		switch {
		case match == nil || !r.isFile(file):
		case len(p.Statements) >= maxDocuments:
			r.refuse(file, "there are more than %d statements", maxDocuments)
		case match[2] == "md":
			r.readStatement(file, match[1], r.readText(file))
		default:
			document := p.Statements[languageTag(match[1])]
			document.PDF = file
			p.Statements[languageTag(match[1])] = document
		}
	}
	if content := r.about.text("content"); len(p.Statements) == 0 && content != "" {
		r.readStatement("problem.md", "", content)
	}
	r.setOnlyTitle(r.about.text("title"))
	r.readEditorial()
	// Hydro lets everyone download these. The ones that a statement shows need no second place.
	shown := map[string]bool{}
	for _, document := range p.Statements {
		shown[document.PDF] = true
		for _, image := range document.Images {
			shown[image] = true
		}
	}
	p.Attachments = slices.DeleteFunc(r.filesIn(hydroFiles), func(file string) bool { return shown[file] })
}

func (r *hydroReader) readStatement(file, language, source string) {
	language = languageTag(cmp.Or(language, languageOfText(source)))
	source = r.takeSamples(source)
	var pdf string
	if match := hydroEmbeddedPDF.FindStringSubmatch(source); match != nil {
		name, _ := url.PathUnescape(match[1])
		if pdf = r.firstFile(hydroFiles+"/"+name, name); extension(pdf) == ".pdf" && !strings.HasPrefix(pdf, r.folder+"/") {
			source = strings.Replace(source, match[0], "", 1)
		} else {
			pdf = ""
			r.warnWith(file, message.New("import.hydro.pdf", "the PDF %.80q is missing", match[1]))
		}
	}
	var document problems.Document
	if !isBlank(source) {
		source = hydroAddress.ReplaceAllString(hydroLink.ReplaceAllString(source, "$1$2"), hydroFiles+"/$1")
		_, document = r.parseDocument(file, source, true)
	}
	if document.PDF = pdf; pdf != "" || document.Markdown != "" {
		r.problem.Statements[language] = document
	}
}

// takeSamples makes tests of a statement's samples, and returns the rest. Samples stay in the text if they are a
// dialogue, if one lacks a half, or if they differ from those of another language.
func (r *hydroReader) takeSamples(source string) string {
	halves := map[string]map[string]string{"input": {}, "output": {}}
	matches := hydroSample.FindAllStringSubmatch(source, -1)
	for _, match := range matches {
		halves[match[1]+match[4]][match[2]+match[5]] = withLastLineEnded(match[3] + html.UnescapeString(match[6]))
	}
	numbers := slices.SortedFunc(maps.Keys(halves["input"]), compareNaturally)
	paired := len(matches) == 2*len(numbers) && slices.Equal(numbers, slices.SortedFunc(maps.Keys(halves["output"]), compareNaturally))
	if !paired || len(numbers) == 0 || r.problem.IsInteractive() {
		return source
	}
	if len(r.problem.Tests) == 0 {
		for i, number := range numbers {
			r.addSample(numbered(i, len(numbers)), halves["input"][number], halves["output"][number])
		}
	}
	if !slices.EqualFunc(r.problem.Tests, numbers, func(test problems.Test, number string) bool {
		return string(r.head(test.Input, maxTextBytes)) == halves["input"][number]
	}) {
		return source
	}
	source = hydroSample.ReplaceAllString(source, "")
	for range 3 { // A match takes the start of the next heading with it, and a heading may be empty only once those below it have gone.
		source = emptySampleHeading.ReplaceAllString(source, "$1")
	}
	return source
}

func (r *hydroReader) readEditorial() {
	for _, file := range r.filesIn("solution") {
		if r.problem.Editorials != nil || extension(file) != ".md" {
			r.warnWith(file, message.New("import.hydro.editorial", "it is left out: only the first editorial in Markdown is kept"))
			continue
		}
		_, document := r.readDocument(file, false)
		r.problem.Editorials = map[string]problems.Document{languageOfText(document.Markdown): document}
	}
}
