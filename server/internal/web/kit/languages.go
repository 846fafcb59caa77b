package kit

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/umpire-judge/umpire/internal/syntax"
	"github.com/umpire-judge/umpire/internal/syntax/guess"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/work"
)

type LanguageHelp struct {
	work.Language
	Name       string
	Extensions []string
}

// Toolchains is the bare table if this server judges nothing itself.
func (s *Site) Toolchains() (all []judge.Toolchain) {
	if s.Judge != nil {
		return s.Judge.Toolchains()
	}
	for _, language := range s.Languages {
		all = append(all, judge.Toolchain{Language: language})
	}
	return all
}

// DescribeLanguages describes each language as this server's judge has it, else as a worker has, else as the table does.
func (s *Site) DescribeLanguages() (all []LanguageHelp) {
	for _, toolchain := range s.Toolchains() {
		described, offered := work.LanguageOf(toolchain), toolchain.State != judge.Missing
		if s.Remote != nil && (s.Judge == nil || !offered) {
			if remote, seen := s.Remote.Language(described.ID); seen {
				described, offered = remote, true
			}
		}
		if offered {
			all = append(all, LanguageHelp{described, toolchain.Language.Name, toolchain.Language.Extensions})
		}
	}
	return all
}

// CodeOf reads a source for showing it. One that does not fit an encoding that was declared since is shown by the guess.
func (r *Request) CodeOf(source []byte) (code string, guessed text.Encoding, err error) {
	code, guessed, err = judge.Submission{Source: source, Encoding: r.Catalog.Encoding()}.Code()
	if errors.Is(err, text.ErrEncoding) {
		return judge.Submission{Source: source}.Code()
	}
	return code, guessed, err
}

// Language finds a language in the table. One that has been taken out of it is known only by its id.
func (s *Site) Language(id string) judge.Language {
	for _, language := range s.Languages {
		if language.ID == id {
			return language
		}
	}
	return judge.Language{ID: id, Name: id, Family: id}
}

// LanguageFamily is the id by which a language's source is highlighted.
func (s *Site) LanguageFamily(id string) string { return s.Language(id).Family }

func (s *Site) LanguageName(id string) string { return s.Language(id).Name }

// syntaxScript declares SYNTAXES for the editor. It leaves out a language of which nothing is known.
func syntaxScript(languages []judge.Language) []byte {
	syntaxes := map[string]syntax.Syntax{}
	for _, language := range languages {
		known := language.Syntax
		if known.IsEmpty() {
			known = guess.Syntax(language.Family, language.Extensions)
		}
		if !known.IsEmpty() {
			syntaxes[language.ID] = known
		}
	}
	encoded, _ := json.Marshal(syntaxes) // Strings and booleans always encode.
	return fmt.Appendf(nil, "const SYNTAXES = %s;\n", encoded)
}
