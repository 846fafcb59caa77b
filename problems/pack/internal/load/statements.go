package load

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/markdown"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/internal/tex"
)

var (
	documentName = regexp.MustCompile(`(?i)^(problem|statement|solution)(?:[._]([a-z]{2,3}(?:[-_][a-z0-9]{2,4})?))?\.(md|tex|pdf|html?|txt)$`)
	// statementFormats are in order of preference.
	statementFormats = []string{".md", ".tex", ".html", ".htm", ".txt", ".pdf"}
)

const maxDocuments = 100

// languageTag spells a tag like "pt-BR".
func languageTag(written string) string {
	language, region, found := strings.Cut(strings.ReplaceAll(written, "_", "-"), "-")
	if language = strings.ToLower(language); found {
		return language + "-" + strings.ToUpper(region)
	}
	return cmp.Or(language, "en")
}

func (l *loader) readStatements() {
	p := l.problem
	p.Statements = l.readDocuments(false, "statement", "problem_statement", ".")
	p.Editorials = l.readDocuments(true, "solution", "problem_statement")
	if len(p.Statements) == 0 {
		l.warn("statement", "the package has none")
	}
	addPlainLanguages(p.Titles)
	addPlainLanguages(p.Statements)
	addPlainLanguages(p.Editorials)
	if tags := slices.Sorted(maps.Keys(p.Titles)); len(tags) > 0 {
		l.setTitle("en", p.Titles[tags[0]])
	}
}

// addPlainLanguages moves "zh-CN" to "zh", unless that is taken.
func addPlainLanguages[T any](byTag map[string]T) {
	for _, tag := range slices.Sorted(maps.Keys(byTag)) {
		language, _, _ := strings.Cut(tag, "-")
		if _, taken := byTag[language]; !taken {
			byTag[language] = byTag[tag]
			delete(byTag, tag)
		}
	}
}

func (l *loader) readDocuments(editorials bool, folders ...string) map[string]problems.Document {
	var files []string
	for _, folder := range folders {
		files = append(files, slices.DeleteFunc(l.list(folder), func(file string) bool {
			match := documentName.FindStringSubmatch(path.Base(file))
			return match == nil || strings.EqualFold(match[1], "solution") != editorials || !l.isFile(file) || !l.checkLanguage(file, match[2])
		})...)
	}
	if len(files) > maxDocuments {
		l.refuse(path.Dir(files[0]), "there are more than %d statements", maxDocuments)
	}
	if len(files) == 0 || l.err != nil {
		return nil
	}
	slices.SortStableFunc(files, func(a, b string) int {
		return slices.Index(statementFormats, extension(a)) - slices.Index(statementFormats, extension(b))
	})
	documents := map[string]problems.Document{}
	for _, file := range files {
		language := languageTag(documentName.FindStringSubmatch(path.Base(file))[2])
		document := documents[language]
		if extension(file) == ".pdf" {
			document.PDF = cmp.Or(document.PDF, file)
		} else if document.Markdown == "" {
			var title string
			if title, document = l.readDocument(file, !editorials); !editorials {
				l.setTitle(language, title)
			}
		}
		documents[language] = document
	}
	return documents
}

// checkLanguage keeps problem_sol.pdf, problem.old.md and problem_in.txt from being shown as translations.
// Nearly any three letters are some language's code, so those need a title in that language.
func (l *loader) checkLanguage(file, written string) bool {
	tag := languageTag(written)
	code, _, _ := strings.Cut(tag, "-")
	if len(code) == 2 && code != "in" || slices.Contains([]string{"eng", "fil", "yue"}, code) || l.problem.Titles[tag] != "" {
		return true
	}
	l.warn(file, "%q is not taken for a language, so the file is not shown", written)
	return false
}

func (l *loader) readDocument(file string, public bool) (title string, document problems.Document) {
	return l.parseDocument(file, l.readText(file), public)
}

// parseDocument reads a text in the format of the file's extension, and finds its images from the file's folder.
func (l *loader) parseDocument(file, source string, public bool) (title string, document problems.Document) {
	var images []string
	switch extension(file) {
	case ".tex":
		converted := tex.ToMarkdown(source, func(name string) (string, error) { return l.readTeXInput(path.Dir(file), name) })
		if len(converted.Unconverted) > 0 {
			l.warn(file, "not converted: %s", strings.Join(converted.Unconverted, ", "))
		}
		title, document.Markdown, images = converted.Title, converted.Markdown, converted.Images
	case ".txt":
		document.Markdown = fenced(source)
	default:
		if extension(file) != ".md" {
			source = htmlToMarkdown(source)
		}
		title, document.Markdown = splitTitle(sampleMark.ReplaceAllString(source, ""), slices.Collect(maps.Values(l.problem.Titles)))
	}
	parsed, err := markdown.Parse([]byte(document.Markdown))
	if err != nil {
		l.refuseWith(file, err)
		return title, document
	}
	faults, _ := markdown.Typeset(context.Background(), parsed, []byte(document.Markdown)) // This context never ends.
	for _, fault := range faults {
		l.warnWith(file, fault)
	}
	if !hasExtension(file, ".tex", ".txt") {
		images = imagesIn(parsed, document.Markdown)
	}
	document.Images = l.resolveImages(file, images, public)
	return title, document
}

func (l *loader) readTeXInput(folder, name string) (string, error) {
	name = path.Join(folder, name)
	switch file := l.firstFile(name, name+".tex"); {
	case file == "":
		return "", fs.ErrNotExist
	case strings.HasPrefix(file, "data/secret/"):
		return "", errors.New("a statement may not show secret tests")
	default:
		return l.decode(file)
	}
}
