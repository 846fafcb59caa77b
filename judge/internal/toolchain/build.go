package toolchain

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/judge/internal/language"
)

// Source is a program's files, by slash-separated name.
type Source struct {
	Files map[string][]byte
	// Entry is the file to start from. If empty, it is found by its name.
	Entry string
	// Own is the contestant's file, where a driver is the entry.
	Own string
}

// compiler is an installation with the flags that work on it.
type compiler struct {
	machine      *Machine
	spec         *language.Spec
	installation *installation
	version      string
	flags        language.Command

	// inUse is not set during a self-test at start, which would build caches for languages that nobody submits in.
	inUse       bool
	cacheMutex  sync.Mutex
	cacheFailed bool
	// cacheWhole is set once the cache has been found to have all its bytes.
	cacheWhole bool
}

// Build compiles a source. The error is a *CompileError if the source is at fault.
func (t *Toolchain) Build(ctx context.Context, source Source) (*Program, error) {
	if err := t.Wait(ctx); err != nil {
		return nil, err
	}
	return t.compiler.build(ctx, source)
}

func (c *compiler) build(ctx context.Context, source Source) (*Program, error) {
	values := c.values(source)
	if values.Main == "" {
		return nil, &CompileError{Log: "There is no " + c.spec.Name + " source file.\n"}
	}
	program, err := c.compileToFit(ctx, source.Files, values)
	if err != nil {
		return nil, err
	}
	if _, run := c.spec.Run.Fill(values).Split(); strings.HasPrefix(run[0], "./") && isNoProgram(filepath.Join(program.folder, run[0])) {
		library := &CompileError{Log: program.Log + "The source was compiled as a library, not as a program. In Go, write `package main`, and in Pascal, no `unit`.\n"}
		return nil, errors.Join(library, program.Close())
	}
	if c.spec.JVM {
		if values.Main = language.MainClass(os.DirFS(filepath.Join(program.folder, "classes")), values.Main); values.Main == "" {
			missing := &CompileError{Log: program.Log + noMain(values.Source)}
			return nil, errors.Join(missing, program.Close())
		}
	}
	program.values = values
	return program, nil
}

func noMain(source string) string {
	if path.Ext(source) == ".kt" {
		return "There is no fun main() outside all classes.\n"
	}
	return "No class has a method public static void main(String[] args).\n"
}

// tooLargeToLink is what linkers say when static arrays put the C library's own data out of its reach.
var tooLargeToLink = regexp.MustCompile(`relocation (truncated to fit|overflow)`)

// compileToFit tries the later flag choices on a program whose static arrays are too large for the usual one, so that
// the memory limit decides its verdict.
func (c *compiler) compileToFit(ctx context.Context, files map[string][]byte, values language.Values) (*Program, error) {
	choices := c.spec.FlagChoices
	choices = choices[slices.IndexFunc(choices, func(flags language.Command) bool { return slices.Equal(flags, c.flags) })+1:]
	program, err := c.compile(ctx, files, c.spec.Compile.Fill(values))
	for _, values.Flags = range choices {
		if failure, ok := errors.AsType[*CompileError](err); !ok || !tooLargeToLink.MatchString(failure.Log) {
			break
		}
		program, err = c.compile(ctx, files, c.spec.Compile.Fill(values))
	}
	return program, err
}

// isNoProgram knows what compilers write, without complaint, for a source that says it is no program: an archive in Go
// and Rust, and nothing in Pascal.
func isNoProgram(name string) bool {
	_, err := os.Stat(name)
	return errors.Is(err, os.ErrNotExist) || startsWith(name, "!<arch>\n")
}

func startsWith(name, magic string) bool {
	start, _ := fileio.Head(func() (io.ReadCloser, error) { return os.Open(name) }, int64(len(magic)))
	return string(start) == magic
}

func (c *compiler) compile(ctx context.Context, files map[string][]byte, line language.Command) (*Program, error) {
	cache, err := c.cacheMounts(ctx)
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp(c.machine.ProgramDir, "program")
	if err != nil {
		return nil, err
	}
	program := &Program{compiler: c, folder: folder}
	err = c.inBox(compileLimits, cache, func(job *job) error {
		if err := errors.Join(putAll(job.box, c.spec.Files), putAll(job.box, files)); err != nil {
			return err
		}
		if len(cache) > 0 && len(c.spec.Cache.Restore) > 0 {
			if err := job.run(ctx, c.spec.Cache.Restore); err != nil {
				return errors.New("restore the cache: " + err.Error()) // not wrapped: it is no fault of the source
			}
		}
		if len(line) > 0 {
			if err := job.run(ctx, line); err != nil {
				return err
			}
		}
		program.Log = job.log.String()
		err := job.extract(".", folder)
		program.Size = job.extracted
		return err
	})
	if err != nil {
		return nil, errors.Join(err, program.Close())
	}
	return program, nil
}

// entryNames are the usual names of the file that a program starts from, the likeliest first.
var entryNames = []string{"driver", "__main__", "main"}

func (c *compiler) values(source Source) language.Values {
	values := language.Values{Flags: c.flags, RuntimeMiB: c.spec.RuntimeMiB, Standard: c.spec.Standard}
	for _, name := range slices.Sorted(maps.Keys(source.Files)) {
		if c.spec.Owns(name) {
			values.Sources = append(values.Sources, asArgument(name))
		}
	}
	values.Main = cmp.Or(asArgument(source.Entry), c.findEntry(values.Sources, source))
	values.Source = cmp.Or(asArgument(source.Own), values.Main)
	return values
}

func (c *compiler) findEntry(names []string, source Source) string {
	for _, wanted := range entryNames {
		for _, name := range names {
			if strings.EqualFold(strings.TrimSuffix(name, path.Ext(name)), wanted) {
				return name
			}
		}
	}
	for _, name := range names {
		if c.spec.EntryPattern.Matches(string(source.Files[path.Clean(name)])) {
			return name
		}
	}
	return cmp.Or(names...)
}

// asArgument keeps a file's name from being read as an option or as a file of options.
func asArgument(name string) string {
	if strings.HasPrefix(name, "-") || strings.HasPrefix(name, "@") {
		return "./" + name
	}
	return name
}
