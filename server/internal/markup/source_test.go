package markup

import (
	"context"
	"errors"
	"html"
	"regexp"
	"strings"
	"testing"
)

// shownCode returns the text of a rendered source, and whether any of it has a colour.
func shownCode(t *testing.T, code, language string) (text string, highlighted bool) {
	t.Helper()
	page, err := Source(t.Context(), code, language)
	if err != nil {
		t.Fatal(err)
	}
	return html.UnescapeString(regexp.MustCompile(`<span class="ln".*?</span>|<[^>]*>`).ReplaceAllString(string(page), "")),
		regexp.MustCompile(`class="[knos]\w?"`).MatchString(string(page))
}

func TestACostlySourceIsShownPlainAndWhole(t *testing.T) {
	for language, code := range map[string]string{
		"java": strings.Repeat("a ", 8000), "rust": strings.Repeat(`r#"`, 10_000), "yang": "/*/*", // That lexer panics.
		"c": strings.Repeat("1<2\n", maxNumberedLines+1),
	} {
		if text, highlighted := shownCode(t, code, language); text != code || highlighted {
			t.Errorf("%s: highlighted is %v, and %d bytes became %d", language, highlighted, len(code), len(text))
		}
	}
}

func TestRepetitiveSourcesAreShownWhole(t *testing.T) {
	for _, language := range []string{"c", "cpp", "csharp", "go", "java", "javascript", "kotlin", "pascal", "python3", "rust"} {
		for _, unit := range []string{"a ", "a(", "a<", `r#"`, "/*", " \n"} {
			code := strings.Repeat(unit, 150) + "\n"
			if text, _ := shownCode(t, code, language); text != code {
				t.Errorf("%s showed %q repeated as %.40q", language, unit, text)
			}
		}
	}
}

func TestALongOrdinarySourceIsHighlighted(t *testing.T) {
	code := strings.Repeat("    // Adds up the distances between neighbouring elements.\n    static long total(long[] values) {\n"+
		"        return distance(values, values.length) + \"text\".length();\n    }\n", 150)
	for _, language := range []string{"java", "pascal"} {
		if text, highlighted := shownCode(t, code, language); text != code || !highlighted {
			t.Errorf("%s: highlighted is %v, and %d bytes became %d", language, highlighted, len(code), len(text))
		}
	}
}

func TestAReaderWhoLeftLeavesNoPlainSourceBehind(t *testing.T) {
	gone, leave := context.WithCancel(t.Context())
	leave()
	if _, err := Source(gone, "return left;", "c"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if _, highlighted := shownCode(t, "return left;", "c"); !highlighted {
		t.Error("the next reader got it plain")
	}
}
