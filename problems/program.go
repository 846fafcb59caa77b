package problems

import (
	"path"
	"strings"
)

// Program is one of a problem's own programs.
type Program struct {
	// Path is a source file, or a folder of them. A folder may instead hold a script "build", "run" or both.
	Path string `json:"path"`
	// Language is an id, which may be one that the judge lacks. If it is empty, the extensions tell.
	Language string `json:"language,omitempty"`
	// Entry is the file in the folder to start from. If it is empty, the names tell.
	Entry string `json:"entry,omitempty"`
	// Headers are further files to put beside the sources, such as testlib.h.
	Headers []string `json:"headers,omitempty"`
	// Testlib is set for a checker or a validator that follows testlib's convention, not the package format's.
	Testlib bool `json:"testlib,omitempty"`
	// Convention, if set, says how a checker is called and how it replies, in place of Testlib: "hustoj", "cms" and so on.
	Convention string `json:"convention,omitempty"`
}

// Name is the base of the path, without an extension.
func (p Program) Name() string { return strings.TrimSuffix(path.Base(p.Path), path.Ext(p.Path)) }

// Checker decides whether an output is right.
type Checker struct {
	// Programs must all accept. There is only one if the problem is interactive or has passes.
	Programs []Program `json:"programs"`
	// Interactive makes the checker talk to the submission, which then does not see the input.
	Interactive bool `json:"interactive,omitempty"`
	// Passes is how often the submission may be run on a test, if more than once.
	Passes int `json:"passes,omitempty"`
	// Detect is set while the convention is only a guess. Preparing the problem finds it out.
	Detect bool `json:"detect,omitempty"`
	// Trusted is an organizer's decision to use the checker although it fails the judge's probe.
	Trusted bool `json:"trusted,omitempty"`
}

// IsInteractive reports whether the tests' files, even the samples', are the checker's secret.
func (p *Problem) IsInteractive() bool { return p.Checker != nil && p.Checker.Interactive }
