package judge

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/runenames"
)

// AdviceKind names a mistake in a source.
type AdviceKind string

// The mistakes that get a hint.
const (
	// OddSpace, InvisibleCharacter and LookAlike come with a Line and a Character.
	OddSpace           AdviceKind = "odd_space"
	InvisibleCharacter AdviceKind = "invisible"
	LookAlike          AdviceKind = "look_alike"
	// OnlyFunction is a function sent as a whole program, and NotFunction a source that does not suit function style.
	OnlyFunction AdviceKind = "only_function"
	NotFunction  AdviceKind = "not_function"
	// OlderLanguage and NewerLanguage come with the Language under which the source may compile.
	OlderLanguage AdviceKind = "older_language"
	NewerLanguage AdviceKind = "newer_language"
	// VoidMain is a C program whose exit status is left to chance.
	VoidMain AdviceKind = "void_main"
	// UseStreams is a source that opens files, although the problem names none.
	UseStreams AdviceKind = "use_streams"
	// UseInputFile and UseOutputFile come with the File that the source does not name, and OtherFile also with a
	// similar one that it names Instead.
	UseInputFile  AdviceKind = "use_input_file"
	UseOutputFile AdviceKind = "use_output_file"
	OtherFile     AdviceKind = "other_file"
)

// Advice is a hint as data, for wording it in any language.
type Advice struct {
	Kind AdviceKind `json:"kind"`
	Line int        `json:"line,omitempty"`
	// Character should be Replacement, if it is a LookAlike.
	Character   rune `json:"character,omitempty"`
	Replacement rune `json:"replacement,omitempty"`
	// Function is the name that the problem asks for, and Starter shows how to define it.
	Function string `json:"function,omitempty"`
	Starter  string `json:"starter,omitempty"`
	// Language is the name of the language to choose instead.
	Language string `json:"language,omitempty"`
	File     string `json:"file,omitempty"`
	Instead  string `json:"instead,omitempty"`
}

// CharacterName is the Unicode name of Character, in lower case.
func (a *Advice) CharacterName() string { return strings.ToLower(runenames.Name(a.Character)) }

// english words the advice for Result.Hint.
func (a *Advice) english() string {
	if a == nil {
		return ""
	}
	var remedy string
	switch a.Kind {
	case OnlyFunction:
		return fmt.Sprintf("The source has %s, but no entry point that reads the input. To hand in only the function, "+
			"choose function style in the form, or give --function.", a.Function)
	case NotFunction:
		return fmt.Sprintf("In function style, the source must define %s as below, close all its brackets, and neither have an "+
			"entry point nor read the input. For a whole program, do not choose function style (--function).\n\n%s", a.Function, a.Starter)
	case OlderLanguage:
		return fmt.Sprintf("The source uses something that newer standards have removed or changed. Choose the language %s, if it is offered.", a.Language)
	case NewerLanguage:
		return fmt.Sprintf("The source seems to use features that this compiler is too old for. Choose the language %s, if it is offered.", a.Language)
	case VoidMain:
		return "With void main, the exit status is left to chance, and any status but 0 is a run-time error. Write int main, and end it with return 0."
	case UseStreams:
		return "The source seems to open a file, as freopen does. This problem has no files, so read standard input and write to standard output."
	case UseInputFile:
		return fmt.Sprintf("This problem's input is in the file %s, and standard input is empty. The source does not seem to open that file.", a.File)
	case UseOutputFile:
		return fmt.Sprintf("This problem's output must go to the file %s, and standard output is ignored. The source does not seem to open that file.", a.File)
	case OtherFile:
		return fmt.Sprintf("The source names the file %q, but this problem's file is %q. The name must match exactly, in upper and lower case too.", a.Instead, a.File)
	case OddSpace:
		remedy = "replace each with a plain space"
	case InvisibleCharacter:
		remedy = "it is invisible, so type the line again"
	case LookAlike:
		remedy = fmt.Sprintf("replace each with %c", a.Replacement)
	}
	return fmt.Sprintf("Line %d has the character %U (%s), as code from a web page, a document or an input method often does: %s.",
		a.Line, a.Character, a.CharacterName(), remedy)
}
