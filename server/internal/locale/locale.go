// Package locale translates the site's messages.
package locale

import (
	"fmt"
	"io/fs"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"github.com/umpire-judge/umpire/internal/message"
)

const (
	maxPreferenceBytes = 512
	// phrasePrefix comes before the id of a message.Message in the locale files.
	phrasePrefix = "phrase."
)

// Bundle holds the messages of all languages.
type Bundle struct {
	// Translators has one entry per language, English first.
	Translators []*Translator
}

// Translator speaks one language.
type Translator struct {
	// Tag is the language, such as "en".
	Tag       string
	localizer *i18n.Localizer
}

// Load reads the files locales/AREA.LANGUAGE.yaml.
func Load(files fs.FS) (*Bundle, error) {
	messages := i18n.NewBundle(language.English)
	messages.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	paths, err := fs.Glob(files, "locales/*.yaml")
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		if _, err := messages.LoadMessageFileFS(files, path); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	bundle := &Bundle{}
	for _, tag := range messages.LanguageTags() {
		translator := &Translator{Tag: tag.String(), localizer: i18n.NewLocalizer(messages, tag.String())}
		bundle.Translators = append(bundle.Translators, translator)
	}
	return bundle, nil
}

// Match picks the translator for the first usable preference. Each is a tag or an Accept-Language header.
func (b *Bundle) Match(preferences ...string) *Translator {
	for _, preference := range preferences {
		wishes, _, _ := language.ParseAcceptLanguage(preference[:min(len(preference), maxPreferenceBytes)])
		for _, wish := range wishes {
			// Script and region do not count: a reader of zh-TW is better off with Simplified Chinese than with English.
			base, _, _ := wish.Raw()
			for _, translator := range b.Translators {
				if translator.Tag == base.String() {
					return translator
				}
			}
		}
	}
	return b.Translators[0]
}

// Translate returns a message as plain text. The arguments are pairs of a name and a value, and the one named Count
// chooses the plural form. A message that the language lacks comes in English.
func (t *Translator) Translate(key string, arguments ...any) (string, error) {
	values := map[string]any{}
	for i := 0; i+1 < len(arguments); i += 2 {
		values[fmt.Sprint(arguments[i])] = arguments[i+1]
	}
	text, err := t.localizer.Localize(&i18n.LocalizeConfig{MessageID: key, TemplateData: values, PluralCount: values["Count"]})
	if text != "" {
		return text, nil
	}
	return "", err
}

// Say translates a text that Umpire wrote in English, by the message that came with it. Text that came without one may
// have been stored by the first release.
func (t *Translator) Say(text string, said message.Message) string {
	if said == (message.Message{}) {
		return t.Recognize(text)
	}
	return said.Translate(text, t.formatOf)
}

// TestName translates the folder that a test's name starts with, as in sample/1 or secret/easy/07, or a group's name.
// The rest is the setter's own.
func (t *Translator) TestName(name string) (string, error) {
	folder, rest, _ := strings.Cut(name, "/")
	if folder != "sample" && folder != "secret" {
		return name, nil
	}
	text, err := t.Translate("test_name."+folder, "Rest", rest)
	return strings.TrimRight(text, "/ "), err
}

// formatOf returns "" in English, since a message holds its own.
func (t *Translator) formatOf(id string) string {
	format, _ := t.Translate(phrasePrefix + id)
	return format
}
