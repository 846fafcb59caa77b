package pack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack/internal/load"
	"github.com/umpire-judge/umpire/problems/pack/internal/tree"
)

const maxDifferences = 50

// exporter lays out the standard part of a package. It keeps the first error, and reads no test.
type exporter struct {
	problem *problems.Problem
	files   exportedFiles
	// standard and renamed are as in load.Extras.
	standard    *problems.Problem
	renamed     map[string]string
	differences []string
	// taken holds what freeName has given out.
	taken map[string]bool
	// checkerFlags are those of all tests, if sharesFlags is set.
	checkerFlags string
	sharesFlags  bool
	err          error
}

func newExporter(problem *problems.Problem) *exporter {
	return &exporter{problem: problem, files: exportedFiles{}, renamed: map[string]string{}, taken: map[string]bool{}}
}

// asItCame returns nil unless the problem's files are a package that still tells the truth.
func asItCame(problem *problems.Problem) *exporter {
	if _, err := fs.Stat(problem.Files, "problem.yaml"); err != nil {
		return nil
	}
	e := newExporter(problem)
	e.copy(".", ".")
	e.addTimeLimit()
	if e.err != nil || e.readBack() != nil || judgedFacts(e.standard) != judgedFacts(problem) {
		return nil
	}
	if e.restateKeywords() != nil {
		return nil
	}
	return e
}

// asLegacy writes every file of the standard part anew.
func asLegacy(problem *problems.Problem) *exporter {
	e := newExporter(problem)
	e.checkerFlags, e.sharesFlags = e.sharedCheckerFlags()
	e.addMetadata()
	e.addDocuments()
	e.addData()
	e.addPrograms()
	e.addTimeLimit()
	if e.err == nil {
		_ = e.readBack() // A problem with only samples is no complete package, but its extras bring it back.
	}
	return e
}

// judgedFacts is what other tools must find in a package.
func judgedFacts(p *problems.Problem) string {
	checker := *cmp.Or(p.Checker, &problems.Checker{})
	facts, _ := json.Marshal([]any{ // What cannot be encoded fails the export later.
		p.Titles, p.Limits.Time, p.Limits.MemoryMiB, p.Limits.OutputMiB, p.InputFile, p.OutputFile, p.Tests, p.Scoring, p.Groups,
		p.Include, p.Languages, checker.Programs, checker.Interactive, checker.Passes,
	})
	return string(facts)
}

// readBack finds out what the standard part means.
func (e *exporter) readBack() error {
	listed := map[string]tree.File{}
	for name, file := range e.files {
		listed[name] = tree.File{Open: file.open, Size: file.size, Executable: file.executable}
	}
	files, err := tree.Of(listed)
	if err != nil {
		return err
	}
	standard, err := load.Standard(files)
	if err == nil {
		e.standard = standard
	}
	return err
}

func (e *exporter) addTimeLimit() {
	if limit := e.problem.Limits.Time; limit > 0 {
		e.rewrite(".timelimit", exportedNumber(limit.Seconds())+"\n")
	}
}

var statesModernVersion = regexp.MustCompile(`(?m)^problem_format_version\s*:\s*["']?(20|draft)`)

// restateKeywords gives a package the tags and the source that its problem has got since. The other lines stay as they are.
func (e *exporter) restateKeywords() error {
	config, found := e.files["problem.yaml"]
	if !found {
		return nil
	}
	var changed problems.Problem
	if !slices.Equal(e.problem.Tags, e.standard.Tags) {
		changed.Tags = e.problem.Tags
	}
	if e.problem.Source != e.standard.Source {
		changed.Source = e.problem.Source
	}
	if len(changed.Tags) == 0 && changed.Source == "" {
		return nil
	}
	raw, err := fileio.Head(config.open, config.size*4)
	if err != nil {
		return err
	}
	content, _, err := e.problem.Encoding.Decode(raw)
	if err != nil {
		return err
	}
	content = strings.TrimRight(content, "\n") + "\n"
	keys := keywordKeys(&changed, statesModernVersion.MatchString(content))
	for _, item := range keys {
		content = regexp.MustCompile(fmt.Sprintf(`(?m)^%s\s*:.*\n(([ \t]|- ).*\n)*`, item.Key)).ReplaceAllString(content, "")
	}
	added, err := yaml.Marshal(keys)
	if err != nil {
		return err
	}
	e.rewrite("problem.yaml", content+string(added))
	return e.readBack()
}

// keywordKeys states tags and source. Legacy keywords are parted by spaces, so there a tag's own become hyphens.
func keywordKeys(problem *problems.Problem, modern bool) (keys yaml.MapSlice) {
	if problem.Source != "" {
		keys = append(keys, yaml.MapItem{Key: "source", Value: problem.Source})
	}
	if len(problem.Tags) == 0 {
		return keys
	}
	if modern {
		return append(keys, yaml.MapItem{Key: "keywords", Value: problem.Tags})
	}
	var words []string
	for _, tag := range problem.Tags {
		words = append(words, strings.Join(strings.Fields(strings.ReplaceAll(tag, ",", " ")), "-"))
	}
	return append(keys, yaml.MapItem{Key: "keywords", Value: strings.Join(words, " ")})
}

func (e *exporter) fail(err error) { e.err = cmp.Or(e.err, err) }

// differ names something that the standard part leaves out, and without which the problem is judged differently.
func (e *exporter) differ(format string, arguments ...any) {
	if said := fmt.Sprintf(format, arguments...); len(e.differences) < maxDifferences && !slices.Contains(e.differences, said) {
		e.differences = append(e.differences, said)
	}
}

// rename notes the problem's own path for a folder or a test of the standard part.
func (e *exporter) rename(name, own string) {
	if name != own {
		e.renamed[name] = own
	}
}

func (e *exporter) add(name string, file exportedFile) {
	if _, taken := e.files[name]; taken || !fs.ValidPath(name) {
		e.fail(fmt.Errorf("%s: two files would have this name, or it leaves the package", name))
	}
	e.files[name] = file
}

func (e *exporter) addText(name, content string) {
	e.add(name, exportedFile{open: fileio.FromString(content), executable: strings.HasPrefix(content, "#!/")})
}

// rewrite is addText for a file that the problem may have already.
func (e *exporter) rewrite(name, content string) {
	e.files[name] = exportedFile{open: fileio.FromString(content), from: e.files[name].from}
}

func (e *exporter) addYAML(name string, keys yaml.MapSlice) {
	content, err := yaml.Marshal(keys)
	e.fail(err)
	e.addText(name, string(content))
}

// eachFile visits one of the problem's files, or all in a folder.
func (e *exporter) eachFile(source string, visit func(name string, info fs.FileInfo)) error {
	return fs.WalkDir(e.problem.Files, source, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := fs.Stat(e.problem.Files, name)
		if err == nil {
			visit(name, info)
		}
		return err
	})
}

// copy adds one of the problem's files, or a folder of them.
func (e *exporter) copy(name, source string) {
	e.rename(name, source)
	e.fail(e.eachFile(source, func(found string, info fs.FileInfo) {
		below := found
		if source != "." {
			below = strings.TrimPrefix(found, source)
		}
		if target := path.Join(name, below); !load.IsExtra(target) {
			e.add(target, exportedFile{open: e.inUTF8(found), executable: info.Mode()&0o100 != 0, from: found, size: info.Size()})
		}
	}))
}

// inUTF8 converts a file in the declared encoding, since a package has no place for the declaration.
func (e *exporter) inUTF8(name string) fileio.Opener {
	declared, open := e.problem.Encoding, fileio.In(e.problem.Files, name)
	if declared == "" || !load.IsRead(name) {
		return open
	}
	return func() (io.ReadCloser, error) {
		if legacy, err := declared.Of(open); err != nil || legacy != "" {
			return declared.Open(open)
		}
		return open()
	}
}
