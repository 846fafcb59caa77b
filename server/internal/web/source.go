package web

import (
	"errors"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems/text"
)

// codeOf reads a source for showing it. One that does not fit an encoding that was declared since is shown by the guess.
func (r *request) codeOf(source []byte) (code string, guessed text.Encoding, err error) {
	code, guessed, err = judge.Submission{Source: source, Encoding: r.Catalog.Encoding()}.Code()
	if errors.Is(err, text.ErrEncoding) {
		return judge.Submission{Source: source}.Code()
	}
	return code, guessed, err
}

// languageFamily is the id by which a language's source is highlighted.
func (s *site) languageFamily(id string) string {
	for _, language := range s.Languages {
		if language.ID == id {
			return language.Family
		}
	}
	return id
}

func (s *site) languageName(id string) string {
	for _, language := range s.Languages {
		if language.ID == id {
			return language.Name
		}
	}
	return id
}
