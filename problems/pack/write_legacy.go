package pack

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"math"
	"path"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/internal/tex"
	"github.com/umpire-judge/umpire/problems/pack/internal/load"
)

// exporter lays a problem out as a package. It keeps the first error, and reads no content.
type exporter struct {
	problem *problems.Problem
	files   exportedFiles
	err     error
}

func exportOf(problem *problems.Problem) (exportedFiles, error) {
	e := &exporter{problem: problem, files: exportedFiles{}}
	if _, err := fs.Stat(problem.Files, "problem.yaml"); err == nil && !hasChosenConvention(problem) || isPlainWithTwoPrograms(problem) {
		e.copy(".", ".")
	} else {
		e.addMetadata()
		e.addDocuments()
		e.addData()
		e.addPrograms()
	}
	if limit := problem.Limits.Time; limit > 0 {
		delete(e.files, ".timelimit")
		e.addText(".timelimit", exportedNumber(limit.Seconds())+"\n")
	}
	return e.files, e.err
}

// isPlainWithTwoPrograms finds plain pairs with an interactor and a checker, which no package can express.
func isPlainWithTwoPrograms(problem *problems.Problem) bool {
	return problem.IsInteractive() && len(problem.Checker.Programs) == 2 && strings.EqualFold(problem.Checker.Programs[0].Name(), "interactor")
}

func (e *exporter) fail(err error) { e.err = cmp.Or(e.err, err) }

// refuse names something that would be judged differently if it were left out.
func (e *exporter) refuse(format string, arguments ...any) {
	e.fail(fmt.Errorf("a legacy package cannot express "+format, arguments...))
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

func (e *exporter) addYAML(name string, keys yaml.MapSlice) {
	content, err := yaml.Marshal(keys)
	e.fail(err)
	e.addText(name, string(content))
}

// copy adds one of the problem's files, or a folder of them.
func (e *exporter) copy(name, source string) {
	e.fail(fs.WalkDir(e.problem.Files, source, func(found string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := fs.Stat(e.problem.Files, found)
		if err != nil {
			return err
		}
		below := found
		if source != "." {
			below = strings.TrimPrefix(found, source)
		}
		e.add(path.Join(name, below), exportedFile{e.inUTF8(found), info.Mode()&0o100 != 0})
		return nil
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

func (e *exporter) addMetadata() {
	problem, limits := e.problem, e.problem.Limits
	if len(problem.Languages) > 0 {
		e.refuse("a choice of languages")
	}
	keys := yaml.MapSlice{{Key: "name", Value: problem.Title("en")}}
	if problem.Scoring {
		keys = append(keys, yaml.MapItem{Key: "type", Value: "scoring"})
	}
	passes := 0
	if checker := problem.Checker; checker != nil {
		validation := "custom"
		if checker.Interactive {
			validation += " interactive"
		}
		if checker.Passes > 1 {
			validation, passes = validation+" multi-pass", checker.Passes
		}
		keys = append(keys, yaml.MapItem{Key: "validation", Value: validation})
	}
	if flags, shared := e.sharedCheckerFlags(); shared && flags != "" {
		keys = append(keys, yaml.MapItem{Key: "validator_flags", Value: flags})
	}
	stated := map[string]any{}
	for key, value := range map[string]int{
		"memory": limits.MemoryMiB, "output": limits.OutputMiB, "code": limits.SourceKiB, "validation_passes": passes,
		"validation_time": int(math.Ceil(limits.ValidationTime.Seconds())), "validation_memory": limits.ValidationMemoryMiB,
	} {
		if value > 0 {
			stated[key] = value
		}
	}
	if limits.Time == 0 && limits.TimeMultiplier > 0 {
		stated["time_multiplier"] = limits.TimeMultiplier
	}
	e.addYAML("problem.yaml", append(keys, yaml.MapItem{Key: "limits", Value: stated}))
}

func (e *exporter) addDocuments() {
	statements := e.problem.Statements
	if len(statements) == 0 {
		statements = map[string]problems.Document{"en": {}} // The format requires one.
	}
	for language, statement := range statements {
		stem := "problem_statement/problem." + language
		if statement.Markdown != "" || statement.PDF == "" {
			e.addText(stem+".tex", tex.FromMarkdown(e.problem.Title(language), statement.Markdown))
		}
		if statement.Markdown != "" {
			// problem.yaml has room for only one language's title.
			statement.Markdown = "# " + e.problem.Title(language) + "\n\n" + statement.Markdown
		}
		e.addDocument(stem, statement)
	}
	for language, editorial := range e.problem.Editorials {
		e.addDocument("solution/solution."+language, editorial)
	}
	for _, attachment := range e.problem.Attachments {
		e.copy("attachments/"+path.Base(attachment), attachment)
	}
}

func (e *exporter) addDocument(stem string, document problems.Document) {
	if document.Markdown != "" {
		e.addText(stem+".md", document.Markdown)
	}
	if document.PDF != "" {
		e.copy(stem+".pdf", document.PDF)
	}
	for address, file := range document.Images {
		name := path.Join(path.Dir(stem), address)
		if path.Ext(name) == "" {
			name += path.Ext(file)
		}
		if _, shared := e.files[name]; !shared {
			e.copy(name, file)
		}
	}
}

func exportedNumber(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
