package markdown

import (
	"context"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/mathml"
	"github.com/umpire-judge/umpire/internal/message"
)

const (
	// maxMathMiB bounds the MathML that is made for one text, and with it the time. Later formulas stay TeX.
	maxMathMiB = 8
	// failedBytes is what each byte of a formula counts for if it fails, which it may do after all its work.
	failedBytes = 100
	// maxFaults is how many are named. The others are counted.
	maxFaults = 10
)

// Typeset gives the formulas of a parsed text their MathML. It names those that stay TeX, and commands that stand outside
// any formula, as they do when a dollar sign is missing. It fails only if the context ends.
func Typeset(ctx context.Context, document ast.Node, source []byte) ([]message.Message, error) {
	var t typesetter
	err := ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Image, *ast.CodeSpan: // An alt text holds no markup.
			return ast.WalkSkipChildren, nil
		case *ast.Text:
			t.checkText(source, node.Segment)
		case *Formula:
			t.typeset(node)
			return ast.WalkContinue, ctx.Err()
		}
		return ast.WalkContinue, nil
	})
	if t.unnamed > 0 {
		t.faults = append(t.faults, message.New("markdown.more_faults", "%d more are not typeset", t.unnamed))
	}
	return t.faults, err
}

type typesetter struct {
	made, unnamed int
	faults        []message.Message
}

func (t *typesetter) typeset(formula *Formula) {
	var err error
	if t.made >= maxMathMiB<<20 {
		err = message.New("markdown.mathml", "the formulas before it make more than %d MiB of MathML", maxMathMiB)
	} else if formula.MathML, err = mathml.Convert(formula.TeX, formula.Display); err == nil {
		t.made += len(formula.MathML)
		return
	}
	t.made += failedBytes * min(len(formula.TeX), mathml.MaxBytes)
	t.report(message.New("markdown.untypeset", "the formula %s is shown as its source: %v", excerpt(formula.TeX), err))
}

func (t *typesetter) checkText(source []byte, at text.Segment) {
	written := source[at.Start:at.Stop]
	if !slices.Contains(written, '\\') {
		return
	}
	for _, match := range texCommand.FindAllSubmatchIndex(written, maxFaults) {
		if command := string(written[match[2]:match[3]]); mathml.IsSymbol(command) || command == `\frac` || command == `\begin` {
			const reach = 25
			start := at.Start + match[2]
			around := strings.ToValidUTF8(string(source[max(start-reach, 0):min(start+reach, len(source))]), "")
			t.report(message.New("markdown.stray_command", "%s is outside any formula in %s: check the dollar signs", command, excerpt(around)))
			return
		}
	}
}

func (t *typesetter) report(fault message.Message) {
	switch {
	case slices.Contains(t.faults, fault):
	case len(t.faults) < maxFaults:
		t.faults = append(t.faults, fault)
	default:
		t.unnamed++
	}
}

// excerpt quotes the start of a text on one line, with its backslashes as they were written.
func excerpt(whole string) string {
	const longest = 60
	return "“" + clip.Runes(strings.Join(strings.Fields(whole), " "), longest) + "”"
}
