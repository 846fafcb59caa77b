package pack_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/problems/pack"
)

// in moves files into a folder.
func (files layout) in(folder string) layout {
	moved := layout{}
	for name, content := range files {
		moved[folder+"/"+name] = content
	}
	return moved
}

func joined(parts ...layout) layout {
	all := layout{}
	for _, part := range parts {
		maps.Copy(all, part)
	}
	return all
}

func archiveOf(t *testing.T, content []byte) pack.Archive {
	archive := pack.Archive{Path: filepath.Join(t.TempDir(), "all.zip"), TempDir: t.TempDir()}
	mustSucceed(t, os.WriteFile(archive.Path, content, 0o600))
	return archive
}

func deflated(t *testing.T, files layout) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, content := range files {
		file, err := archive.Create(name)
		mustSucceed(t, err)
		_, err = file.Write([]byte(content))
		mustSucceed(t, err)
	}
	mustSucceed(t, archive.Close())
	return packed.Bytes()
}

// tableOf has a line for each problem, and then the archive's warnings.
func tableOf(t *testing.T, archive pack.Archive) (lines []string) {
	t.Helper()
	contents, err := archive.List(t.Context())
	mustSucceed(t, err)
	mustSucceed(t, contents.Each(t.Context(), pack.Options{}, func(entry pack.Entry) error {
		opened, err := entry.Open()
		if err != nil {
			lines = append(lines, fmt.Sprintf("%s: %v", entry.Path, err))
			return nil
		}
		lines = append(lines, fmt.Sprintf("%s is %s %s", entry.Path, opened.Format, opened.ID))
		_, err = fs.ReadFile(opened.Files, opened.Tests[0].Input)
		return err
	}))
	wantEqual(t, contents.Count, len(lines))
	if left, _ := os.ReadDir(archive.TempDir); len(left) > 0 {
		t.Errorf("%s was left behind", left[0].Name())
	}
	return append(lines, contents.Warnings...)
}

var barePair = layout{"1.in": "1\n", "1.out": "1\n"}

func TestArchiveFindsEachProblem(t *testing.T) {
	single := string(smallPackage(nil).in("wrap").zip(t))
	files := joined(smallPackage(nil).in("10"), smallPackage(nil).in("2"), barePair.in("bare"), layout{
		"inner.zip":  string(deflated(t, layout{"a.zip": single, "b.ZIP": string(barePair.zip(t))})),
		"broken.zip": "no zip", "old.rar": "Rar!", "notes/todo.txt": "", "__MACOSX/._2": "",
	}, joined(barePair.in("tests"), layout{"problem.md": "Echo", "old.zip": single}).in("set/told")).in("wrap")
	want := []string{
		"wrap/2 is package 2", "wrap/10 is package 10", "wrap/bare is plain bare",
		"wrap/broken.zip: it is not a zip, or it is damaged: zip: not a valid zip file",
		"wrap/inner.zip/a.zip is package a", "wrap/inner.zip/b.ZIP is plain b", "wrap/set/told is plain told",
		"left out, as part of no problem: wrap/notes, wrap/old.rar",
	}
	for _, archive := range []pack.Archive{archiveOf(t, files.zip(t)), archiveOf(t, deflated(t, files)), {Path: files.folder(t)}} {
		wantEqual(t, archive.HoldsMany(t.Context()), true)
		wantEqual(t, tableOf(t, archive), want)
	}
}

func TestArchiveReadsFPSItems(t *testing.T) {
	item := func(title, tests string) string {
		return "<item><title>" + title + `</title><time_limit unit="s">1</time_limit><memory_limit unit="mb">64</memory_limit>` + tests + "</item>"
	}
	const test = "<test_input>1</test_input><test_output>1</test_output>"
	file := "<fps>" + item("Sum", test) + item("Empty", "") + item("Product", test) + "</fps>"
	// Polygon's name for its own file does not make a package of an FPS file's folder.
	for name, content := range map[string][]byte{"all.zip": []byte(file), "problem.xml": deflated(t, layout{"problem.xml": file})} {
		archive := archiveOf(t, content)
		wantEqual(t, archive.HoldsMany(t.Context()), true)
		table := tableOf(t, archive)
		wantEqual(t, len(table), 3)
		for i, start := range []string{"#1 is fps sum", "#2: Empty: ", "#3 is fps product"} {
			if !strings.HasPrefix(table[i], name+start) {
				t.Errorf("got %q, want %s%s", table[i], name, start)
			}
		}
	}
	wantEqual(t, archiveOf(t, []byte("<fps>"+item("Sum", test)+"</fps>")).HoldsMany(t.Context()), false)
}

func TestOnePackageIsNoArchive(t *testing.T) {
	other := string(barePair.zip(t))
	for name, files := range map[string]layout{
		"a package with zips":   smallPackage(layout{"attachments/a.zip": other, "attachments/b.zip": other}).in("wrap"),
		"tests beside it":       joined(smallPackage(nil).in("sum"), barePair.in("old")),
		"subtasks":              joined(barePair.in("small"), barePair.in("large")),
		"pairs with a copy":     joined(barePair, layout{"copy.zip": other}),
		"tests with a bad zip":  joined(barePair.in("cases"), layout{"solutions.zip": "no zip"}),
		"folders for each role": {"input/1.txt": "1", "output/1.txt": "1"},
	} {
		if archiveOf(t, files.zip(t)).HoldsMany(t.Context()) {
			t.Errorf("%s: it was taken for an archive", name)
		}
	}
	archive := archiveOf(t, joined(barePair.in("a"), barePair.in("b/one"), barePair.in("b/two")).in("wrap").zip(t))
	archive.EachFolder = true
	wantEqual(t, tableOf(t, archive), []string{"wrap/a is plain a", "wrap/b is plain b"})
}

func TestArchiveKeepsAContestsOrder(t *testing.T) {
	problems := joined(smallPackage(nil).in("a"), smallPackage(nil).in("b"), smallPackage(nil).in("extra"))
	polygon := joined(problems.in("problems"), layout{"contest.xml": `<contest><problems><problem index="A" url="https://polygon.example/p/x/b"/>
		<problem index="B" url="https://polygon.example/p/x/a"/><problem index="C" url="https://polygon.example/p/x/gone"/></problems></contest>`})
	wantEqual(t, tableOf(t, archiveOf(t, polygon.zip(t))), []string{
		"problems/b is package b", "problems/a is package a", "problems/extra is package extra", "contest.xml lists problems that are not there: gone",
	})
	cms := joined(problems, layout{"contest.yaml": "name: Cup\ntasks: [b, a]\nusers: [{username: u}]\n"})
	wantEqual(t, tableOf(t, archiveOf(t, cms.zip(t))), []string{"b is package b", "a is package a", "extra is package extra"})
}

func TestArchiveReachesNothingOutside(t *testing.T) {
	outside := smallPackage(nil).folder(t)
	files := joined(smallPackage(nil).in("good"), smallPackage(layout{"data/secret/1.in": "->../../../good/data/secret/1.in"}).in("thief"),
		layout{"link": "->" + outside, "link.zip": "->" + archiveOf(t, barePair.zip(t)).Path})
	for _, archive := range []pack.Archive{archiveOf(t, files.zip(t)), {Path: files.folder(t)}} {
		wantEqual(t, tableOf(t, archive), []string{
			"good is package good", `thief: data/secret/1.in: the link to "../../../good/data/secret/1.in" leads out of the package`,
			"left out, as part of no problem: link, link.zip",
		})
	}
	_, err := archiveOf(t, joined(files, layout{"../1.in": ""}).zip(t)).List(t.Context())
	wantRefusal(t, err, "../1.in: it leads out")
}

func TestArchiveLimits(t *testing.T) {
	nested := smallPackage(nil).zip(t)
	for range 3 {
		nested = layout{"z.zip": string(nested)}.zip(t)
	}
	wantEqual(t, tableOf(t, archiveOf(t, nested)), []string{"z.zip/z.zip/z.zip is package z"})
	wantEqual(t, tableOf(t, archiveOf(t, layout{"z.zip": string(nested)}.zip(t))), []string{"z.zip/z.zip/z.zip/z.zip: zips are nested more than 3 deep"})

	var huge []*zip.FileHeader
	for i := range 17 {
		huge = append(huge, &zip.FileHeader{Name: fmt.Sprint(i, ".zip"), Method: zip.Deflate, UncompressedSize64: 4 << 30})
	}
	_, err := archiveOf(t, layout{"inner.zip": string(layout{}.zip(t, huge...))}.zip(t)).List(t.Context())
	wantRefusal(t, err, "larger than 64 GiB unpacked")

	if testing.Short() {
		return
	}
	many := layout{}
	for i := range 20_001 {
		many[fmt.Sprint(i, "/problem.yaml")] = ""
	}
	_, err = archiveOf(t, many.zip(t)).List(t.Context())
	wantRefusal(t, err, "more than 20000 problems")
}

// FuzzArchive puts a name and a content into an archive, and also into a zip inside it. The problem that it leaves alone must come in.
func FuzzArchive(f *testing.F) {
	for _, name := range []string{"b/problem.yaml", "b/x.zip", "../1.in", `b\1.in`, "\xD6\xD0/1.in", "contest.xml", "contest.yaml", "b//./1.in", "x.xml"} {
		f.Add(name, "tasks: [b]")
	}
	f.Add("b/link", "->..")
	f.Add("x.xml", "<fps><item><title>A</title></item><item>")
	f.Add("x.zip", "PK\x05\x06"+strings.Repeat("\x00", 18))
	f.Fuzz(func(t *testing.T, name, content string) {
		if len(name) > 1000 || name == "" || name[len(name)-1] == '/' {
			return // The zip writer refuses these.
		}
		fuzzed := joined(barePair.in("b"), layout{name: content})
		archive := archiveOf(t, joined(fuzzed.in("here"), smallPackage(nil).in("good"), layout{"inner.zip": string(fuzzed.zip(t))}).zip(t))
		if _, err := archive.List(t.Context()); err != nil && strings.Contains(err.Error(), "it leads out") {
			return
		}
		if table := strings.Join(tableOf(t, archive), "\n"); !strings.Contains(table, "good is package good") {
			t.Errorf("the good problem is not in:\n%s", table)
		}
	})
}
