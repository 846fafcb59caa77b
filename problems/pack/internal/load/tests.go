package load

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
)

const (
	argumentKeys = `args input_validator_args output_validator_args input_validator_flags output_validator_flags
		full_feedback input_visualizer_args output_visualizer_args static_validator_args `
	maxDescriptionBytes = 2048
)

var (
	settingsFiles = []string{"test_group.yaml", "testdata.yaml"}
	// unusedData are folders of tools that came before 2025-09.
	unusedData = []string{"invalid_answer", "invalid_answers", "bad"}
)

// dataFolder is data/, or a folder below it that has tests at some depth.
type dataFolder struct {
	// name is the path below data/.
	name     string
	parent   *dataFolder
	settings *section
	// tests counts only those directly in it.
	tests   int
	folders []*dataFolder
}

// setting returns the nearest settings that have one of the keys.
func (f *dataFolder) setting(keys ...string) *section {
	for f.parent != nil && !f.settings.has(keys...) {
		f = f.parent
	}
	return f.settings
}

func (l *loader) newDataFolder(parent *dataFolder, name string) *dataFolder {
	folder := path.Join("data", name)
	settings := l.readYAML(l.firstFile(folder+"/"+settingsFiles[0], folder+"/"+settingsFiles[1]))
	settings.expect(argumentKeys + legacyGroupKeys + " " + modernGroupKeys + " static_validation_score")
	if settings.has("static_validation_score") {
		settings.refuse("static_validation_score", "needs a static validator, and those are not supported")
	}
	if grading := settings.word("grading"); grading != "" && grading != "default" {
		settings.refuse("grading", "is %.40q, but custom graders are not supported", grading)
	}
	return &dataFolder{name: name, parent: parent, settings: settings}
}

func (l *loader) readTests() {
	l.data = l.newDataFolder(nil, "")
	l.readDataFolder(l.data, "sample", l.readTest)
	samples := len(l.problem.Tests)
	if l.readDataFolder(l.data, "secret", l.readTest); len(l.problem.Tests) == samples {
		l.refuse("data/secret", "there are no tests: each is a pair of files such as 1.in and 1.ans")
	}
	for _, entry := range l.list("data") {
		name := path.Base(entry)
		if _, known := validationFolders[name]; known {
			l.readValidationFolder(name)
		} else if name != "sample" && name != "secret" && !slices.Contains(unusedData, name) && l.holdsInput(entry) {
			l.warn(entry, "it is in neither data/sample nor data/secret, and is not judged")
		}
	}
}

// readDataFolder gives read the files of each test, by suffix.
func (l *loader) readDataFolder(parent *dataFolder, name string, read func(folder *dataFolder, name string, files map[string]string)) {
	folder := l.newDataFolder(parent, name)
	// members maps the name of each test or folder to its files, by suffix. A folder has the suffix "/".
	members := map[string]map[string]string{}
	var order []string
	for _, entry := range l.list("data/" + name) {
		base, suffix := l.splitTestFile(entry)
		if members[base] == nil {
			members[base], order = map[string]string{}, append(order, base)
		}
		if other := members[base][suffix]; other != "" {
			l.refuse(entry, "it differs from %s only in letter case", other)
		}
		members[base][suffix] = entry
	}
	slices.Sort(order)
	for _, base := range order {
		if l.err != nil {
			return
		}
		read(folder, name+"/"+base, members[base])
		if members[base]["/"] != "" {
			l.readDataFolder(folder, name+"/"+base, read)
		}
	}
	if folder.tests > 0 || len(folder.folders) > 0 {
		parent.folders = append(parent.folders, folder)
	}
}

func (l *loader) splitTestFile(entry string) (base, suffix string) {
	base = path.Base(entry)
	switch {
	case l.isFolder(entry) && extension(base) != ".files":
		return base, "/"
	case hasExtension(base, ".statement", ".download"):
		return stem(stem(base)), extension(stem(base)) + extension(base)
	}
	return stem(base), extension(base)
}

func (l *loader) readTest(folder *dataFolder, name string, files map[string]string) {
	test := problems.Test{Name: name, Input: files[".in"], Answer: files[".ans"], Extras: files[".files"]}
	if dialogue := files[".interaction"]; dialogue != "" && test.IsSample() {
		l.problem.Dialogues = append(l.problem.Dialogues, dialogue)
	}
	if !l.completeTest(&test, files) {
		return
	}
	own := l.testSettings(folder, files[".yaml"])
	if test.Description = own.settings.text("description"); files[".desc"] != "" && test.Description == "" {
		test.Description = strings.TrimSpace(l.sourceHead(files[".desc"], maxDescriptionBytes))
	}
	if test.IsSample() {
		test.ShownInput = files[".in.statement"]
		if test.ShownAnswer = files[".ans.statement"]; l.modern {
			test.ShownAnswer = cmp.Or(test.ShownAnswer, files[".out"])
		}
	}
	l.readArguments(&test, own)
	l.problem.Tests = append(l.problem.Tests, test)
	folder.tests++
	if l.modern && files[".out"] != "" && l.checksOutputs() {
		l.problem.ValidationTests = append(l.problem.ValidationTests, problems.ValidationTest{Test: test, Output: files[".out"], Valid: true})
	}
}

// testSettings puts a test's own settings below its folder's.
func (l *loader) testSettings(folder *dataFolder, file string) *dataFolder {
	own := &dataFolder{parent: folder, settings: l.readYAML("")}
	if !slices.Contains(settingsFiles, path.Base(file)) {
		own.settings = l.readYAML(file)
		own.settings.expect(argumentKeys + "hint description")
	}
	return own
}

// completeTest reports whether the files make a test.
func (l *loader) completeTest(test *problems.Test, files map[string]string) bool {
	base := path.Base(test.Name)
	switch {
	case test.Input == "" && test.Answer != "" && !test.IsSample():
		l.refuse(test.Answer, "its input %s.in is missing", base)
	case test.Input == "":
		if stray := cmp.Or(test.Answer, files[".in.statement"]); stray != "" && files[".interaction"] == "" {
			l.warn(stray, "there is no %s.in, so it is left out", base)
		}
	case test.Answer == "" && files[".out"] != "" && !l.modern:
		test.Answer = files[".out"]
		l.warn(path.Dir(test.Input), "its .out files are read as .ans")
	case test.Answer == "":
		l.refuse(test.Input, "its answer %s.ans is missing", base)
	}
	return test.Input != "" && test.Answer != ""
}
