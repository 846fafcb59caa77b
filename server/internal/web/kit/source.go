package kit

import (
	"errors"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems/text"
)

// CodeOf reads a source for showing it. One that does not fit an encoding that was declared since is shown by the guess.
func (r *Request) CodeOf(source []byte) (code string, guessed text.Encoding, err error) {
	code, guessed, err = judge.Submission{Source: source, Encoding: r.Catalog.Encoding()}.Code()
	if errors.Is(err, text.ErrEncoding) {
		return judge.Submission{Source: source}.Code()
	}
	return code, guessed, err
}

// LanguageFamily is the id by which a language's source is highlighted.
func (s *Site) LanguageFamily(id string) string {
	for _, language := range s.Languages {
		if language.ID == id {
			return language.Family
		}
	}
	return id
}

func (s *Site) LanguageName(id string) string {
	for _, language := range s.Languages {
		if language.ID == id {
			return language.Name
		}
	}
	return id
}
