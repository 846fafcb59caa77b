package toolchain

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/slots"
	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
)

const (
	cacheMount = "/cache"
	// sizeFile, in a cache, holds the total size of its other files.
	sizeFile = ".size"
	// A cache that nothing has used for this long belongs to a toolchain that is gone.
	cacheLifetime = 30 * 24 * time.Hour
)

// cacheMounts builds the language's cache if it is not there, and returns its mount. A cache only saves time, so
// where it cannot be built or stored, compiles go without.
func (c *compiler) cacheMounts(ctx context.Context) ([]sandbox.Mount, error) {
	c.cacheMutex.Lock()
	defer c.cacheMutex.Unlock()
	if c.spec.Cache == nil || c.cacheFailed || !c.inUse {
		return nil, nil
	}
	build, folder := c.cachePlan()
	if os.Chtimes(folder, time.Time{}, time.Now()) != nil || !c.cacheWhole && !isWhole(folder) {
		// A submission may have to wait for the cache, so building it is never background work, and never gives up its core.
		ctx := slots.With(context.WithValue(ctx, backgroundKey{}, false), nil)
		// A compiler does not ignore a cache that is cut short: it fails on every source.
		if err := errors.Join(os.RemoveAll(folder), c.buildCache(ctx, build, folder)); err != nil {
			c.cacheFailed = ctx.Err() == nil
			return nil, ctx.Err()
		}
	}
	c.cacheWhole = true
	return []sandbox.Mount{{Source: folder, Target: cacheMount}}, nil
}

// cacheForRuns returns the cache's mount and the flags that use it, if runs have a use for it and a compile has built it.
func (c *compiler) cacheForRuns() ([]sandbox.Mount, language.Command) {
	if c.spec.Cache == nil || len(c.spec.Cache.RunFlags) == 0 || !c.inUse {
		return nil, nil
	}
	if _, folder := c.cachePlan(); isWhole(folder) {
		return []sandbox.Mount{{Source: folder, Target: cacheMount}}, c.spec.Cache.RunFlags
	}
	return nil, nil
}

// cachePlan returns the command that builds the cache, and its folder, which changes with the compiler, its version and the flags.
func (c *compiler) cachePlan() (build language.Command, folder string) {
	build = c.spec.Cache.Build.Fill(language.Values{Flags: c.flags, Standard: c.spec.Standard})
	sum := sha256.Sum256(fmt.Append(nil, c.version, build, c.spec.Env, c.spec.Files, c.spec.Cache.Files, c.toolStamps()))
	return build, filepath.Join(c.machine.cacheDir, fmt.Sprintf("%s-%x", c.spec.ID, sum[:8]))
}

func (c *compiler) buildCache(ctx context.Context, build language.Command, folder string) error {
	if err := os.MkdirAll(c.machine.cacheDir, 0o700); err != nil {
		return err
	}
	pruneCaches(c.machine.cacheDir)
	return c.inBox(cacheLimits, nil, func(job *job) error {
		if err := errors.Join(putAll(job.box, c.spec.Files), putAll(job.box, c.spec.Cache.Files)); err != nil {
			return err
		}
		if err := job.run(ctx, build); err != nil {
			return err
		}
		partial, err := os.MkdirTemp(c.machine.cacheDir, "partial-")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(partial) }()
		if err := job.extract("cache", partial); err != nil {
			return err
		}
		if err := errors.Join(WriteShared(filepath.Join(partial, sizeFile), strings.NewReader(sizeOf(partial))), syncFiles(partial)); err != nil {
			return err
		}
		if err := os.Rename(partial, folder); err != nil && !errors.Is(err, os.ErrExist) { // another process was first
			return err
		}
		return nil
	})
}

func isWhole(folder string) bool {
	recorded, err := os.ReadFile(filepath.Join(folder, sizeFile))
	return err == nil && string(recorded) == sizeOf(folder)
}

func sizeOf(folder string) string {
	var total int64
	_ = filepath.Walk(folder, func(_ string, info os.FileInfo, _ error) error { // what cannot be read is missing
		if info != nil && !info.IsDir() && info.Name() != sizeFile {
			total += info.Size()
		}
		return nil
	})
	return strconv.FormatInt(total, 10)
}

// syncFiles keeps a power cut from leaving a cache that looks whole and breaks every compile.
func syncFiles(folder string) error {
	return filepath.WalkDir(folder, func(name string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		return errors.Join(file.Sync(), file.Close())
	})
}

func pruneCaches(cacheDir string) {
	entries, _ := os.ReadDir(cacheDir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > cacheLifetime {
			_ = os.RemoveAll(filepath.Join(cacheDir, entry.Name()))
		}
	}
}
