package tex

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

func (s *scope) command(name string) {
	if isLetter(name[len(name)-1]) {
		s.in.skipSpace()
	}
	if symbol, ok := symbols[name]; ok {
		s.out.text(symbol, s.font)
	} else if signature, ok := layout[name]; ok {
		s.in.skip(signature)
	} else if lengths[name] {
		s.in.skipLength()
	} else if change, ok := fontSwitches[name]; ok {
		change(&s.font)
	} else if fontSwitch, ok := fontCommands[name]; ok {
		s.write(s.out, append([]token{{text: fontSwitch}, {text: "{"}, {text: "}"}}, s.in.argument()...), s.font)
	} else if mark, ok := accents[name]; ok {
		s.accent(mark)
	} else if tag, ok := tags[name]; ok {
		s.out.markdown("<" + tag + ">" + s.line(s.in.argument()) + "</" + tag + ">")
	} else if marker, ok := headings[name]; ok {
		s.in.skip("*o")
		s.lastNumber = s.plain(s.in.argument())
		s.out.block(marker + markdownEscaper.Replace(s.lastNumber))
	} else if !s.structure(name) && !s.reference(name) {
		s.unknown(name)
	}
}

// unknown shows a command as it was written. Its arguments follow as ordinary text.
func (s *scope) unknown(name string) {
	s.report(name)
	s.out.text(name, font{code: true})
	s.out.text(" ", font{})
}

func (s *scope) accent(mark string) {
	letters := []rune(strings.NewReplacer("ı", "i", "ȷ", "j").Replace(s.plain(s.in.argument())))
	if len(letters) == 0 {
		s.out.text(bareAccents[mark], s.font)
		return
	}
	s.out.text(norm.NFC.String(string(letters[:1])+mark+string(letters[1:])), s.font)
}

func (s *scope) structure(name string) bool {
	switch name {
	case `\problemname`:
		s.Title = s.plain(s.in.argument())
	case `\par`:
		s.out.endParagraph()
	case `\\`, `\newline`, `\linebreak`:
		if s.in.accept("*"); s.in.peek().is("[") {
			s.in.option()
		}
		s.out.markdown(lineBreak)
	case `\hspace`, `\hskip`:
		s.in.skip(map[string]string{`\hspace`: "*m", `\hskip`: "d"}[name])
		s.out.text(" ", s.font)
	case `\begin`:
		s.environment(nameOf(s.in.argument()))
	case `\end`:
		s.report(`\end{` + nameOf(s.in.argument()) + `} without \begin`)
	case `\(`:
		s.delimitedMath("$", `\)`)
	case `\[`:
		s.delimitedMath("$$", `\]`)
	case `\ensuremath`:
		s.math("$", s.in.argument())
	case `\verb`:
		s.out.text(strings.ReplaceAll(join(s.in.argument()), "\n", " "), font{code: true})
	case `\verbatim`:
		s.out.block(fenced(join(s.in.argument())))
	case `\verbatiminput`, `\lstinputlisting`:
		s.in.option()
		if code, ok := s.file(nameOf(s.in.argument()), ""); ok {
			s.out.block(fenced(code))
		}
	default:
		return false
	}
	return true
}

func (s *scope) reference(name string) bool {
	switch name {
	case `\includegraphics`:
		s.in.accept("*")
		var width string
		if match := relativeWidth.FindStringSubmatch(join(s.in.option())); match != nil {
			width = "0" + match[1]
		}
		s.image(nameOf(s.in.argument()), width)
	case `\illustration`:
		width := nameOf(s.in.argument())
		s.out.endParagraph()
		s.image(nameOf(s.in.argument()), width)
		s.caption("", s.in.argument())
	case `\caption`, `\captionof`:
		s.numberedCaption(name)
	case `\footnote`:
		s.in.option()
		note := s.blocks(s.in.argument())
		s.footnotes = append(s.footnotes, note)
		s.out.markdown(fmt.Sprintf("[^%d]", len(s.footnotes)))
	case `\url`, `\href`:
		address := urlUnescaper.Replace(nameOf(s.in.argument()))
		label := markdownEscaper.Replace(address)
		if name == `\href` {
			label = s.line(s.in.argument())
		}
		s.out.markdown("[" + label + "](" + addressEscaper.Replace(address) + ")")
	case `\ref`, `\eqref`, `\autoref`, `\cref`, `\Cref`:
		s.out.text(s.number(name, nameOf(s.in.argument())), s.font)
	default:
		return false
	}
	return true
}

var (
	relativeWidth  = regexp.MustCompile(`width *= *([\d.]+) *\\(?:text|line|column)width`)
	urlUnescaper   = strings.NewReplacer(`\%`, "%", `\#`, "#", `\_`, "_", `\&`, "&", `\~`, "~", "\n", "")
	addressEscaper = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", `\`, "%5C", "|", "%7C")
)

// image takes the width as a share of the line.
func (s *scope) image(file, width string) {
	address := addressEscaper.Replace(strings.NewReplacer("{", "", "}", "", `"`, "", `\_`, "_").Replace(file))
	if s.steps -= len(s.Images); !slices.Contains(s.Images, address) {
		s.Images = append(s.Images, address)
	}
	markdown := "![" + markdownEscaper.Replace(file) + "](" + address + ")"
	if share, err := strconv.ParseFloat(width, 64); err == nil && share >= 0.01 && share < 1 {
		markdown += fmt.Sprintf("{width=%.0f%%}", share*100)
	}
	s.out.markdown(markdown)
}

func (s *scope) numberedCaption(command string) {
	kind := s.float
	if command == `\captionof` {
		kind = floats[nameOf(s.in.argument())]
	}
	label := ""
	if !s.in.accept("*") && kind != "" {
		label = kind + " " + s.count(kind) + ": "
	}
	s.in.option()
	s.caption(label, s.in.argument())
}

func (s *scope) caption(label string, text []token) {
	s.out.endParagraph()
	s.out.text(label, font{italic: true})
	s.write(s.out, text, font{italic: true})
	s.out.endParagraph()
}

func (c *converter) count(kind string) string {
	c.counters[kind]++
	c.lastNumber = strconv.Itoa(c.counters[kind])
	return c.lastNumber
}

func (c *converter) number(command, label string) string {
	number := c.charged(c.labels[label])
	if number == "" {
		c.report(command + "{" + label + "}")
		return label
	}
	if command == `\eqref` {
		return "(" + number + ")"
	}
	return number
}
