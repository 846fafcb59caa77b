package judge

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// Compiled programs are kept up to these limits, and only while the disk has room to spare. The least recently used go first.
const (
	maxKeptPrograms = 2000
	maxKeptBytes    = 1 << 30
	spareRoom       = 512 * sandbox.MiB
)

// compiledPrograms keeps what was compiled, so that neither a checker nor a rejudged submission is compiled again.
type compiledPrograms struct {
	keepDir string

	mutex   sync.Mutex
	entries map[[sha256.Size]byte]*compiledProgram
	bytes   int64
	clock   uint64
}

type compiledProgram struct {
	program  *toolchain.Program
	users    int
	lastUsed uint64
}

// compile returns a source's program. Call release when done with it. Two callers that come at once both compile:
// one may be background work, which the other must not wait for.
func (c *compiledPrograms) compile(ctx context.Context, source buildable) (program *toolchain.Program, release func(), err error) {
	key := source.key()
	entry := c.use(key, nil)
	if entry == nil {
		if program, err = source.toolchain.Build(ctx, source.source); err != nil {
			return nil, nil, err
		}
		entry = c.use(key, program)
	}
	return entry.program, func() { c.release(entry) }, nil
}

// use finds a program, or else keeps the fresh one, if there is one.
func (c *compiledPrograms) use(key [sha256.Size]byte, fresh *toolchain.Program) *compiledProgram {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	entry := c.entries[key]
	switch {
	case entry == nil && fresh == nil:
		return nil
	case entry == nil:
		if c.entries == nil {
			c.entries = map[[sha256.Size]byte]*compiledProgram{}
		}
		entry = &compiledProgram{program: fresh}
		c.entries[key], c.bytes = entry, c.bytes+fresh.Size
	case fresh != nil:
		_ = fresh.Close() // its folder goes at Close in any case
	}
	c.clock++
	entry.users, entry.lastUsed = entry.users+1, c.clock
	return entry
}

func (c *compiledPrograms) release(used *compiledProgram) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	used.users--
	if c.shrink(maxKeptPrograms, maxKeptBytes); c.keepDir != "" && sandbox.FreeSpace(c.keepDir) < spareRoom {
		c.shrink(0, 0)
	}
}

// dropIdle gives the disk back.
func (c *compiledPrograms) dropIdle() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.shrink(0, 0)
}

// compileSubmission keeps the program only where there is a folder for that.
func (c *compiledPrograms) compileSubmission(ctx context.Context, source buildable) (program *toolchain.Program, release func(), err error) {
	if c.keepDir != "" {
		program, release, err = c.compile(ctx, source)
	} else {
		program, err = source.toolchain.Build(ctx, source.source)
		release = func() { _ = program.Close() }
	}
	if err != nil {
		return nil, nil, err
	}
	return withCode(program, source.source), release, nil
}

// withCode returns a copy, so that kept programs hold no source in memory.
func withCode(program *toolchain.Program, source toolchain.Source) *toolchain.Program {
	copied := *program
	copied.Code = source.Files[cmp.Or(source.Own, source.Entry)]
	return &copied
}

func (c *compiledPrograms) shrink(programs int, bytes int64) {
	for len(c.entries) > programs || c.bytes > bytes {
		if !c.dropOldest() {
			return
		}
	}
}

func (c *compiledPrograms) dropOldest() bool {
	var oldest *compiledProgram
	var oldestKey [sha256.Size]byte
	for key, entry := range c.entries {
		if entry.users == 0 && (oldest == nil || entry.lastUsed < oldest.lastUsed) {
			oldest, oldestKey = entry, key
		}
	}
	if oldest != nil {
		delete(c.entries, oldestKey)
		c.bytes -= oldest.program.Size
		_ = oldest.program.Close() // as above
	}
	return oldest != nil
}

func (b buildable) key() [sha256.Size]byte {
	all := fmt.Appendf(nil, "%q %q %q\n", b.toolchain.Spec.ID, b.source.Entry, b.source.Own)
	for _, name := range slices.Sorted(maps.Keys(b.source.Files)) {
		all = fmt.Appendf(all, "%q %x\n", name, sha256.Sum256(b.source.Files[name]))
	}
	return sha256.Sum256(all)
}

// compileOwn compiles one of a problem's own programs, for which a compile error is no verdict.
func (j *Judge) compileOwn(ctx context.Context, problem *problems.Problem, own problems.Program) (program *toolchain.Program, release func(), err error) {
	source, err := j.readProgram(problem, own)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", own.Path, err)
	}
	mendTestlib(source.source.Files)
	return j.compileShared(ctx, own.Path, source)
}

func (j *Judge) compileShared(ctx context.Context, path string, source buildable) (program *toolchain.Program, release func(), err error) {
	program, release, err = j.compiled.compile(ctx, source)
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return nil, nil, fmt.Errorf("%s does not compile:\n%s", path, failure.Log)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return program, release, nil
}
