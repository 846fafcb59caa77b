// Package language is the table that says how each language is compiled and run.
package language

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/syntax"
)

// Spec is one entry of the table.
type Spec struct {
	ID         string   `yaml:"-"`
	Name       string   `yaml:"name"`
	Disabled   bool     `yaml:"disabled"`
	Extensions []string `yaml:"extensions"`
	// VariantOf is the id of the language whose keys this entry starts from.
	VariantOf string `yaml:"variant_of"`
	// Source is the name that a single source file is given.
	Source string `yaml:"source"`
	// JVM names the source after its public class, and finds the main class in what was compiled.
	JVM     bool    `yaml:"jvm"`
	Compile Command `yaml:"compile"`
	// Standard is the value of {standard}, which lets variants share their family's commands.
	Standard string `yaml:"standard"`
	// Needs lists programs that a command calls through a script.
	Needs []string `yaml:"needs"`
	// FlagChoices are tried in turn for {flags}, until the self-test passes.
	FlagChoices []Command `yaml:"flag_choices"`
	Run         Command   `yaml:"run"`
	// RuntimeMiB is the part of the memory limit that is kept from the heap.
	RuntimeMiB int               `yaml:"runtime_mib"`
	Env        []string          `yaml:"env"`
	Files      map[string]string `yaml:"files"`
	Rewrite    []Rewrite         `yaml:"rewrite"`
	Mounts     []string          `yaml:"mounts"`
	Version    Command           `yaml:"version"`
	// Locate asks a version manager's shim for the real program or its home folder, printed after LocatePrefix.
	Locate       Command `yaml:"locate"`
	LocatePrefix string  `yaml:"locate_prefix"`
	Install      string  `yaml:"install"`
	// OutOfMemory matches what the runtime prints on stderr when it runs out of memory.
	OutOfMemory Pattern `yaml:"out_of_memory"`
	// ThreadFailure matches what it prints when a thread dies and the program goes on.
	ThreadFailure Pattern `yaml:"thread_failure"`
	// EntryPattern matches a source that is a whole program.
	EntryPattern Pattern `yaml:"entry_pattern"`
	// PackageClause is removed from a function-style source, so that it joins its driver's package.
	PackageClause Pattern `yaml:"package_clause"`
	// Starter is the whole program that the editor starts with.
	Starter string        `yaml:"starter"`
	Syntax  syntax.Syntax `yaml:"syntax"`
	// SelfTest is a program that reads a digit and prints the next number.
	SelfTest string `yaml:"self_test"`
	// TestOnUse puts a slow SelfTest off until the language is first used.
	TestOnUse bool   `yaml:"test_on_use"`
	Cache     *Cache `yaml:"cache"`

	// entries are what the spec was made of, in order, so that a variant can start from the same.
	entries []any
}

// Family is the id that a language shares with its variants.
func (s *Spec) Family() string { return cmp.Or(s.VariantOf, s.ID) }

// Definition is all that the table and an organizer's file say of the language.
func (s *Spec) Definition() string { return fmt.Sprintf("%#v", s.entries) }

// Rewrite replaces text in a source before it is compiled.
type Rewrite struct {
	Pattern Pattern `yaml:"pattern"`
	With    string  `yaml:"with"`
}

// Cache is built once per toolchain. What Build leaves in the folder "cache" appears at /cache for each compile.
type Cache struct {
	Files   map[string]string `yaml:"files"`
	Build   Command           `yaml:"build"`
	Restore Command           `yaml:"restore"`
	// RunFlags fill {cached} wherever the cache could be built. Runs then have it at /cache too.
	RunFlags Command `yaml:"run_flags"`
}

// Owns reports whether a file's extension, in any letter case, is one of this language's.
func (s *Spec) Owns(file string) bool {
	return slices.ContainsFunc(s.Extensions, func(extension string) bool { return strings.EqualFold(extension, path.Ext(file)) })
}

// Tools lists the programs that the language needs on PATH, the compiler first.
func (s *Spec) Tools() []string {
	tools := slices.Clone(s.Needs)
	for _, command := range []Command{s.Compile, s.Run} {
		_, args := command.Split()
		if len(args) > 0 && !strings.HasPrefix(args[0], "./") && !slices.Contains(tools, args[0]) {
			tools = append(tools, args[0])
		}
	}
	return tools
}

// Pattern is a regular expression that may be absent, and then matches nothing.
type Pattern struct{ expression *regexp.Regexp }

func (p *Pattern) UnmarshalYAML(unmarshal func(any) error) error {
	var text string
	err := unmarshal(&text)
	if p.expression = nil; err == nil && text != "" {
		p.expression, err = regexp.Compile(text)
	}
	return err
}

func (p Pattern) IsSet() bool { return p.expression != nil }

func (p Pattern) Matches(text string) bool { return p.IsSet() && p.expression.MatchString(text) }

// ReplaceFirst replaces the first match. The replacement may name groups as ${1}.
func (p Pattern) ReplaceFirst(text, with string) string {
	if !p.Matches(text) {
		return text
	}
	match := p.expression.FindStringSubmatchIndex(text)
	return text[:match[0]] + string(p.expression.ExpandString(nil, with, text, match)) + text[match[1]:]
}
