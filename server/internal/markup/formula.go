package markup

import (
	"html"
	"io"
	"log"
	"regexp"
	"strconv"
	"strings"
	_ "unsafe" // for go:linkname

	"github.com/wyatt915/treeblood"
)

// treebloodLog would get a line on stderr for each unknown command on each page view. Treeblood has no setting for it.
//
//go:linkname treebloodLog github.com/wyatt915/treeblood.logger
var treebloodLog *log.Logger

func init() { //nolint:gochecknoinits // It silences a library, and registers nothing.
	if treebloodLog != nil {
		treebloodLog.SetOutput(io.Discard)
	}
}

// nearest replaces what treeblood does not know, or gets wrong, by the nearest thing it does.
var nearest = map[string]string{
	`\operatorname`: `\mathop`, `\texttt`: `\mathtt`, `\textbf`: `\mathbf`, `\textit`: `\mathit`, `\mbox`: `\text`,
	`\textrm`: `\text`, `\bm`: `\boldsymbol`, `\mod`: `\bmod`, `\stackrel`: `\overset`, `\dotsc`: `\ldots`,
	`\dotsb`: `\cdots`, `\mathbin`: "", `\mathrel`: "", `\hline`: "", `\enspace`: `\;`, `\thinspace`: `\,`,
	"~": `\ `, "{,}": `\text{,}`, "{gathered}": "{matrix}", "{split}": "{aligned}",
}

var (
	formulaToken = regexp.MustCompile(`\\[a-zA-Z]+|\\.|~|\{(?:,|gathered|split)\}`)
	bareFraction = regexp.MustCompile(`(\\[dt]?frac) *(\d) *(\d)`)
	textCommand  = regexp.MustCompile(`\\(text(?:tt|bf|it|rm)?|mbox) *\{((?:[^\\{}]|\\[^a-zA-Z])*)\}`)
	textEscape   = regexp.MustCompile(`\\(.)`)
	placeholder  = regexp.MustCompile(`<mtext>@(\d+)</mtext>`)
	annotation   = regexp.MustCompile(`(?s)<annotation.*</annotation>`)
	// Treeblood would expand a definition without bound, and leaves markup in other text unescaped.
	unsupported = regexp.MustCompile(`\\(?:def|newcommand|renewcommand)|\\text *\{[^}]*[<\\]`)
	textTags    = map[string]string{"texttt": "code", "textbf": "b", "textit": "i"}
)

// mathML reports false for a formula of which any part is not understood.
func mathML(tex string, display bool) (string, bool) {
	tex, texts := setTextAside(tex)
	tex = formulaToken.ReplaceAllStringFunc(bareFraction.ReplaceAllString(tex, "$1{$2}{$3}"), func(token string) string {
		if replacement, ok := nearest[token]; ok {
			return replacement
		}
		return token
	})
	if unsupported.MatchString(tex) {
		return "", false
	}
	document := treeblood.NewPitziil()
	document.PrintOneLine = true
	convert := document.TextStyle
	if display {
		convert = document.DisplayStyle
	}
	result, err := convert(tex)
	if err != nil || strings.Contains(result, "<merror") {
		return "", false
	}
	result = placeholder.ReplaceAllStringFunc(annotation.ReplaceAllString(result, ""), func(match string) string {
		if text, ok := texts[match]; ok {
			return text
		}
		return match
	})
	return strings.TrimSpace(result), true
}

// setTextAside keeps words from treeblood, which drops their spaces and does not escape them.
func setTextAside(tex string) (string, map[string]string) {
	texts := map[string]string{}
	return textCommand.ReplaceAllStringFunc(tex, func(command string) string {
		match := textCommand.FindStringSubmatch(command)
		text := strings.NewReplacer(`\,`, "\u202f", `\;`, " ", "~", " ").Replace(match[2])
		text = strings.ReplaceAll(html.EscapeString(textEscape.ReplaceAllString(text, "$1")), " ", "\u00a0")
		if tag, ok := textTags[match[1]]; ok {
			text = "<" + tag + ">" + text + "</" + tag + ">"
		}
		key := "@" + strconv.Itoa(len(texts))
		texts["<mtext>"+key+"</mtext>"] = "<mtext>" + text + "</mtext>"
		return `\text{` + key + `}`
	}), texts
}
