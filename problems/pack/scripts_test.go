package pack_test

import (
	"testing"

	"github.com/umpire-judge/umpire/problems"
)

func TestChecktestdataScriptsAreValidators(t *testing.T) {
	files := smallPackage(layout{
		"problem.yaml": modernYAML + "constants: {max: 9}", "input_validators/a.ctd": "INT(1, {{max}})", "input_validators/more/b.ctd": "SPACE",
		"data/invalid_input/1.in": "0",
	})
	loaded := files.load(t)
	wantEqual(t, loaded.Validators, []problems.Program{{Path: "input_validators/a.ctd"}, {Path: "input_validators/more/b.ctd"}})
	wantEqual(t, len(loaded.ValidationTests), 1)

	files["input_validators/c.viva"] = "<n>;"
	loaded = files.load(t)
	wantEqual(t, warns(loaded, "c.viva: VIVA scripts are not run") && len(loaded.ValidationTests) == 0, true)

	files["input_validators/a.ctd"] = "SPACE\nINT(1 2)"
	loaded = files.load(t)
	wantEqual(t, warns(loaded, `input_validators/a.ctd: line 2, column 7: expected ","`), true)
	wantEqual(t, len(loaded.Validators), 2)
}

func TestStrayFilesAreNoValidators(t *testing.T) {
	loaded := smallPackage(layout{
		"input_validators/a.py": "exit(42)", "input_validators/b.hs": "main = exit 42", "input_validators/c": "#!/bin/sh\nexit 42",
		"input_validators/TODO": "check n", "input_validators/__init__.py": "", "input_validators/a.py.old": "exit(43)",
		"input_validators/limits.toml": "n = 9",
	}).load(t)
	wantEqual(t, loaded.Validators, []problems.Program{{Path: "input_validators/a.py"}, {Path: "input_validators/b.hs"}, {Path: "input_validators/c"}})
	wantEqual(t, warns(loaded, "TODO: it is empty, or has neither"), true)
}
