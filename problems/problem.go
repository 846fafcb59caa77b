// Package problems describes a problem, and holds the built-in ones.
package problems

import (
	"io"
	"io/fs"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/text"
)

// Problem is everything needed to show a problem and to judge a submission to it.
//
// Its JSON form is stored by sites, so fields are only ever added. File contents stay in Files, and the other
// fields name them by slash-separated path.
type Problem struct {
	ID string `json:"id"`
	// Builtin is the id of the built-in problem whose generators and extras apply, if any.
	Builtin string `json:"builtin,omitempty"`
	// Titles, Statements and Editorials are keyed by language tag, such as "en" and "zh".
	Titles     map[string]string   `json:"titles"`
	Statements map[string]Document `json:"statements,omitempty"`
	Editorials map[string]Document `json:"editorials,omitempty"`
	Limits     Limits              `json:"limits"`
	// Tags, Source and Difficulty describe the problem in a bank. Difficulty is from 1 to 10, or 0 if unknown.
	Tags       []string `json:"tags,omitempty"`
	Source     string   `json:"source,omitempty"`
	Difficulty int      `json:"difficulty,omitempty"`
	// InputFile and OutputFile, if set, name the files that a submission uses in place of stdin and stdout.
	InputFile  string `json:"input_file,omitempty"`
	OutputFile string `json:"output_file,omitempty"`
	// Tests are in judging order, samples first.
	Tests     []Test     `json:"tests"`
	Solutions []Solution `json:"solutions,omitempty"`
	// Function is set if a contestant may hand in one function instead of a program.
	Function *Function `json:"function,omitempty"`

	// Checker is nil where outputs are compared with the answers, as each test's CheckerArgs say.
	Checker *Checker `json:"checker,omitempty"`
	// Validators check inputs. They read one on stdin, and exit with 42 if it is valid.
	Validators []Program `json:"validators,omitempty"`
	// ValidationTests try the validators and the checker. No submission is run on them.
	ValidationTests []ValidationTest `json:"validation_tests,omitempty"`
	// Reference writes the answer to an input. Without it, a built-in problem's own solver does.
	Reference *Program `json:"reference,omitempty"`
	// Generators print an input, given their arguments and then a seed.
	Generators []Program `json:"generators,omitempty"`
	// Plan is how an organizer had tests generated.
	Plan []PlanRow `json:"plan,omitempty"`
	// Recipes stand for the tests' files that are still missing. Preparing the problem makes those, and leaves none.
	Recipes []Recipe `json:"recipes,omitempty"`
	// Scoring is set if a submission gets the score of the root group, and not just 100 or 0.
	Scoring bool `json:"scoring,omitempty"`
	// Groups is empty where every test must pass. Otherwise it starts with the root, and parents precede children.
	Groups []Group `json:"groups,omitempty"`
	// Include maps a language id, or "default" for the others, to a folder whose files are laid over a submission's.
	Include map[string]string `json:"include,omitempty"`
	// Languages, if not empty, holds the ids of the only languages allowed.
	Languages []string `json:"languages,omitempty"`
	// Attachments are files that contestants may download.
	Attachments []string `json:"attachments,omitempty"`
	// Dialogues are the samples of an interactive or multi-pass problem. In these files the judge's lines start with
	// "<" and the contestant's with ">", and "---" parts the passes.
	Dialogues []string `json:"dialogues,omitempty"`
	// Encoding, if set, is the declared one of the files that are neither UTF-8 nor UTF-16.
	Encoding text.Encoding `json:"encoding,omitempty"`

	Files fs.FS `json:"-"`
}

// Document is a statement or an editorial.
type Document struct {
	// Markdown is the text without its title and samples. Maths stands between dollar signs.
	Markdown string `json:"markdown,omitempty"`
	// Images maps each image's address, as the text gives it, to its file. No other file is shown with the text.
	Images map[string]string `json:"images,omitempty"`
	// PDF is a file that holds the whole document.
	PDF string `json:"pdf,omitempty"`
}

// Limits bound one run of a submission on one test.
type Limits struct {
	// Time is CPU time. It is zero until inferred, where a package states none.
	Time      time.Duration `json:"time_ns"`
	MemoryMiB int           `json:"memory_mib"`
	OutputMiB int           `json:"output_mib"`
	// To infer Time, the slowest run that must not time out is multiplied by TimeMultiplier, and rounded up to TimeStep.
	TimeMultiplier float64       `json:"time_multiplier,omitempty"`
	TimeStep       time.Duration `json:"time_step_ns,omitempty"`
	// TimeMargin, if set, is how many times Time a solution that must time out should need.
	TimeMargin float64 `json:"time_margin,omitempty"`
	// SourceKiB, if set, lowers the judge's own limit on a submission's size.
	SourceKiB int `json:"source_kib,omitempty"`
	// These bound one run of the checker or of a validator. Zero means 60 s and 2048 MiB.
	ValidationTime      time.Duration `json:"validation_time_ns,omitempty"`
	ValidationMemoryMiB int           `json:"validation_memory_mib,omitempty"`
}

// OwnLimits replace the problem's limits for one group or one test. A zero field replaces nothing.
type OwnLimits struct {
	Time      time.Duration `json:"time_ns,omitempty"`
	MemoryMiB int           `json:"memory_mib,omitempty"`
}

// Test is one input with its answer.
type Test struct {
	// Name is the test's path below data/, without extension: "sample/1", "secret/07". Contestants see it.
	Name   string `json:"name"`
	Input  string `json:"input"`
	Answer string `json:"answer"`
	// Description tells organizers what the test is for.
	Description string `json:"description,omitempty"`
	// Message lets Umpire's pages translate a Description that Umpire wrote.
	Message message.Message `json:"message,omitzero"`

	// Points, if set, replace the TestScore of the test's group.
	Points *float64 `json:"points,omitempty"`
	// Limits come before those of the test's groups.
	Limits OwnLimits `json:"limits,omitzero"`

	// Args are given to the submission.
	Args []string `json:"args,omitempty"`
	// CheckerArgs go to the checker, or are the flags of a Comparison.
	CheckerArgs []string `json:"checker_args,omitempty"`
	// ValidatorArgs are keyed by a validator's Name, or by "" for the others.
	ValidatorArgs map[string][]string `json:"validator_args,omitempty"`
	// Extras is a folder whose files are put beside the submission for this test.
	Extras string `json:"extras,omitempty"`
	// ShownInput and ShownAnswer, if set, are the files that a statement shows for this sample.
	ShownInput  string `json:"shown_input,omitempty"`
	ShownAnswer string `json:"shown_answer,omitempty"`
}

// ValidationTest is an input that some validator must refuse, or else an output for a valid input.
type ValidationTest struct {
	Test
	// Output is the file to check. It must be accepted if Valid is set, and otherwise rejected.
	Output string `json:"output,omitempty"`
	Valid  bool   `json:"valid,omitempty"`
}

// IsSample reports whether the test is public.
func (t Test) IsSample() bool { return strings.HasPrefix(t.Name, "sample/") }

// Title returns the title in the given language, or else in English, or else the id.
func (p *Problem) Title(language string) string {
	for _, wish := range []string{language, "en"} {
		if tag, ok := ClosestLanguage(p.Titles, wish); ok && p.Titles[tag] != "" {
			return p.Titles[tag]
		}
	}
	return p.ID
}

// OpenText streams a test's input or answer as a clean UTF-8 file, however it was saved.
func (p *Problem) OpenText(path string) (io.ReadCloser, error) {
	return p.Encoding.Open(func() (io.ReadCloser, error) { return p.Files.Open(path) })
}
