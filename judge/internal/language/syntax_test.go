package language

import (
	"strings"
	"testing"
)

func TestEveryBuiltInLanguageHasASyntax(t *testing.T) {
	specs, err := Load("")
	if err != nil {
		t.Fatal(err)
	}
	for _, spec := range specs {
		if known := spec.Syntax; len(known.Comments) == 0 || len(known.Strings) == 0 || known.Keywords == "" || known.Types == "" {
			t.Errorf("%s has the syntax %+v", spec.ID, known)
		}
	}
}

func TestASyntaxThatCannotBeFollowedIsRefused(t *testing.T) {
	for syntax, want := range map[string]string{
		`{comments: [{close: x}]}`:                  "has no open",
		`{comments: [{open: "a b"}]}`:               "no spaces",
		`{strings: [{open: "<", multiline: true}]}`: "needs a close",
		`{keyword: if}`:                             "keyword",
	} {
		err := overlay(map[string]*Spec{}, strings.NewReader("toy: {extensions: [toy], run: toy, syntax: "+syntax+"}"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", syntax, err, want)
		}
	}
}
