package load

import (
	"path"
	"slices"

	"github.com/umpire-judge/umpire/problems"
)

// validationFolders are the folders of data/ that try the validators. The plurals are the draft's.
var validationFolders = map[string]struct{ outputs, valid bool }{
	"invalid_input": {}, "invalid_inputs": {},
	"invalid_output": {outputs: true}, "invalid_outputs": {outputs: true},
	"valid_output": {outputs: true, valid: true}, "valid_outputs": {outputs: true, valid: true},
}

// checksOutputs reports whether an output can be checked without a program that prints it.
func (l *loader) checksOutputs() bool { return !l.kind.interactive && !l.kind.multiPass }

func (l *loader) readValidationFolder(name string) {
	holds := validationFolders[name]
	switch {
	case holds.outputs && !l.checksOutputs():
		l.warn("data/"+name, "it is left out, because the problem is interactive or multi-pass")
		return
	case !holds.outputs && l.leftOutValidator:
		l.warn("data/"+name, "it is left out, because its inputs may be meant for a validator that is left out")
		return
	}
	l.readDataFolder(l.data, name, func(folder *dataFolder, name string, files map[string]string) {
		test := problems.ValidationTest{Test: problems.Test{Name: name, Input: files[".in"], Extras: files[".files"]}, Valid: holds.valid}
		if holds.outputs {
			test.Answer, test.Output = files[".ans"], files[".out"]
		}
		switch needed := []string{test.Input, test.Answer, test.Output}; {
		case slices.Max(needed) == "":
		case holds.outputs && slices.Contains(needed, ""):
			l.warn(slices.Max(needed), "it is left out, because it needs %[1]s.in, %[1]s.ans and %[1]s.out", path.Base(name))
		default:
			l.readArguments(&test.Test, l.testSettings(folder, files[".yaml"]))
			l.problem.ValidationTests = append(l.problem.ValidationTests, test)
		}
	})
}
