package judge

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
)

// Compiled programs are kept up to these limits, and only while the disk has room to spare. The least recently used go first.
const (
	maxKeptPrograms = 2000
	maxKeptBytes    = 1 << 30
	spareRoom       = 512 * sandbox.MiB
)

// compileAndKeep returns a source's program. Call release when done with it. Two callers that come at once both
// compile: one may be background work, which the other must not wait for.
func (j *Judge) compileAndKeep(ctx context.Context, source buildable) (program *toolchain.Program, release func(), err error) {
	key := source.key()
	program, found := j.compiled.Get(key)
	if !found {
		fresh, err := source.toolchain.Build(ctx, source.source)
		if err != nil {
			return nil, nil, err
		}
		if program = j.compiled.Add(key, fresh, fresh.Size); program != fresh {
			_ = fresh.Close()
		}
	}
	return program, func() {
		j.compiled.Unpin(key)
		if j.compiled.Shrink(maxKeptPrograms, maxKeptBytes); j.keepDir != "" && sandbox.FreeSpace(j.keepDir) < spareRoom {
			j.dropIdlePrograms()
		}
	}, nil
}

func (j *Judge) dropIdlePrograms() { j.compiled.Shrink(0, 0) }

// compileForOneUse keeps nothing. In the background it gives way to submissions, and starts again later.
func compileForOneUse(ctx context.Context, source buildable) (program *toolchain.Program, release func(), err error) {
	err = toolchain.Yielding(ctx, func(ctx context.Context) (err error) {
		if program == nil { // A build may end just as it is told to yield.
			program, err = source.toolchain.Build(ctx, source.source)
		}
		return err
	})
	return program, func() { _ = program.Close() }, err
}

func (b buildable) key() [sha256.Size]byte {
	all := fmt.Appendf(nil, "%q %q %q\n", b.toolchain.Spec.ID, b.source.Entry, b.source.Own)
	for _, name := range slices.Sorted(maps.Keys(b.source.Files)) {
		all = fmt.Appendf(all, "%q %x\n", name, sha256.Sum256(b.source.Files[name]))
	}
	return sha256.Sum256(all)
}
