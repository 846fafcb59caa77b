package pack_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
)

// layout maps paths to contents. A content that starts with "->" makes a link.
type layout map[string]string

const modernYAML = "problem_format_version: 2025-09\n"

func smallPackage(changes layout) layout {
	files := layout{"problem.yaml": "name: Sum", "data/secret/1.in": "1 2\n", "data/secret/1.ans": "3\n"}
	maps.Copy(files, changes)
	return files
}

func (files layout) zip(t *testing.T, headers ...*zip.FileHeader) []byte {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, content := range files {
		header := &zip.FileHeader{Name: name}
		target, isLink := strings.CutPrefix(content, "->")
		if isLink {
			header.SetMode(fs.ModeSymlink)
		}
		entry, err := archive.CreateHeader(header)
		mustSucceed(t, err)
		_, err = entry.Write([]byte(target))
		mustSucceed(t, err)
	}
	for _, header := range headers {
		_, err := archive.CreateRaw(header)
		mustSucceed(t, err)
	}
	mustSucceed(t, archive.Close())
	return out.Bytes()
}

func (files layout) folder(t *testing.T) string {
	t.Helper()
	root := t.TempDir()
	for name, content := range files {
		name = filepath.Join(root, name)
		mustSucceed(t, os.MkdirAll(filepath.Dir(name), 0o755))
		if target, isLink := strings.CutPrefix(content, "->"); isLink {
			mustSucceed(t, os.Symlink(target, name))
		} else {
			mustSucceed(t, os.WriteFile(name, []byte(content), 0o644))
		}
	}
	return root
}

func (files layout) load(t *testing.T) *pack.Package {
	t.Helper()
	loaded, err := openBytes(files.zip(t))
	mustSucceed(t, err)
	return loaded
}

func openBytes(archive []byte) (*pack.Package, error) {
	return pack.OpenZip(bytes.NewReader(archive), int64(len(archive)), "My Sum (2).ZIP")
}

func mustSucceed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func wantRefusal(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want a refusal with %q", err, cause)
	}
}

func TestOpenServesLinksAsFiles(t *testing.T) {
	files := layout{"__MACOSX/._sum": "junk", "sum/.DS_Store": "junk"}
	for name, content := range smallPackage(layout{"data/secret/a/1.in": "->../1.in", "data/secret/a/1.ans": "->../1.ans", "data/secret/b": "->a"}) {
		files["sum/"+name] = content
	}
	fromFolder, err := pack.Open(files.folder(t))
	mustSucceed(t, err)
	defer fromFolder.Close()
	for _, loaded := range []*pack.Package{fromFolder, files.load(t)} {
		mustSucceed(t, fstest.TestFS(loaded.Files, "problem.yaml", "data/secret/b/1.in"))
		content, err := fs.ReadFile(loaded.Files, loaded.Tests[2].Input)
		mustSucceed(t, err)
		wantEqual(t, string(content), "1 2\n")
		_, err = fs.Stat(loaded.Files, ".DS_Store")
		wantRefusal(t, err, "does not exist")
	}
}

func TestOpenRefusesByName(t *testing.T) {
	for cause, changes := range map[string]layout{
		`x: the link to "../y" leads out`:      {"x": "->../y"},
		`x: the link to "/y" leads out`:        {"x": "->/y"},
		"data/up: its links form a cycle":      {"data/up": "->.."},
		"a: its links form a cycle":            {"a": "->b", "b": "->a"},
		"nested more than 32":                  {strings.Repeat("a/", 40) + "b": ""},
		"2.in: its answer 2.ans is missing":    {"data/secret/2.in": ""},
		"custom graders":                       {"data/testdata.yaml": "grading: custom"},
		"objective min":                        {"problem.yaml": "grading: {objective: min}"},
		"submit-answer":                        {"problem.yaml": "type: submit-answer"},
		"static validators":                    {"static_validator/a.py": ""},
		"special_compare":                      {"domjudge-problem.ini": "special_compare = 'float'"},
		"needs a custom output validator":      {"problem.yaml": "validation: custom"},
		`no flag "exact"`:                      {"problem.yaml": "validator_flags: exact"},
		"limits.memory must be from 1":         {"problem.yaml": "limits: {memory: 1e30}"},
		".timelimit: time_limit must be from":  {".timelimit": "nan"},
		"input_validators/v.cpp: it includes ": {"input_validators/v.cpp": `#include "testlib.h"`},
	} {
		_, err := pack.Open(smallPackage(changes).folder(t))
		wantRefusal(t, err, cause)
		_, err = openBytes(smallPackage(changes).zip(t))
		wantRefusal(t, err, cause)
	}
}

func TestOpenRefusesBadZips(t *testing.T) {
	pipe := &zip.FileHeader{Name: "pipe"}
	pipe.SetMode(fs.ModeNamedPipe)
	for cause, header := range map[string]*zip.FileHeader{
		"../x: it leads out":                  {Name: `..\x`},
		"problem.yaml: the name occurs twice": {Name: "./problem.yaml"},
		"x: it is encrypted":                  {Name: "x", Flags: 1},
		"larger than 4 GiB":                   {Name: "x", UncompressedSize64: 1 << 63},
		"x: it is damaged":                    {Name: "x", CRC32: 1},
		"pipe: it is a device":                pipe,
	} {
		_, err := openBytes(smallPackage(nil).zip(t, header))
		wantRefusal(t, err, cause)
	}
	doubling := smallPackage(layout{"d0/a": "", "d0/b": "", "d0/c": ""})
	for i := range 20 {
		doubling[fmt.Sprintf("d%d/a", i+1)], doubling[fmt.Sprintf("d%d/b", i+1)] = fmt.Sprint("->../d", i), fmt.Sprint("->../d", i)
	}
	_, err := openBytes(doubling.zip(t))
	wantRefusal(t, err, "more than 50000 files")
}

func TestOpenPlainPairs(t *testing.T) {
	for want, files := range map[string]layout{
		"secret/data2 secret/data10": {`w\data10.IN`: "", `w\data10.OUT`: "", `w\data2.in`: "", `w\data2.ans`: ""},
		"sample/sample1 secret/1":    {"input/1.txt": "", "output/1.txt": "", "sample1.in": "", "sample1.out": ""},
		"secret/1":                   {"input1.txt": "", "output1.txt": "", "readme.txt": ""},
		"secret/测试":                  {"\xb2\xe2\xca\xd4.in": "", "\xb2\xe2\xca\xd4.out": ""},
	} {
		loaded := files.load(t)
		var names []string
		for _, test := range loaded.Tests {
			names = append(names, test.Name)
		}
		wantEqual(t, strings.Join(names, " "), want)
		wantEqual(t, loaded.Limits, problems.Limits{Time: 3 * time.Second, MemoryMiB: 256, OutputMiB: 8})
		wantEqual(t, loaded.ID, "my-sum-2")
	}
}

func TestAZipsUnmarkedNamesHaveOneEncoding(t *testing.T) {
	// The first is in GBK, but is valid UTF-8 too. The name 苹果 is always marked as UTF-8.
	for want, unmarked := range map[string][]string{"张三 苹果 谢伟": {"\xd0\xbb\xce\xb0", "\xd5\xc5\xc8\xfd"}, "Zoë 张三 苹果": {"Zoë", "张三"}} {
		packed := layout{"苹果": ""}.zip(t, &zip.FileHeader{Name: unmarked[0]}, &zip.FileHeader{Name: unmarked[1]})
		files, err := pack.FilesInZip(bytes.NewReader(packed), int64(len(packed)))
		mustSucceed(t, err)
		names, err := fs.Glob(files, "*")
		mustSucceed(t, err)
		wantEqual(t, strings.Join(names, " "), want)
	}
}

func TestOpenTellsTestlibConventions(t *testing.T) {
	for header, testlib := range map[string]bool{
		"#define OK_EXIT_CODE 0":                           true,
		"#  define OK_EXIT_CODE 42":                        false,
		"#ifdef DOMJUDGE\n#define OK_EXIT_CODE 42\n#endif": true,
	} {
		loaded := layout{"1.in": "", "1.out": "", "chk.cpp": `#include "testlib.h"`, "lib/testlib.h": header}.load(t)
		wantEqual(t, loaded.Checker.Programs, []problems.Program{{Path: "chk.cpp", Headers: []string{"lib/testlib.h"}, Testlib: testlib}})
	}
}

func TestOpenModernPackage(t *testing.T) {
	loaded := layout{
		"problem.yaml":                  modernYAML + "Type: scoring\nconstants: {n: 1.50}\nlimits: {time_limit: '2'}",
		"statement/problem.en.md":       "# Sum\n\nUp to {{n}}. ![](a.png) ![](../data/secret/a/1.ans){{nextsample}}",
		"statement/a.png":               "",
		"data/secret/a/test_group.yaml": "max_score: 40\nargs: [007]",
		"data/secret/a/1.in":            "{{n}}", "data/secret/a/1.ans": "",
		"data/secret/b/test_group.yaml": "max_score: 60\nscore_aggregation: sum\nrequire_pass: secret/a",
		"data/secret/b/1.in":            "", "data/secret/b/1.ans": "", "data/secret/b/2.in": "", "data/secret/b/2.ans": "",
		"submissions/time_limit_exceeded/s.py": "#!/usr/bin/python2\n",
		"submissions/submissions.yaml":         "time_limit_exceeded/*.{ c, py }:\n  secret/a: {permitted: [AC]}",
	}.load(t)
	wantEqual(t, loaded.Title("en"), "Sum")
	wantEqual(t, loaded.Limits.Time, 2*time.Second)
	wantEqual(t, loaded.Statements["en"], problems.Document{
		Markdown: "Up to 1.50. ![](a.png) ![](../data/secret/a/1.ans)\n", Images: map[string]string{"a.png": "statement/a.png"},
	})
	input, err := fs.ReadFile(loaded.Files, loaded.Tests[0].Input)
	mustSucceed(t, err)
	wantEqual(t, string(input), "{{n}}")
	wantEqual(t, loaded.Tests[0].Args, []string{"007"})
	wantEqual(t, loaded.Groups[3], problems.Group{
		Name: "secret/b", Continue: true, Aggregate: problems.Sum, TestScore: 30, TestScoreIsMax: true, MaxScore: new(60.0), Requires: []string{"secret/a"},
	})
	wantEqual(t, loaded.Solutions[0].Language, "python2")
	wantEqual(t, loaded.Solutions[0].Rules, []problems.Rule{
		{Permitted: []string{"AC", "TLE"}, Required: []string{"TLE"}}, {Scope: []string{"secret/a"}, Permitted: []string{"AC"}},
	})
	wantEqual(t, slices.Contains(loaded.Warnings, "problem.yaml: Type is read as type"), true)
}

func TestOpenLegacyPackage(t *testing.T) {
	loaded := smallPackage(layout{
		"problem.yaml": "type: scoring\nvalidator_flags: case_sensitive", ".timelimit": "9", "domjudge-problem.ini": "timelimit='1.5'\r\n",
		"data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample", "data/sample/1.in": "", "data/sample/1.ans": "",
		"data/secret/testdata.yaml": "accept_score: 70\ngrader_flags: min\noutput_validator_flags: float_tolerance 1e-6",
		"submissions/other/a.c":     "// @EXPECTED_RESULTS@: WRONG-ANSWER, TIMELIMIT\n",
	}).load(t)
	wantEqual(t, loaded.Limits.Time, 1500*time.Millisecond)
	wantEqual(t, loaded.Tests[1].CheckerArgs, []string{"case_sensitive", "float_tolerance", "1e-6"})
	wantEqual(t, *loaded.Groups[0].MaxScore, 70)
	wantEqual(t, loaded.Groups[1].Ignored, true)
	wantEqual(t, loaded.Groups[2], problems.Group{Name: "secret", Continue: true, Aggregate: problems.Minimum, TestScore: 70, MaxScore: new(70.0)})
	wantEqual(t, loaded.Solutions[0].Rules, []problems.Rule{{Required: []string{"WA", "TLE"}}})
}
