package judge

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/syntax"
	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// Language is an entry of the language table.
type Language struct {
	ID, Name string
	// Extensions start with a dot.
	Extensions []string
	// Starter is a whole program to begin with. It may be empty.
	Starter string
	// Family is the id of the language that this is a variant of, or else its own.
	Family string
	// Syntax serves Umpire's own editor.
	//
	// Deprecated: It is exported only for Umpire's own use.
	Syntax syntax.Syntax
	spec   *language.Spec
}

func languageOf(spec *language.Spec) Language {
	return Language{
		ID: spec.ID, Name: spec.Name, Extensions: spec.Extensions, Starter: spec.Starter, Family: spec.Family(), Syntax: spec.Syntax, spec: spec,
	}
}

// Driver returns the problem's driver for the language, or else for its family.
func (l Language) Driver(problem *problems.Problem) (problems.Driver, bool) {
	if driver, offered := problem.Driver(l.ID); offered {
		return driver, true
	}
	return problem.Driver(l.Family)
}

// AllowedBy reports whether a problem takes the language. One that lists a language takes its variants too.
func (l Language) AllowedBy(problem *problems.Problem) bool {
	return len(problem.Languages) == 0 || slices.Contains(problem.Languages, l.ID) || slices.Contains(problem.Languages, l.Family)
}

// LoadLanguages returns the built-in table with the changes and additions of a YAML file, unless configFile is "".
func LoadLanguages(configFile string) ([]Language, error) {
	specs, err := language.Load(configFile)
	languages := make([]Language, len(specs))
	for i, spec := range specs {
		languages[i] = languageOf(spec)
	}
	return languages, err
}

// LanguageOfFile finds a file's language by its extension, in any letter case.
func LanguageOfFile(languages []Language, name string) (Language, bool) {
	// "a.cpp.txt" is what Notepad makes of "a.cpp".
	if strings.EqualFold(path.Ext(name), ".txt") {
		name = name[:len(name)-len(".txt")]
	}
	for _, candidate := range languages {
		if candidate.spec.Owns(name) {
			return candidate, true
		}
	}
	return Language{}, false
}

// ToolchainState tells whether a language can be used on this machine.
type ToolchainState string

// The states of a toolchain. Submissions to one that is Checking wait for the check.
const (
	Checking ToolchainState = "checking"
	Ready    ToolchainState = "ready"
	Missing  ToolchainState = "missing"
)

// Toolchain is a language as this machine has it.
type Toolchain struct {
	Language Language
	State    ToolchainState
	Version  string
	// Fault and Fix are set when the State is Missing.
	Fault, Fix string
	flags      []string
}

// Commands returns the exact commands for one source file under a memory limit. There may be no compile command.
func (t Toolchain) Commands(memoryMiB int) (compile, run string) {
	spec := t.Language.spec
	values := language.Values{
		Flags: t.flags, Sources: []string{spec.Source}, Source: spec.Source, Main: spec.Source,
		MemoryMiB: memoryMiB, RuntimeMiB: spec.RuntimeMiB, Standard: spec.Standard,
	}
	compile = spec.Compile.Fill(values).String()
	if spec.Cache != nil {
		values.Cached = spec.Cache.RunFlags
	}
	if spec.JVM {
		values.Main = language.ClassOf(spec.Source)
	}
	return compile, spec.Run.Fill(values).String()
}

// Toolchains tells what is known now. The first call starts to check all languages, in the background. One whose
// self-test is slow is only asked for its version, and is tested when it is first used.
func (j *Judge) Toolchains() []Toolchain {
	j.machine.CheckInTurn(j.toolchains)
	all := make([]Toolchain, len(j.toolchains))
	for i, installed := range j.toolchains {
		all[i] = describe(installed)
	}
	return all
}

// WaitForToolchains is Toolchains, once none is Checking.
func (j *Judge) WaitForToolchains(ctx context.Context) ([]Toolchain, error) {
	select {
	case <-j.machine.CheckInTurn(j.toolchains):
	case <-ctx.Done():
	}
	return j.Toolchains(), ctx.Err()
}

// WaitForToolchain tests one language if that is still to do, and returns it as Ready or Missing.
func (j *Judge) WaitForToolchain(ctx context.Context, languageID string) (Toolchain, error) {
	installed, err := j.toolchain(languageID)
	if err != nil {
		return Toolchain{}, err
	}
	_ = installed.Wait(ctx) // describe reports the fault
	return describe(installed), ctx.Err()
}

func describe(installed *toolchain.Toolchain) Toolchain {
	status := installed.Status()
	described := Toolchain{Language: languageOf(installed.Spec), State: Checking, Version: status.Version, flags: status.Flags}
	if unavailable, ok := errors.AsType[*toolchain.UnavailableError](status.Fault); ok {
		described.State, described.Fault, described.Fix = Missing, unavailable.Cause.Error(), unavailable.Fix
	} else if status.Ready {
		described.State = Ready
	}
	return described
}

func (j *Judge) toolchain(languageID string) (*toolchain.Toolchain, error) {
	var ids []string
	for _, installed := range j.toolchains {
		if installed.Spec.ID == languageID {
			return installed, nil
		}
		ids = append(ids, installed.Spec.ID)
	}
	return nil, fmt.Errorf("unknown language %q: the languages are %s", languageID, strings.Join(ids, ", "))
}
