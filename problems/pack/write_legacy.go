package pack

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/internal/tex"
)

func (e *exporter) addMetadata() {
	problem, limits := e.problem, e.problem.Limits
	if len(problem.Languages) > 0 {
		e.differ("a choice of languages")
	}
	if problem.InputFile != "" || problem.OutputFile != "" {
		e.differ("named input and output files, in place of which it has stdin and stdout")
	}
	name := problem.Title("en")
	if tags := slices.Sorted(maps.Keys(problem.Titles)); name == problem.ID && len(tags) > 0 {
		name = problem.Title(tags[0])
	}
	keys := append(yaml.MapSlice{{Key: "name", Value: name}}, keywordKeys(problem, false)...)
	if problem.Scoring {
		keys = append(keys, yaml.MapItem{Key: "type", Value: "scoring"})
	}
	passes := 0
	if checker := problem.Checker; checker != nil {
		validation := "custom"
		if e.checkerScores() {
			validation += " score"
		}
		if checker.Interactive {
			validation += " interactive"
		}
		if checker.Passes > 1 {
			validation, passes = validation+" multi-pass", checker.Passes
		}
		keys = append(keys, yaml.MapItem{Key: "validation", Value: validation})
	}
	if flags := e.checkerFlags; flags != "" {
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
	for _, language := range slices.Sorted(maps.Keys(statements)) {
		statement := e.addImages("problem_statement", statements[language])
		stem := "problem_statement/problem." + language
		if statement.Markdown != "" || statement.PDF == "" {
			e.addText(stem+".tex", tex.FromMarkdown(e.problem.Title(language), statement.Markdown, statement.Images))
		}
		if statement.Markdown != "" {
			// problem.yaml has room for only one language's title.
			statement.Markdown = "# " + e.problem.Title(language) + "\n\n" + statement.Markdown
		}
		e.addDocument(stem, statement)
	}
	for _, language := range slices.Sorted(maps.Keys(e.problem.Editorials)) {
		e.addDocument("solution/solution."+language, e.addImages("solution", e.problem.Editorials[language]))
	}
	for _, attachment := range e.problem.Attachments {
		e.copy(e.freeName("attachments", path.Base(attachment)), attachment)
	}
}

func (e *exporter) addDocument(stem string, document problems.Document) {
	if document.Markdown != "" {
		e.addText(stem+".md", document.Markdown)
	}
	if document.PDF != "" {
		e.copy(strings.TrimSuffix(stem, ".en")+".pdf", document.PDF) // DOMjudge looks only for problem.pdf.
	}
}

// addImages returns the document with a new address for each image whose own is taken, or not allowed in a package.
func (e *exporter) addImages(folder string, document problems.Document) problems.Document {
	images, changes := map[string]string{}, []string{}
	// Backwards, so that an address is replaced before a shorter one that it starts with.
	for _, old := range slices.Backward(slices.Sorted(maps.Keys(document.Images))) {
		file, address := document.Images[old], old
		pathOf := func() string {
			if path.Ext(address) == "" {
				return path.Join(folder, address) + path.Ext(file)
			}
			return path.Join(folder, address)
		}
		for number := 1; !portablePath.MatchString(address) || cmp.Or(e.files[pathOf()].from, file) != file; number++ {
			address = fmt.Sprintf("%d-%s", number, unportable.ReplaceAllString("image"+path.Ext(file), "_"))
		}
		if _, shared := e.files[pathOf()]; !shared {
			e.copy(pathOf(), file)
		}
		images[address] = file
		for _, before := range []string{"](", "](<", "]: ", `src="`, "src='"} {
			changes = append(changes, before+old, before+address)
		}
	}
	document.Markdown, document.Images = strings.NewReplacer(changes...).Replace(document.Markdown), images
	return document
}

var portablePath = regexp.MustCompile(`^(\./)?(\w[\w.-]*/)*\w[\w.-]*$`)

// freeName makes a name one that the format allows, and numbers it if another file or folder of the package has it.
func (e *exporter) freeName(folder, base string) string {
	base = unportable.ReplaceAllString(base, "_")
	name := path.Join(folder, base)
	for number := 2; e.taken[name]; number++ {
		name = path.Join(folder, fmt.Sprintf("%d-%s", number, base))
	}
	e.taken[name] = true
	return name
}

func exportedNumber(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
