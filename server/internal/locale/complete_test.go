package locale_test

import (
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/goccy/go-yaml"
	"github.com/nicksnyder/go-i18n/v2/i18n"

	"github.com/umpire-judge/umpire/templates"
)

// readTemplates returns the files that match a pattern, by path.
func readTemplates(t *testing.T, pattern string) map[string]string {
	t.Helper()
	paths, _ := fs.Glob(templates.Files, pattern)
	if len(paths) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	files := map[string]string{}
	for _, path := range paths {
		content, err := fs.ReadFile(templates.Files, path)
		if err != nil {
			t.Fatal(err)
		}
		files[path] = string(content)
	}
	return files
}

// messagesIn returns a language's messages, each in its general plural form.
func messagesIn(t *testing.T, tag string) map[string]string {
	t.Helper()
	messages := map[string]string{}
	for path, content := range readTemplates(t, "locales/*."+tag+".yaml") {
		file, err := i18n.ParseMessageFileBytes([]byte(content), path, map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		for _, message := range file.Messages {
			if _, twice := messages[message.ID]; twice {
				t.Errorf("%s: %s is in another file too", path, message.ID)
			}
			messages[message.ID] = message.Other
		}
	}
	return messages
}

var (
	action = regexp.MustCompile(`(?s)\{\{/\*.*?\*/\}\}|\{\{.*?\}\}`)
	word   = regexp.MustCompile(`\pL{2,}`)
	// universal words are the same in every language.
	universal = []string{"Umpire", "ms", "KiB", "MiB", "GiB", "ICPC", "IOI", "CSV", "HTML", "PDF", "Ctrl", "Enter", "testlib", "cgroup"}
)

func wordsOf(text string) []string {
	return slices.DeleteFunc(word.FindAllString(text, -1), func(found string) bool { return slices.Contains(universal, found) })
}

func placeholders(message string) []string {
	return slices.Compact(slices.Sorted(slices.Values(action.FindAllString(message, -1))))
}

func TestChineseIsComplete(t *testing.T) {
	t.Parallel()
	english, chinese := messagesIn(t, "en"), messagesIn(t, "zh")
	for key := range chinese {
		if _, ok := english[key]; !ok && !strings.HasPrefix(key, "phrase.") { // Their English is in Go.
			t.Errorf("%s is only in Chinese", key)
		}
	}
	for key, original := range english {
		switch translated := chinese[key]; {
		case translated == "":
			t.Errorf("%s has no Chinese", key)
		case !slices.Equal(placeholders(original), placeholders(translated)):
			t.Errorf("%s has the placeholders %q in English, but %q in Chinese", key, placeholders(original), placeholders(translated))
		case !isSwitchLabel(key) && isEnglish(translated):
			t.Errorf("%s is still English: %q", key, translated)
		}
	}
}

// isSwitchLabel is true for the messages that are in the other language on purpose.
func isSwitchLabel(key string) bool {
	return slices.Contains([]string{"locale.other", "locale.other_tag", "locale.switch"}, key)
}

func isEnglish(message string) bool {
	hasChinese := strings.ContainsFunc(message, func(r rune) bool { return unicode.Is(unicode.Han, r) })
	return !hasChinese && len(wordsOf(action.ReplaceAllString(message, " "))) > 0
}

var (
	spokenAttribute = regexp.MustCompile(`\s(?:title|alt|placeholder|label|aria-label|aria-description)="([^"]*)"`)
	markup          = regexp.MustCompile(`(?s)<(?:code|kbd)\b.*?</(?:code|kbd)>|<[^>]*>|&#?\w+;`)
	// notProse is a block that gives a class name.
	notProse = regexp.MustCompile(`\{\{define "tone"\}\}.*`)
)

// literalWords finds what a reader would see or hear of a template, apart from its actions, code and keys.
func literalWords(template string) []string {
	bare := action.ReplaceAllString(notProse.ReplaceAllString(template, ""), " ")
	words := wordsOf(markup.ReplaceAllString(bare, " "))
	for _, attribute := range spokenAttribute.FindAllStringSubmatch(bare, -1) {
		words = append(words, wordsOf(attribute[1])...)
	}
	return words
}

func TestTemplatesHaveNoWordsOfTheirOwn(t *testing.T) {
	t.Parallel()
	sample := `<p class="note" title="Tip">{{T "a.b"}} Hello&nbsp;<code>main</code></p>`
	if found := literalWords(sample); !slices.Equal(found, []string{"Hello", "Tip"}) {
		t.Fatalf("found %q in %s", found, sample)
	}
	files := readTemplates(t, "*/*.html")
	maps.Copy(files, readTemplates(t, "*.html"))
	for path, content := range files {
		if words := literalWords(content); len(words) > 0 {
			t.Errorf("%s has words that bypass the translator: %q", path, words)
		}
	}
}

func TestScriptsHaveNoSentencesOfTheirOwn(t *testing.T) {
	t.Parallel()
	comment := regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*`)
	sentence := regexp.MustCompile("[\"'`][A-Z][a-z]+ [a-z]+[^\n]*|(?:textContent|innerText|title|alert|confirm)(?: = |\\()[\"'`]\\pL{2}[^\n]*")
	for path, content := range readTemplates(t, "*/*.js") {
		for _, found := range sentence.FindAllString(comment.ReplaceAllString(content, ""), -1) {
			t.Errorf("%s has words that bypass the translator: %s", path, found)
		}
	}
}
