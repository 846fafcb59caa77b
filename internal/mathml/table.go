package mathml

import (
	"cmp"
	"strings"
)

// A layout says how an environment sets its cells.
type layout struct {
	left, right string
	// columns are as in an array's argument, and repeat. Without them, the environment has that argument.
	columns string
	class   string
	display bool
}

var (
	aligned  = layout{columns: "rl", class: "aligned", display: true}
	gathered = layout{columns: "c", class: "lines", display: true}
	layouts  = map[string]layout{
		"array": {}, "darray": {display: true}, "subarray": {class: "lines"}, "matrix": {columns: "c"}, "smallmatrix": {columns: "c"},
		"pmatrix": {left: "(", right: ")", columns: "c"}, "bmatrix": {left: "[", right: "]", columns: "c"},
		"Bmatrix": {left: "{", right: "}", columns: "c"}, "vmatrix": {left: "|", right: "|", columns: "c"},
		"Vmatrix": {left: "‖", right: "‖", columns: "c"}, "cases": {left: "{", columns: "l"},
		"dcases": {left: "{", columns: "l", display: true}, "rcases": {right: "}", columns: "l"},
		"aligned": aligned, "align": aligned, "split": aligned, "alignat": aligned, "alignedat": aligned,
		"gathered": gathered, "gather": gathered, "equation": gathered, "multline": gathered,
		"eqnarray": {columns: "rcl", display: true},
	}
	alignments = map[rune]string{'l': "left", 'c': "center", 'r': "right"}
)

// lineEnd reads the end of a line, if one comes next. Brackets after it are dropped only if they hold a length.
func (p *parser) lineEnd() bool {
	if token := p.peek(); token != `\\` && token != `\cr` && token != `\newline` {
		return false
	}
	if token := p.take(); token == `\\` && (p.ahead(0) == "}" || p.ahead(0) == "#") {
		panic(misplaced(token + p.ahead(0))) // Its backslash was doubled for another site's Markdown.
	}
	if p.ahead(0) == "[" {
		const longest = 12
		written := ""
		for i := 1; i < longest && p.ahead(i) != "]"; i++ {
			written += p.ahead(i)
		}
		if _, ok := parseLength(written); ok {
			p.until("]")
		}
	}
	return true
}

// lines reads rows up to the end of a group. An empty last one is dropped.
func (p *parser) lines() [][]atom {
	lines := [][]atom{p.row()}
	for p.lineEnd() {
		lines = append(lines, p.row())
	}
	if last := len(lines) - 1; last > 0 && len(lines[last]) == 0 {
		return lines[:last]
	}
	return lines
}

// stack makes one element of lines.
func (s style) stack(lines [][]atom, alignment string) string {
	if len(lines) == 1 {
		return s.join(lines[0])
	}
	var rows []string
	for _, line := range lines {
		rows = append(rows, tag("mtr", "", tag("mtd", ` columnalign="`+alignment+`"`, s.join(line))))
	}
	return tag("mtable", class("lines")+s.displayAttribute(), rows...)
}

func (s style) displayAttribute() string {
	if s.display {
		return ` displaystyle="true"`
	}
	return ""
}

// environment reads what follows \begin{name}.
func (p *parser) environment(name string) atom {
	shape, known := layouts[strings.TrimSuffix(name, "*")]
	if !known || strings.HasSuffix(name, "matrix*") {
		panic(unknown(`\begin{` + name + "}"))
	}
	if p.ahead(0) == "[" && p.ahead(2) == "]" && set("t b c")[p.ahead(1)] && (shape.columns == "" || strings.Contains(name, "ed")) {
		p.until("]") // Where an array, or an aligned or gathered block, stands on its line is left to the browser.
	}
	if strings.HasPrefix(name, "align") && strings.Contains(name, "at") {
		p.word() // the number of columns
	}
	if shape.columns == "" {
		shape.columns = p.word()
	}
	outer := p.style
	p.style = style{font: p.font, display: shape.display}
	rows, ruleBelow := p.tableRows(shape)
	if ruleBelow {
		shape.class = "rule-below"
	}
	attributes := class(cmp.Or(shape.class, "matrix")) + p.displayAttribute()
	p.style = outer
	if !p.accept(`\end`) || p.word() != name {
		panic(missing(`\end{` + name + "}"))
	}
	return atom{xml: tag("mrow", "", fence(shape.left), tag("mtable", attributes, rows...), fence(shape.right)), kind: inner}
}

func (p *parser) tableRows(shape layout) (rows []string, ruleBelow bool) {
	columns := cellAttributes(shape.columns)
	for more := true; more; more = p.lineEnd() {
		attributes := ""
		if ruled := p.rule(); p.peek() == `\end` {
			return rows, ruled
		} else if ruled {
			attributes = class("rule-above")
		}
		var cells []string
		for first := true; first || p.accept("&"); first = false {
			atoms := p.row()
			if shape.class == "aligned" && len(cells)%2 == 1 {
				atoms = append([]atom{{xml: "<mrow></mrow>"}}, atoms...) // A relation that starts the cell keeps its space.
			}
			cells = append(cells, tag("mtd", columns[len(cells)%len(columns)], p.join(atoms)))
		}
		rows = append(rows, tag("mtr", attributes, cells...))
	}
	return rows, false
}

// rule reads the horizontal lines before a row.
func (p *parser) rule() (found bool) {
	for p.accept(`\hline`) || p.accept(`\hdashline`) {
		found = true
	}
	return found
}

// cellAttributes reads columns such as "l|cc|".
func cellAttributes(written string) (columns []string) {
	letters := strings.NewReplacer(" ", "", ":", "|").Replace(written)
	for i, letter := range letters {
		if letter == '|' {
			continue
		} else if alignments[letter] == "" {
			panic(unknown(`\begin{array}{` + written + "}"))
		}
		attributes := ` columnalign="` + alignments[letter] + `"`
		switch left, right := strings.HasSuffix(letters[:i], "|"), i+1 < len(letters) && strings.Trim(letters[i+1:], "|") == ""; {
		case left && right:
			attributes += class("rule-both")
		case left:
			attributes += class("rule-left")
		case right:
			attributes += class("rule-right")
		}
		columns = append(columns, attributes)
	}
	if columns == nil {
		return []string{""}
	}
	return columns
}
