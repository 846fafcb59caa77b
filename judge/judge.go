// Package judge compiles a submission, runs it in the sandbox on a problem's tests, and gives the verdict.
package judge

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strconv"

	"github.com/umpire-judge/umpire/internal/pinned"
	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
)

// Options set up a Judge. The zero value works.
type Options struct {
	// Languages come from LoadLanguages. The default is the built-in table.
	Languages []Language
	// ScratchDir is where compiled programs lie while they are judged. The default is in the user's cache folder.
	ScratchDir string
	// KeepDir, if set, is where compiled submissions are kept, so that a rejudge compiles nothing. It must be this
	// judge's alone: New empties it, and Close removes it.
	KeepDir string
	// Hide lists files and folders that no program may see, even if they lie among the system's or a toolchain's.
	Hide []string
}

// Judge is safe for concurrent use. It never runs more programs at once than there are cores.
type Judge struct {
	machine    *toolchain.Machine
	languages  []Language
	toolchains []*toolchain.Toolchain
	// scripts builds and runs the programs that bring their own scripts.
	scripts *toolchain.Toolchain
	// compiled keeps programs, so that neither a checker nor a rejudged submission is compiled again.
	compiled *pinned.Cache[[sha256.Size]byte, *toolchain.Program]
	keepDir  string
}

// New opens the sandbox, or says why there can be none and how to mend that. It does not wait for the languages.
func New(options Options) (*Judge, error) {
	languages := options.Languages
	if languages == nil {
		var err error
		if languages, err = LoadLanguages(""); err != nil {
			return nil, err
		}
	}
	private := userFolder()
	box, err := sandbox.Open(sandbox.Config{ScratchParent: cmp.Or(options.ScratchDir, private, os.TempDir()), Hide: options.Hide})
	if err != nil {
		return nil, err
	}
	cacheDir := filepath.Join(cmp.Or(private, box.Scratch()), "toolchains")
	j := &Judge{languages: languages, machine: toolchain.NewMachine(box, cacheDir, min(runtime.NumCPU(), runtime.GOMAXPROCS(0)))}
	j.machine.ProgramDir = cmp.Or(options.KeepDir, box.Scratch())
	// If a program's folder cannot be removed when it is dropped, it goes when the judge is closed.
	j.compiled = pinned.New[[sha256.Size]byte](func(program *toolchain.Program) { _ = program.Close() })
	if j.keepDir = options.KeepDir; j.keepDir != "" {
		if err := errors.Join(os.RemoveAll(options.KeepDir), os.MkdirAll(options.KeepDir, 0o700)); err != nil {
			return nil, errors.Join(err, j.machine.Close())
		}
	}
	var specs []*language.Spec
	for _, entry := range languages {
		specs = append(specs, entry.spec)
		j.toolchains = append(j.toolchains, toolchain.New(j.machine, entry.spec))
	}
	j.scripts = toolchain.New(j.machine, language.Scripts(specs))
	return j, nil
}

// InBackground marks the work done under a context as less urgent: it gets only the cores that submissions leave free.
//
// Deprecated: It is exported only for Umpire's own use.
func InBackground(ctx context.Context) context.Context { return toolchain.InBackground(ctx) }

// Close removes the judge's scratch files and cgroups. Calls to it must have returned.
func (j *Judge) Close() error {
	return errors.Join(j.machine.Close(), os.RemoveAll(j.keepDir))
}

// userFolder is a folder that lasts between runs and that only this user can write to, or "" if there is none.
// Compilers trust what it holds.
func userFolder() string {
	var candidates []string
	if cache, err := os.UserCacheDir(); err == nil {
		candidates = append(candidates, filepath.Join(cache, "umpire"))
	}
	for _, folder := range append(candidates, filepath.Join(os.TempDir(), "umpire-"+strconv.Itoa(os.Geteuid()))) {
		if os.MkdirAll(folder, 0o700) == nil && sandbox.IsPrivate(folder) {
			return folder
		}
	}
	return ""
}
