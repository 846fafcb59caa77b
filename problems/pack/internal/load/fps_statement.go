package load

import (
	"encoding/base64"
	"fmt"
	"html"
	"net/http"
	"regexp"
	"strings"

	"github.com/umpire-judge/umpire/problems"
)

// maxFPSTextBytes bounds the HTML of a statement, with the images that are pasted into it.
const maxFPSTextBytes = 16 << 20

var (
	fpsHeadings = map[string][]string{
		"en": {"", "Input", "Output", "Sample input", "Sample output", "Hint"},
		"zh": {"", "输入格式", "输出格式", "样例输入", "样例输出", "提示"},
	}
	// fpsMarkdown is how HUSTOJ marks a text that is Markdown, not HTML.
	fpsMarkdown = regexp.MustCompile(`(?s)^\s*(?:<(?:span|div) class=["']md\b[^>]*>(.*)</(?:span|div)>|\[md\](.*)\[/md\])\s*$`)
	// imageAddress captures what precedes an address, and the address in one of its three forms.
	imageAddress = regexp.MustCompile(`(?i)(!\[[^\[\]\n]*\]\(<)([^>\n]+)|(!\[[^\[\]\n]*\]\()([^)\s]+)|(<img\s[^<>]*?\bsrc\s*=\s*["']?)([^"'\s>]+)`)
	imageTypes   = map[string]string{"image/png": ".png", "image/jpeg": ".jpg", "image/gif": ".gif", "image/webp": ".webp"}
)

func (r *fpsReader) readStatement() {
	if len(r.Description)+len(r.Input)+len(r.Output)+len(r.Hint) > maxFPSTextBytes {
		r.refuse("description", "the statement is larger than %d MiB", maxFPSTextBytes>>20)
		return
	}
	sections := []string{r.markdown("description", r.Description), r.markdown("input", r.Input), r.markdown("output", r.Output), "", "", r.markdown("hint", r.Hint)}
	if r.problem.IsInteractive() {
		for i, parts := range [][]fpsPart{r.SampleInputs, r.SampleOutputs} {
			for _, part := range parts {
				sections[3+i] += fenced(r.decoded(part.XMLName.Local, part.Text))
			}
		}
	}
	language := languageOfText(sections[0] + sections[1])
	var source strings.Builder
	for i, section := range sections {
		if i > 0 && section != "" {
			source.WriteString("\n\n## " + fpsHeadings[language][i] + "\n\n")
		}
		source.WriteString(section)
	}
	if content := r.withImageFiles(source.String()); len(content) > maxTextBytes {
		r.refuse("description", "the statement's text is larger than 1 MiB")
	} else if content != "" {
		_, document := r.parseDocument("statement.md", content, true)
		r.problem.Statements = map[string]problems.Document{language: document}
	}
	r.setOnlyTitle(r.item.Title)
}

func (r *fpsReader) markdown(element, escaped string) string {
	source := r.decoded(element, escaped)
	if match := fpsMarkdown.FindStringSubmatch(source); match != nil {
		return strings.TrimSpace(match[1] + match[2])
	}
	return htmlToMarkdown(source)
}

// withImageFiles makes a file of each image that the item carries, and puts that file's name for its address.
func (r *fpsReader) withImageFiles(source string) string {
	carried, files := map[string]string{}, map[string]string{}
	for _, image := range r.Images {
		carried[html.UnescapeString(strings.TrimSpace(image.Address))] = image.Base64
	}
	return imageAddress.ReplaceAllStringFunc(source, func(written string) string {
		match := imageAddress.FindStringSubmatch(written)
		address := html.UnescapeString(match[2] + match[4] + match[6])
		encoded := carried[address]
		if strings.HasPrefix(address, "data:") {
			_, encoded, _ = strings.Cut(address, ";base64,")
		}
		file, known := files[address]
		if !known {
			file = r.addImage(len(files)+1, encoded)
			files[address] = file
		}
		if file == "" {
			return written
		}
		return match[1] + match[3] + match[5] + file
	})
}

// addImage returns "" for what is no picture, such as the error page that an exporter fetched in its place.
func (r *fpsReader) addImage(number int, encoded string) string {
	picture, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(encoded), ""))
	kind := http.DetectContentType(picture)
	suffix := imageTypes[kind]
	if suffix == "" && !strings.HasPrefix(kind, "text/html") && strings.Contains(string(picture[:min(len(picture), 1024)]), "<svg") {
		suffix = ".svg"
	}
	if err != nil || suffix == "" {
		return ""
	}
	return r.addFile(fmt.Sprintf("image%d%s", number, suffix), string(picture))
}
