package pack_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/problems"
)

func TestSolutionsBoundTheTimeLimitAsTheirRulesSay(t *testing.T) {
	type bounds = []problems.TimeBound
	lower, upper := bounds{{}}, bounds{{Upper: true}}
	for _, c := range []struct {
		folder, settings string
		want             bounds
	}{
		{"accepted", "", lower}, {"wrong_answer", "", lower}, {"run_time_error", "", lower},
		{"time_limit_exceeded", "", upper}, {"rejected", "", nil}, {"brute_force", "", nil},
		{"accepted", "accepted/a.c: {use_for_time_limit: false}", nil},
		{"time_limit_exceeded", "time_limit_exceeded: {use_for_time_limit: false}", nil},
		{"wrong_answer", "wrong_answer: {permitted: [AC, WA, TLE]}", nil},
		{"rejected", "rejected: {use_for_time_limit: lower}", lower},
		{"rejected", "rejected: {use_for_time_limit: upper}", upper},
		{"rejected", "rejected: {use_for_time_limit: false}\n'*/a.c': {permitted: [AC, WA]}", lower},
		{"accepted", "accepted: {secret/2: {use_for_time_limit: false}}", bounds{{Scope: []string{"secret/1"}}}},
		{"rejected", "rejected: {secret/1: {permitted: [AC]}, secret/2: {required: [TLE]}}",
			bounds{{Scope: []string{"secret/1"}}, {Scope: []string{"secret/2"}, Upper: true}}},
	} {
		got := smallPackage(layout{
			"problem.yaml": modernYAML, "data/secret/2.in": "", "data/secret/2.ans": "",
			"submissions/" + c.folder + "/a.c": "", "submissions/submissions.yaml": c.settings,
		}).load(t).Solutions[0]
		t.Run(c.folder+" "+c.settings, func(t *testing.T) {
			wantEqual(t, got.TimeBounds, c.want)
			wantEqual(t, got.Untimed, c.want == nil)
		})
	}
}

func TestTimeMarginsAreRead(t *testing.T) {
	for config, want := range map[string]float64{
		"name: a": 2, "limits: {time_safety_margin: 3}": 3, modernYAML: 1.5,
		modernYAML + "limits: {time_limit: 2, time_multipliers: {time_limit_to_tle: 4}}": 4,
	} {
		wantEqual(t, smallPackage(layout{"problem.yaml": config}).load(t).Limits.TimeMargin, want)
	}
}

func TestLimitsThatCannotHoldWarn(t *testing.T) {
	for limits, want := range map[string]bool{
		"code: 256": false, "code: 257": true, "time_limit: 1.5": true, "time_limit: 1.5, time_resolution: 0.5": false,
	} {
		loaded := smallPackage(layout{"problem.yaml": modernYAML + "limits: {" + limits + "}"}).load(t)
		if (warns(loaded, "larger than 256 KiB") || warns(loaded, "no multiple")) != want {
			t.Errorf("%s gave %q", limits, loaded.Warnings)
		}
	}
}

func TestIgnoredNames(t *testing.T) {
	files := smallPackage(layout{"problem.yaml": modernYAML, "submissions/accepted/a.c++": "", ".gitignore": ""})
	ignored := []string{"data/secret/1 (copy).in", "data/secret/-2.in", "data/secret/.3.in", "submissions/accepted/a b.c", "output_validator/v copy.c"}
	for _, name := range ignored {
		files[name], files[strings.Replace(name, ".in", ".ans", 1)] = "", ""
	}
	loaded := files.load(t)
	wantEqual(t, [2]int{len(loaded.Tests), len(loaded.Solutions)}, [2]int{1, 1})
	for _, name := range ignored {
		if _, err := fs.Stat(loaded.Files, name); err == nil || !warns(loaded, name+": it is ignored") {
			t.Errorf("%s: got %v, %q", name, err, loaded.Warnings)
		}
	}
	wantEqual(t, warns(loaded, ".gitignore"), false)

	files["problem.yaml"] = "name: Legacy"
	loaded = files.load(t)
	wantEqual(t, len(loaded.Tests), 3)
	wantEqual(t, warns(loaded, ".3.in: it is ignored"), true)
}

func TestGroupsWhoseScoresWouldNotCountAreRefused(t *testing.T) {
	_, err := openBytes(layout{
		"problem.yaml": modernYAML + "type: scoring", "data/secret/test_group.yaml": "score_aggregation: pass-fail",
		"data/secret/a/test_group.yaml": "{max_score: 100, score_aggregation: sum}", "data/secret/a/1.in": "", "data/secret/a/1.ans": "",
	}.zip(t))
	wantRefusal(t, err, "make this group pass-fail too")
}
