package kit

import (
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/langinfo"
)

type LanguageHelp struct {
	langinfo.Language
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
		described, offered := langinfo.Of(toolchain), toolchain.State != judge.Missing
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
