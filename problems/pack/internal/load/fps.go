package load

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/spacing"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack/internal/tree"
	"github.com/umpire-judge/umpire/problems/text"
)

// FPSItem is one problem of a Free Problem Set, the XML that HUSTOJ exports and QingdaoU imports.
type FPSItem struct {
	Title string

	content  fpsContent
	encoding text.Encoding
	damage   error
	// generator is the judge that wrote the file, if that says so.
	generator string
}

// fpsContent holds an item's texts as escapeBytes left them.
type fpsContent struct {
	Title       string  `xml:"title"`
	Time        fpsPart `xml:"time_limit"`
	Memory      fpsPart `xml:"memory_limit"`
	Description string  `xml:"description"`
	Input       string  `xml:"input"`
	Output      string  `xml:"output"`
	Hint        string  `xml:"hint"`
	Source      string  `xml:"source"`
	RemoteJudge string  `xml:"remote_oj"`
	Images      []struct {
		Address string `xml:"src"`
		Base64  string `xml:"base64"`
	} `xml:"img"`
	SampleInputs  []fpsPart `xml:"sample_input"`
	SampleOutputs []fpsPart `xml:"sample_output"`
	TestInputs    []fpsPart `xml:"test_input"`
	TestOutputs   []fpsPart `xml:"test_output"`
	Solutions     []fpsPart `xml:"solution"`
	Prepends      []fpsPart `xml:"prepend"`
	Appends       []fpsPart `xml:"append"`
	Templates     []fpsPart `xml:"template"`
	Checker       fpsPart   `xml:"spj"`
	Testlib       fpsPart   `xml:"tpj"`
	Interactor    fpsPart   `xml:"interactor"`
	Others        []fpsPart `xml:",any"`
}

type fpsPart struct {
	XMLName  xml.Name
	Name     string `xml:"name,attr"`
	Unit     string `xml:"unit,attr"`
	Language string `xml:"language,attr"`
	Text     string `xml:",chardata"`
}

func isBlank(content string) bool { return strings.TrimSpace(content) == "" }

// fpsReader fills in a problem whose files it makes itself.
type fpsReader struct {
	*loader
	item *FPSItem
	*fpsContent
}

// Problem converts the item. Its files are in memory. The header testlib may be empty.
func (item *FPSItem) Problem(testlib string) (*problems.Problem, []message.Message, error) {
	l := &loader{testlib: testlib, problem: &problems.Problem{Encoding: item.encoding, Titles: map[string]string{}}}
	return l.run((&fpsReader{loader: l, item: item}).steps())
}

func (r *fpsReader) steps() []func() {
	return []func(){
		r.start, r.readLimits, r.readChecker, r.readTests, r.fitOutputLimit, r.readSolutions, r.readStatement,
	}
}

func (l *loader) fpsFiles() []string {
	return slices.DeleteFunc(l.list("."), func(file string) bool {
		return extension(file) != ".xml" || !l.isFile(file) || !IsFPS(fileio.In(l.files, file))
	})
}

func (l *loader) isFPS() bool { return len(l.fpsFiles()) > 0 }

func fpsSteps(l *loader) []func() {
	r := &fpsReader{loader: l}
	return append([]func(){r.takeOnlyItem}, r.steps()...)
}

func (r *fpsReader) takeOnlyItem() {
	for _, file := range r.fpsFiles() {
		for item, err := range FPSItems(fileio.In(r.files, file), r.problem.Encoding) {
			switch {
			case err != nil:
				r.refuseWith(file, err)
			case r.item != nil:
				r.refuseWith(file, message.New("import.fps.many", "this FPS file holds more than one problem: import it as an archive, or give one item at a time"))
				return
			}
			r.item = item
		}
	}
}

func (r *fpsReader) start() {
	r.fpsContent, r.files = &r.item.content, tree.New()
	r.problem.Files = r.files
	if r.item.damage != nil {
		r.refuseWith("item", r.item.damage)
	}
	// An item has no id, and an archive may hold several that are called "A+B".
	words := strings.Trim(notInID.ReplaceAllString(strings.ToLower(r.item.Title), "-"), "-.")
	words = strings.TrimRight(words[:min(len(words), maxIDLength-9)], "-.")
	r.problem.ID = fmt.Sprintf("%s-%08x", cmp.Or(words, "problem"),
		crc32.ChecksumIEEE([]byte(r.item.Title+"\n"+r.decoded("description", r.Description))))
	r.problem.Source = strings.Join(strings.Fields(r.decoded("source", r.Source)), " ")
	for _, other := range r.Others {
		if other.XMLName.Local != "remote_id" && other.XMLName.Local != "url" {
			r.warnWith(other.XMLName.Local, message.New("import.fps.unknown", "the element is unknown, and ignored"))
		}
	}
}

// decoded returns an element's text as UTF-8.
func (r *fpsReader) decoded(element, escaped string) string {
	content, guessed, err := r.problem.Encoding.Decode([]byte(unescapeBytes(escaped)))
	if err != nil {
		r.refuse(element, "%v", err)
	} else if guessed != "" {
		r.warnWith(element, message.New("import.fps.guess", "not UTF-8, and read as %s by a guess", guessed))
	}
	return content
}

func (r *fpsReader) readLimits() {
	stated := r.newSection("item", "", map[string]any{
		"time_limit": r.Time.Text + r.Time.Unit, "memory_limit": r.Memory.Text + r.Memory.Unit,
	})
	if isBlank(r.Time.Text) || isBlank(r.Memory.Text) {
		r.refuseWith("item", message.New("import.fps.limits", "it needs a time_limit and a memory_limit"))
	}
	r.problem.Limits.Time = stated.duration("time_limit", 0)
	r.problem.Limits.MemoryMiB = stated.size("memory_limit", anyMemoryUnit, 0)
	r.problem.Limits.OutputMiB = 32
}

func (r *fpsReader) readTests() {
	r.readSamples()
	tests := r.secretTests()
	switch samples := len(r.problem.Tests); {
	case len(tests) > 0:
	case !isBlank(r.RemoteJudge):
		r.refuseWith("remote_oj", message.New("import.fps.remote", "the item has no tests, since the judge %.40q judges it", strings.TrimSpace(r.RemoteJudge)))
	case samples == 0:
		r.refuseWith("test_input", message.New("import.fps.no_tests", "the item has no tests"))
	default:
		r.warnWith("test_input", message.New("import.fps.only_samples", "the item has none, so submissions are judged on the samples alone"))
	}
	if slices.ContainsFunc(tests, func(test problems.Test) bool { return fpsMark.MatchString(test.Description) }) {
		r.addSubtasks("test_input", markedSubtasks(tests))
	} else {
		for i, test := range tests {
			test.Name = "secret/" + numbered(i, len(tests))
			r.problem.Tests = append(r.problem.Tests, test)
		}
	}
	r.compareTokens("case_sensitive", spacing.HUSTOJ)
}

func (r *fpsReader) readSamples() {
	if r.problem.IsInteractive() { // Its samples are dialogues, which the statement shows.
		return
	}
	if len(r.SampleInputs) != len(r.SampleOutputs) {
		r.warnWith("sample_input", message.New("import.fps.unpaired_samples", "there are %d, but %d sample_output, so no sample is kept", len(r.SampleInputs), len(r.SampleOutputs)))
		return
	}
	for i, input := range r.SampleInputs {
		if answer := r.SampleOutputs[i]; !isBlank(answer.Text) {
			r.addSample(numbered(i, len(r.SampleInputs)), unescapeBytes(input.Text), unescapeBytes(answer.Text))
		} else if !isBlank(input.Text) {
			r.warnWith("sample_output", message.New("import.fps.empty_sample", "it is empty, so the sample is left out"))
		}
	}
}

// secretTests pairs inputs with outputs as HUSTOJ does: by their names, or else by their places. A test's Description is its name.
func (r *fpsReader) secretTests() (tests []problems.Test) {
	nameOf := func(part fpsPart, place int) string {
		return cmp.Or(r.decoded("name", part.Name), "test"+strconv.Itoa(place))
	}
	if len(r.TestInputs) > tree.MaxFiles/2 {
		r.refuse("test_input", "there are more than %d", tree.MaxFiles/2)
		return nil
	}
	answers := map[string][]string{}
	for i, answer := range r.TestOutputs {
		name := nameOf(answer, i)
		answers[name] = append(answers[name], answer.Text)
	}
	for i, input := range r.TestInputs {
		name, file, answer := nameOf(input, i), "data/secret/"+numbered(i, len(r.TestInputs)), ""
		if len(answers[name]) > 0 {
			answer, answers[name] = answers[name][0], answers[name][1:]
		} else if r.problem.Checker == nil {
			r.refuseWith("test_input", message.New("import.fps.no_output", "%.40q has no test_output", name))
		}
		if isBlank(input.Text) && isBlank(answer) {
			r.warnWith("test_input", message.New("import.fps.empty_test", "%.40q and its output are empty, and left out", name))
			continue
		}
		tests = append(tests, problems.Test{
			Input: r.addFile(file+".in", unescapeBytes(input.Text)), Answer: r.addFile(file+".ans", unescapeBytes(answer)),
			Description: r.decoded("name", input.Name),
		})
	}
	for i, answer := range r.TestOutputs {
		if name := nameOf(answer, i); len(answers[name]) > 0 {
			r.refuseWith("test_output", message.New("import.fps.no_input", "%.40q has no test_input", name))
		}
	}
	return tests
}

// fpsMark finds the points in a test's name, such as "big[30]".
var fpsMark = regexp.MustCompile(`^[^\[]+\[(\d{1,6})\]`)

// markedSubtasks follows HUSTOJ: a test without a mark is worth 10, and neighbours whose names agree up to a dot score
// only together.
func markedSubtasks(tests []problems.Test) (subtasks []subtask) {
	last := ""
	for i := range tests {
		points := 10.0
		if mark := fpsMark.FindStringSubmatch(tests[i].Description); mark != nil {
			points, _ = parseNumber(mark[1])
		}
		tests[i].Points = &points
		prefix, _, _ := strings.Cut(tests[i].Description, ".")
		if prefix != last || prefix == "" {
			subtasks = append(subtasks, subtask{name: "subtask" + strconv.Itoa(len(subtasks)+1), aggregate: problems.Minimum})
		}
		part := &subtasks[len(subtasks)-1]
		last, part.tests = prefix, append(part.tests, tests[i])
	}
	if len(subtasks) == len(tests) {
		return []subtask{{aggregate: problems.Sum, tests: tests}}
	}
	for _, part := range subtasks {
		worth := new(0.0)
		for i, test := range part.tests {
			*worth += *test.Points
			part.tests[i].Points = worth
		}
	}
	return subtasks
}
