package locale

import (
	"cmp"
	_ "embed" // for go:embed
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
)

const (
	// nestedPrefix marks a placeholder that must hold another sentence of the list.
	nestedPrefix = "Phrase"
	maxNesting   = 6
)

//go:embed release.yaml
var releaseList []byte

// releaseSentence matches the English that the first release wrote for one message.
type releaseSentence struct {
	id      string
	pattern *regexp.Regexp
}

// releaseSentences has the most exact first: those that start with words, then the longest.
var releaseSentences = sync.OnceValue(func() (sentences []releaseSentence) {
	var english map[string]string
	if err := yaml.Unmarshal(releaseList, &english); err != nil {
		panic(err)
	}
	keys := slices.SortedFunc(maps.Keys(english), func(a, b string) int {
		return cmp.Or(cmp.Compare(openStart(english[a]), openStart(english[b])), cmp.Compare(len(english[b]), len(english[a])), cmp.Compare(a, b))
	})
	quotedPlaceholder := regexp.MustCompile(`\\\{\\\{\\\.(\w+)\\\}\\\}`)
	for _, key := range keys {
		expression := quotedPlaceholder.ReplaceAllString(regexp.QuoteMeta(english[key]), `(?P<$1>.+?)`)
		sentences = append(sentences, releaseSentence{strings.TrimPrefix(key, phrasePrefix), regexp.MustCompile(`(?s)^` + expression + `$`)})
	}
	return sentences
})

func openStart(english string) int {
	if strings.HasPrefix(english, "{{") {
		return 1
	}
	return 0
}

// Recognize translates a sentence that has no message: one that the first release stored, or that the stone row's
// interactor prints, whose source is stored too. Any other text comes back as it is.
func (t *Translator) Recognize(text string) string {
	if t.Tag != "en" {
		if translated, known := t.recognize(strings.TrimSpace(text), maxNesting); known {
			return translated
		}
	}
	return text
}

func (t *Translator) recognize(text string, depth int) (translated string, known bool) {
	if depth == 0 {
		return "", false
	}
	for _, sentence := range releaseSentences() {
		if arguments, ok := t.argumentsOf(sentence, text, depth); ok {
			format := t.formatOf(sentence.id)
			return fmt.Sprintf(format, arguments...), format != ""
		}
	}
	return "", false
}

func (t *Translator) argumentsOf(sentence releaseSentence, text string, depth int) (arguments []any, ok bool) {
	values := sentence.pattern.FindStringSubmatch(text)
	if values == nil {
		return nil, false
	}
	for i, name := range sentence.pattern.SubexpNames()[1:] {
		value := values[i+1]
		if strings.HasPrefix(name, nestedPrefix) {
			if value, ok = t.recognize(value, depth-1); !ok {
				return nil, false
			}
		}
		arguments = append(arguments, value)
	}
	return arguments, true
}
