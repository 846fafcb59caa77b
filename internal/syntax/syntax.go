// Package syntax is what the editor knows of a language: enough to colour it, match its brackets and comment it out.
// The language table gives it as YAML, and the editor's script gets it as JSON.
package syntax

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Syntax describes one language.
type Syntax struct {
	// Comments are toggled with the first of these.
	Comments []Span `json:"comments,omitempty" yaml:"comments"`
	Strings  []Span `json:"strings,omitempty"  yaml:"strings"`
	// Keywords and Types are words with spaces between them.
	Keywords   string `json:"keywords,omitempty"   yaml:"keywords"`
	Types      string `json:"types,omitempty"      yaml:"types"`
	IgnoreCase bool   `json:"ignoreCase,omitempty" yaml:"ignore_case"`
}

// Span is one kind of comment or string. It ends at Close, or else with its line unless it is Multiline.
type Span struct {
	Open      string `json:"open"                yaml:"open"`
	Close     string `json:"close,omitempty"     yaml:"close"`
	Multiline bool   `json:"multiline,omitempty" yaml:"multiline"`
	// Escapes means that a backslash takes the next character with it.
	Escapes bool `json:"escapes,omitempty" yaml:"escapes"`
	Nests   bool `json:"nests,omitempty"   yaml:"nests"`
	// Character spans hold one character or one escape. Otherwise Open is plain code, as in Rust's lifetime 'a.
	Character bool `json:"character,omitempty" yaml:"character"`
}

// IsEmpty reports whether the table says nothing of the language's syntax.
func (s Syntax) IsEmpty() bool {
	return len(s.Comments)+len(s.Strings) == 0 && s.Keywords == "" && s.Types == ""
}

// Check refuses what the editor could not follow.
func (s Syntax) Check() error {
	for _, span := range slices.Concat(s.Comments, s.Strings) {
		switch {
		case span.Open == "":
			return errors.New("syntax: a comment or a string has no open")
		case strings.ContainsFunc(span.Open+span.Close, unicode.IsSpace):
			return fmt.Errorf("syntax: %q: open and close may hold no spaces", span.Open)
		case span.Close == "" && (span.Multiline || span.Nests || span.Character):
			return fmt.Errorf("syntax: %q needs a close", span.Open)
		}
	}
	return nil
}
