package tex

import (
	"fmt"
	"regexp"
	"strings"
)

type font struct{ bold, italic, code bool }

// A span is text in one font, or finished Markdown.
type span struct {
	text     string
	font     font
	markdown bool
}

// A page collects Markdown blocks, and the spans of the paragraph that is still open.
type page struct {
	blocks []string
	spans  []span
}

const lineBreak = "<br>"

var (
	markdownEscaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "]", `\]`,
		"<", `\<`, ">", `\>`, "$", `\$`, "&", `\&`, "|", `\|`, "#", `\#`, "~", `\~`, "{", `\{`)
	blockMarker = regexp.MustCompile(`^(\d*)([-+=:]|\b[.)](?: |$))`)
	backticks   = regexp.MustCompile("`+")
)

func (p *page) text(text string, f font) {
	if last := len(p.spans) - 1; text == " " && (last < 0 || p.spans[last].text == " " || p.spans[last].text == lineBreak) {
		return
	}
	if text != "" {
		p.spans = append(p.spans, span{text: text, font: f})
	}
}

func (p *page) markdown(text string) { p.spans = append(p.spans, span{text: text, markdown: true}) }

func (p *page) block(markdown string) {
	p.endParagraph()
	if markdown != "" {
		p.blocks = append(p.blocks, markdown)
	}
}

func (p *page) endParagraph() {
	spans := p.spans
	p.spans = nil
	blank := func(s span) bool { return s.text == " " || s.markdown && s.text == lineBreak }
	for len(spans) > 0 && blank(spans[0]) {
		spans = spans[1:]
	}
	for len(spans) > 0 && blank(spans[len(spans)-1]) {
		spans = spans[:len(spans)-1]
	}
	if text := strings.Trim(paragraph(merged(spans)), " "); text != "" {
		if marker := blockMarker.FindStringSubmatch(text); marker != nil {
			text = marker[1] + `\` + text[len(marker[1]):]
		}
		p.blocks = append(p.blocks, text)
	}
}

func (p *page) String() string {
	p.endParagraph()
	return strings.Join(p.blocks, "\n\n")
}

func merged(spans []span) []span {
	var runs []span
	for i := 0; i < len(spans); {
		run := spans[i]
		var text strings.Builder
		text.WriteString(run.text)
		for i++; !run.markdown && i < len(spans) && !spans[i].markdown && spans[i].font == run.font; i++ {
			text.WriteString(spans[i].text)
		}
		run.text = text.String()
		runs = append(runs, run)
	}
	return runs
}

func paragraph(runs []span) string {
	var out strings.Builder
	for i, run := range runs {
		before := out.String()
		text := run.text
		if !run.markdown {
			opens := before == "" || strings.HasSuffix(before, " ") || strings.HasSuffix(before, "(")
			closes := i == len(runs)-1 || runs[i+1].font == font{} && strings.ContainsAny(runs[i+1].text[:1], " .,;:?)")
			text = styled(run, opens && closes)
			// A digit would turn the formula before it into a price, and a bracket a footnote into a link.
			if i > 0 && runs[i-1].markdown && strings.ContainsAny(text[:1], "0123456789(:") && !strings.HasSuffix(before, ">") &&
				(strings.HasSuffix(before, "]") || text[0] != '(' && text[0] != ':') {
				text = fmt.Sprintf("&#%d;%s", text[0], text[1:])
			}
			if i < len(runs)-1 && strings.HasPrefix(runs[i+1].text, "[") && strings.HasSuffix(text, "!") {
				text = strings.TrimSuffix(text, "!") + `\!`
			}
		}
		out.WriteString(text)
	}
	return out.String()
}

// styled uses Markdown's marks where they are sure to count, which is around whole words, and tags elsewhere.
func styled(run span, wholeWords bool) string {
	core := strings.Trim(run.text, " \u00a0\u2009\u2003")
	if core == "" {
		return run.text
	}
	before, after, _ := strings.Cut(run.text, core)
	text := markdownEscaper.Replace(core)
	wrap := func(on bool, mark, tag string) {
		if on && wholeWords {
			text = mark + text + mark
		} else if on {
			text = "<" + tag + ">" + text + "</" + tag + ">"
		}
	}
	if run.font.code && !strings.ContainsAny(core, "`|") && (wholeWords || !run.font.bold && !run.font.italic) {
		text = "`" + core + "`"
	} else if run.font.code {
		text = "<code>" + text + "</code>"
	}
	wrap(run.font.italic, "*", "em")
	wrap(run.font.bold, "**", "strong")
	return before + text + after
}

func fenced(code string) string { return Fenced(strings.TrimRight(code, " \t\n")) }

// Fenced is the Markdown that shows text as it is.
func Fenced(code string) string {
	fence := "```"
	for _, run := range backticks.FindAllString(code, -1) {
		if len(run) >= len(fence) {
			fence = run + "`"
		}
	}
	return fence + "\n" + strings.Trim(code, "\n") + "\n" + fence
}

// hanging puts a marker before a block, and indents the other lines.
func hanging(marker, indent, block string) string {
	return marker + strings.ReplaceAll(strings.ReplaceAll(block, "\n", "\n"+indent), "\n"+indent+"\n", "\n"+strings.TrimRight(indent, " ")+"\n")
}
