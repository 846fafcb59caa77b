package load

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/umpire-judge/umpire/problems"
)

// polygonMacros stands in for olymp.sty, the style of Polygon's statements. Umpire shows the samples itself.
const polygonMacros = `\def\t#1{\texttt{#1}}\def\s#1{\sout{#1}}\def\epigraph#1#2{\begin{quote}#1\par #2\end{quote}}` +
	`\newenvironment{problem}[5]{}{}\newenvironment{tutorial}[1]{}{}\newenvironment{example}{}{}\def\exmp#1#2{}\def\exmpfile#1#2{}` +
	`\def\Example{}\def\Examples{}\def\Notes{\Note}`

var (
	// polygonSections are the parts after the legend, in order, with the commands that head them.
	polygonSections = [][2]string{{"input", "InputFile"}, {"output", "OutputFile"}, {"interaction", "Interaction"}, {"scoring", "Scoring"}, {"notes", "Note"}}
	polygonHeadings = map[string][]string{
		"en": {"Input", "Output", "Interaction", "Scoring", "Note"},
		"ru": {"Входные данные", "Выходные данные", "Протокол взаимодействия", "Система оценки", "Примечание"},
		"zh": {"输入格式", "输出格式", "交互方式", "评分方式", "说明"},
	}
	exampleInput = regexp.MustCompile(`^example\.\d+$`)
)

// polygonProperties is a statement's problem-properties.json.
type polygonProperties struct {
	Legend, Input, Output, Interaction, Scoring, Notes, Tutorial string
	SampleTests                                                  []struct{ Input, Output string }
}

// tagOf turns a language's English name, such as "russian", into its tag.
func (p *polygon) tagOf(name string) string {
	for _, tag := range display.Supported.BaseLanguages() {
		if strings.EqualFold(display.English.Languages().Name(language.Make(tag.String())), name) {
			return tag.String()
		}
	}
	p.warn(polygonConfig, "the language %.40q is unknown, so its title and statement are left out", name)
	return ""
}

func (p *polygon) readStatements() {
	problem := p.problem
	// titles has every language that the package uses, by Polygon's name.
	titles := map[string]string{}
	for _, document := range slices.Concat(p.xml.Statements, p.xml.Tutorials) {
		titles[document.Language] = ""
	}
	for _, name := range p.xml.Names {
		titles[name.Language] = name.Value
	}
	if len(titles) > maxDocuments {
		p.refuse(polygonConfig, "there are more than %d statements", maxDocuments)
		return
	}
	problem.Statements, problem.Editorials = map[string]problems.Document{}, map[string]problems.Document{}
	// The samples are shown as in the English statement, or else as in the first.
	for _, name := range append([]string{"english"}, slices.Sorted(maps.Keys(titles))...) {
		if title, unread := titles[name]; unread {
			delete(titles, name)
			if tag := p.tagOf(name); tag != "" {
				p.setTitle(tag, title)
				p.readLanguage(name, tag)
			}
		}
	}
	if len(problem.Statements) == 0 {
		p.warn("statements", "the package has none")
	}
	if tags := slices.Sorted(maps.Keys(problem.Titles)); len(tags) > 0 {
		p.setTitle("en", problem.Titles[tags[0]])
	}
}

// readLanguage prefers a statement's parts to the whole, whose template may be the author's own.
func (p *polygon) readLanguage(name, tag string) {
	folder, parts := p.readParts(name)
	var whole strings.Builder
	whole.WriteString(parts.Legend)
	for i, text := range []string{parts.Input, parts.Output, parts.Interaction, parts.Scoring, parts.Notes} {
		if strings.TrimSpace(text) != "" {
			fmt.Fprintf(&whole, "\n\n\\%s\n%s", polygonSections[i][1], text)
		}
	}
	if statement, found := p.document(p.xml.Statements, name, tag, folder+"/problem.tex", whole.String(), true); found {
		p.problem.Statements[tag] = statement
	}
	if tutorial, found := p.document(p.xml.Tutorials, name, tag, folder+"/tutorial.tex", parts.Tutorial, false); found {
		p.problem.Editorials[tag] = tutorial
	}
	p.showSamples(parts)
}

// readParts also returns the folder that has the parts' images.
func (p *polygon) readParts(name string) (folder string, parts polygonProperties) {
	folder = "statements/" + name
	if file := folder + "/problem-properties.json"; p.isFile(file) {
		content, err := p.decode(file)
		if err == nil {
			err = json.Unmarshal([]byte(content), &parts)
		}
		if err == nil {
			return folder, parts
		}
		p.warn(file, "it is not read: %v", err)
		parts = polygonProperties{}
	}
	if sections := "statement-sections/" + name; p.isFolder(sections) {
		folder = sections
		for part, text := range map[string]*string{
			"legend": &parts.Legend, "input": &parts.Input, "output": &parts.Output, "interaction": &parts.Interaction,
			"scoring": &parts.Scoring, "notes": &parts.Notes, "tutorial": &parts.Tutorial,
		} {
			if file := folder + "/" + part + ".tex"; p.isFile(file) {
				*text = p.readText(file)
			}
		}
	}
	for _, file := range slices.SortedFunc(slices.Values(p.list(folder)), compareNaturally) {
		if exampleInput.MatchString(path.Base(file)) && p.isFile(file) && p.isFile(file+".a") {
			sample := struct{ Input, Output string }{p.sourceHead(file, maxTextBytes), p.sourceHead(file+".a", maxTextBytes)}
			parts.SampleTests = append(parts.SampleTests, sample)
		}
	}
	return folder, parts
}

// document converts source as if it were in file. Without a source, it takes the TeX or HTML that is listed.
func (p *polygon) document(listed []polygonFile, name, tag, file, source string, public bool) (document problems.Document, found bool) {
	byExtension := map[string]string{}
	for _, one := range listed {
		if one.Language == name && p.isFile(one.Path) {
			byExtension[extension(one.Path)] = one.Path
		}
	}
	if tex := byExtension[".tex"]; strings.TrimSpace(source) == "" && tex != "" {
		file, source = tex, p.readText(tex)
	}
	if strings.TrimSpace(source) != "" {
		_, document = p.readDocument(p.write(file, polygonStyle(tag)+strings.ReplaceAll(source, "\r\n", "\n")), public)
	} else if page := byExtension[".html"]; page != "" {
		// Polygon's pages put three dollar signs around a formula, and six around a displayed one.
		_, document = p.readDocument(p.write(page, strings.ReplaceAll(p.readText(page), "$$$", "$")), public)
	}
	document.PDF = byExtension[".pdf"]
	return document, cmp.Or(document.Markdown, document.PDF) != ""
}

func polygonStyle(tag string) string {
	headings, known := polygonHeadings[tag]
	if !known {
		headings = polygonHeadings["en"]
	}
	style := polygonMacros
	for i, section := range polygonSections {
		style += fmt.Sprintf(`\def\%s{\section{%s}}`, section[1], headings[i])
	}
	return style
}

// showSamples keeps what a statement shows in place of a sample's files, as that of an interactive problem does.
func (p *polygon) showSamples(parts polygonProperties) {
	tests := p.problem.Tests
	samples := len(slices.DeleteFunc(slices.Clone(tests), func(test problems.Test) bool { return !test.IsSample() }))
	if len(parts.SampleTests) != samples || p.samplesShown {
		return
	}
	p.samplesShown = true
	shown := func(file, content string) string {
		content = strings.ReplaceAll(content, "\r\n", "\n")
		same := p.isFile(file) && strings.TrimSpace(p.sourceHead(file, maxTextBytes)) == strings.TrimSpace(content)
		if same && !p.problem.IsInteractive() {
			return ""
		}
		return p.write(file+".statement", content)
	}
	for i, sample := range parts.SampleTests {
		tests[i].ShownInput, tests[i].ShownAnswer = shown(tests[i].Input, sample.Input), shown(tests[i].Answer, sample.Output)
	}
}
