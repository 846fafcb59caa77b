package language

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/problems/text"
)

//go:embed builtin.yaml
var builtin string

var validID = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,31}$`)

// addedLater are the ids that were not always built in. A site may have described such a language itself, in full,
// and that entry must not gain keys that were written for other commands.
var addedLater = []string{"cpp14", "cpp17", "cpp23", "dotnet", "kotlin", "pascal", "pypy3"}

// Load returns the built-in table, with the entries of an organizer's file laid over it key by key. It is sorted by id,
// except that variants follow their family, so the first language that owns an extension is its usual one.
func Load(file string) ([]*Spec, error) {
	table := map[string]*Spec{}
	if err := overlay(table, strings.NewReader(builtin)); err != nil {
		return nil, fmt.Errorf("the built-in language table: %w", err)
	}
	if file != "" {
		open := func() (io.ReadCloser, error) { return os.Open(file) }
		if err := fileio.Read(open, func(source io.Reader) error { return overlay(table, source) }); err != nil {
			return nil, fmt.Errorf("the language file %s: %w", file, err)
		}
	}
	maps.DeleteFunc(table, func(_ string, spec *Spec) bool { return spec.Disabled })
	return slices.SortedFunc(maps.Values(table), func(a, b *Spec) int {
		return cmp.Or(cmp.Compare(a.Family(), b.Family()), cmp.Compare(a.VariantOf, b.VariantOf), cmp.Compare(a.ID, b.ID))
	}), nil
}

func overlay(table map[string]*Spec, source io.Reader) error {
	var entries map[string]any
	if err := text.ReadYAML(source, &entries); err != nil {
		return err
	}
	ids := slices.Sorted(maps.Keys(entries))
	slices.SortStableFunc(ids, func(a, b string) int { return cmp.Compare(familyIn(entries[a]), familyIn(entries[b])) }) // families first
	for _, id := range ids {
		if err := apply(table, id, entries[id]); err != nil {
			return fmt.Errorf("%s: %w", id, err)
		}
	}
	for id, spec := range table {
		if spec.VariantOf != "" && table[spec.VariantOf].Disabled && valueIn(entries[id], "disabled") == nil {
			spec.Disabled = true
		}
	}
	return nil
}

func valueIn(entry any, key string) any {
	keys, _ := entry.(map[string]any)
	return keys[key]
}

func familyIn(entry any) string {
	if family := valueIn(entry, "variant_of"); family != nil {
		return fmt.Sprint(family)
	}
	return ""
}

// apply lays an entry over the language of its id, or over its family if it is a new variant.
func apply(table map[string]*Spec, id string, entry any) error {
	family := familyIn(entry)
	standsAlone := slices.Contains(addedLater, id) && valueIn(entry, "extensions") != nil && valueIn(entry, "run") != nil
	if family == "" {
		if table[id] == nil || standsAlone {
			table[id] = &Spec{ID: id}
		}
		return table[id].update(entry)
	}
	if table[family] == nil || table[family].VariantOf != "" || family == id {
		return fmt.Errorf("variant_of must name another language that is no variant itself, and %q is none", family)
	}
	variant := &Spec{ID: id}
	for _, inherited := range table[family].entries {
		if err := variant.update(inherited); err != nil {
			return err
		}
	}
	variant.Name, table[id] = "", variant
	return variant.update(entry)
}

// update sets the keys that an entry gives, and keeps the others.
func (s *Spec) update(entry any) error {
	if entry == nil {
		return s.complete()
	}
	s.entries = append(s.entries, entry)
	// JSON is YAML without aliases, which could refer to other entries.
	plain, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	if s.Cache != nil && valueIn(valueIn(entry, "cache"), "build") != nil {
		s.Cache.RunFlags = nil // they name what the other command built
	}
	tools, install := s.Tools(), s.Install
	if err := yaml.UnmarshalWithOptions(plain, s, yaml.Strict()); err != nil {
		if cause, ok := errors.AsType[yaml.Error](err); ok {
			return errors.New(cause.GetMessage())
		}
		return err
	}
	if s.Install == install && !slices.Equal(tools, s.Tools()) {
		s.Install = "" // the advice was for other tools
	}
	return s.complete()
}

// complete checks an entry, and fills in what follows from the rest.
func (s *Spec) complete() error {
	_, runArgs := s.Run.Split()
	_, compileArgs := s.Compile.Split()
	switch {
	case !validID.MatchString(s.ID):
		return errors.New("an id has up to 32 lowercase letters, digits, - and _, and starts with a letter")
	case len(s.Extensions) == 0:
		return errors.New("extensions is missing")
	case len(runArgs) == 0:
		return errors.New("run is missing")
	case len(s.Compile) > 0 && len(compileArgs) == 0:
		return errors.New("compile names no program")
	case s.Cache != nil && len(s.Cache.Build) == 0:
		return errors.New("cache has no build command")
	}
	for i, extension := range s.Extensions {
		s.Extensions[i] = "." + strings.TrimPrefix(extension, ".")
	}
	s.Name = cmp.Or(s.Name, s.ID)
	s.Source = cmp.Or(s.Source, "main"+s.Extensions[0])
	if path.Base(s.Source) != s.Source || !s.Owns(s.Source) {
		return fmt.Errorf("source %q must be a file name that ends in one of the extensions", s.Source)
	}
	if len(s.FlagChoices) == 0 {
		s.FlagChoices = []Command{nil}
	}
	return errors.Join(s.Compile.checkPlaceholders(), s.Run.checkPlaceholders(), s.Syntax.Check())
}

// Scripts is the language of a folder that has a script "build", or "run", or both. They may use any toolchain
// that is installed among the system's programs.
func Scripts(languages []*Spec) *Spec {
	// The shell runs a script that has no #! line.
	scripts := &Spec{
		ID: "scripts", Name: "build and run scripts", Extensions: []string{""}, FlagChoices: []Command{nil},
		Compile: Command{"sh", "-ec", `if [ -e build ]; then ./build; fi; [ -f run ] || (echo "The build left no file named run."; exit 1)`},
		Run:     Command{"sh", "-c", `exec ./run "$@"`, "run"},
		Env:     []string{"HOME=/tmp"},
	}
	for _, language := range languages {
		scripts.Mounts = append(scripts.Mounts, language.Mounts...)
	}
	return scripts
}
