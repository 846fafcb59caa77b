package web

import (
	"net/http"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/broker"
)

func init() { get("/languages", anyone, showLanguages) }

type languagesPage struct {
	MemoryMiB int
	Languages []languageHelp
}

type languageHelp struct {
	broker.Language
	Name       string
	Extensions []string
}

func showLanguages(r *request) error {
	return r.render(http.StatusOK, "languages", languagesPage{broker.ExampleMemoryMiB, r.languageHelp()})
}

// languageHelp describes each language as this server's judge has it, else as a worker has, else as the table does.
func (s *site) languageHelp() (all []languageHelp) {
	for _, toolchain := range s.toolchains() {
		described, offered := broker.LanguageOf(toolchain), toolchain.State != judge.Missing
		if s.Fleet != nil && (s.Judge == nil || !offered) {
			if remote, seen := s.Fleet.Language(described.ID); seen {
				described, offered = remote, true
			}
		}
		if offered {
			all = append(all, languageHelp{described, toolchain.Language.Name, toolchain.Language.Extensions})
		}
	}
	return all
}

// toolchains is the bare table if this server judges nothing itself.
func (s *site) toolchains() (all []judge.Toolchain) {
	if s.Judge != nil {
		return s.Judge.Toolchains()
	}
	for _, language := range s.Languages {
		all = append(all, judge.Toolchain{Language: language})
	}
	return all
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
