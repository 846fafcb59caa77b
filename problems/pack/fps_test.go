package pack_test

import (
	"encoding/base64"
	"io"
	"io/fs"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/problems/pack/internal/load"
)

const (
	fpsLimits = `<time_limit unit="ms">1500</time_limit><memory_limit unit="kb">65536</memory_limit>`
	fpsTest   = "<test_input>1 2\n</test_input><test_output>3\n</test_output>"
)

func fpsFile(items ...string) string {
	return `<?xml version="1.0" encoding="UTF-8"?><!DOCTYPE fps PUBLIC "-//x//EN" "fps.dtd"><fps version="1.2"><item>` +
		strings.Join(items, "</item>\n<item>") + "</item></fps>"
}

func openFPS(t *testing.T, file string) *pack.Package {
	t.Helper()
	loaded, err := openBytes([]byte(file))
	mustSucceed(t, err)
	return loaded
}

func fileOf(t *testing.T, loaded *pack.Package, name string) string {
	t.Helper()
	content, err := fs.ReadFile(loaded.Files, name)
	mustSucceed(t, err)
	return string(content)
}

var pastedGIF = base64.StdEncoding.EncodeToString([]byte("GIF89a picture"))

var wholeFPS = fpsFile(`<title>求和 Sum</title>` + fpsLimits + `<source>校赛</source>
	<img><src>http://old/a?b&amp;c</src><base64>` + pastedGIF + `</base64></img>
	<description><![CDATA[<p>求 <span class="katex"><span class="katex-mathml">105+a10^5+a</span><span class="katex-html">105+a</span></span></p>
		<img src="http://old/a?b&amp;c"><table><tr><td><img src="data:image/gif;base64,` + pastedGIF + `"></td></tr></table>]]></description>
	<input><![CDATA[<span class='md'>两个 **整数**</span>]]></input><sample_input>1 1</sample_input><sample_output>2</sample_output>
	<test_input name="a">1` + "\x01\xFF" + `</test_input><test_input name="b">2</test_input>
	<test_output name="b">two</test_output><test_output name="a">one</test_output>
	<prepend language="C">int f() {</prepend><append language="C">}</append><template language="C">return 0;</template>
	<solution language="C">int f() {` + "\nreturn 3;\n" + `}</solution><solution language="Python">print 3</solution>
	<solution language="C">int main() { /* from before there was a prepend */ }</solution>
	<spj language="C">int main() {}</spj>`)

func TestAnFPSItemKeepsItsParts(t *testing.T) {
	loaded := openFPS(t, wholeFPS)
	wantEqual(t, []string{loaded.Title("zh"), loaded.Source, loaded.ID[:4]}, []string{"求和 Sum", "校赛", "sum-"})
	wantEqual(t, loaded.Limits, problems.Limits{Time: 1500 * time.Millisecond, MemoryMiB: 64, OutputMiB: 32})
	statement := loaded.Statements["zh"]
	for _, want := range []string{"$10^5+a$", "![](<image1.gif>)", `<td><img src="image2.gif"/></td>`, "## 输入格式\n\n两个 **整数**"} {
		if !strings.Contains(statement.Markdown, want) {
			t.Errorf("%q lacks %q", statement.Markdown, want)
		}
	}
	wantEqual(t, len(statement.Images), 2)
	var tests []string
	for _, test := range loaded.Tests {
		tests = append(tests, test.Name, fileOf(t, loaded, test.Input), fileOf(t, loaded, test.Answer))
	}
	wantEqual(t, tests, []string{"sample/1", "1 1\n", "2\n", "secret/1", "1\x01\xFF", "one", "secret/2", "2", "two"})
	wantEqual(t, *loaded.Checker, problems.Checker{Programs: []problems.Program{{Path: "spj.c", Convention: "hustoj"}}, Detect: true})
	wantEqual(t, strings.TrimSpace(fileOf(t, loaded, loaded.Solutions[0].Path)), "return 3;")
	wantEqual(t, []any{loaded.Solutions[1].Language, len(loaded.Solutions)}, []any{"python2", 2})
	wantEqual(t, fileOf(t, loaded, loaded.Include["c"]+"/umpire-prepend"), "int f() {")
	wantEqual(t, loaded.Attachments, []string{"attachments/template.c"})
}

func TestAnFPSStatementKeepsNumbersPowersAndEmphasis(t *testing.T) {
	const kept = `<strong>Note: </strong>a<sub>i</sub> is at most 10<sup>9</sup>, not <del>100</del>.` + "\n\n" +
		`<ol start="0"><li><p>Add $x$.</p></li><li>Ask.</li></ol>`
	loaded := openFPS(t, fpsFile(fpsLimits+fpsTest+"<description><![CDATA["+kept+"]]></description>"))
	wantEqual(t, strings.Fields(loaded.Statements["en"].Markdown), strings.Fields(kept))
}

func TestLinesOfAnFPSStatementBecomeNoList(t *testing.T) {
	loaded := openFPS(t, fpsFile(fpsLimits+fpsTest+"<description><![CDATA[+ x<br>- x<br>===<br>3. x<br>3.5]]></description>"))
	wantEqual(t, strings.Split(loaded.Statements["en"].Markdown, "  \n"), []string{`\+ x`, `\- x`, `\===`, `3\. x`, "3.5\n"})
}

func TestAnFPSStatementKeepsItsLinksToTheWeb(t *testing.T) {
	const kept = `See <a href="https://example.org/a_b?c=1&amp;d=2">this</a>`
	loaded := openFPS(t, fpsFile(fpsLimits+fpsTest+"<description><![CDATA["+kept+` and <a href="problem.php?id=1">that</a>]]></description>`))
	wantEqual(t, loaded.Statements["en"].Markdown, kept+" and that\n")
}

func TestALessThanSignInAnFPSStatementOpensNoTag(t *testing.T) {
	loaded := openFPS(t, fpsFile(fpsLimits+fpsTest+"<description><![CDATA[$1<n≤20$, <b>a<b<c</b>, i<n and j>0]]></description>"))
	wantEqual(t, loaded.Statements["en"].Markdown, `$1<n≤20$, <b>a\<b\<c</b>, i\<n and j\>0`+"\n")
}

func TestFPSReadsAlikeInEachEncoding(t *testing.T) {
	clean := fpsFile("<title>求两数之和</title>" + fpsLimits + "<description>求和\n</description>" + fpsTest)
	gbk, _ := simplifiedchinese.GBK.NewEncoder().String(clean)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, file := range []string{
		gbk, strings.Replace(gbk, "UTF-8", "GB2312", 1), strings.Replace(clean, "UTF-8", "GBK", 1), wide,
		"\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"), string(layout{"problem.xml": clean}.zip(t)),
	} {
		loaded := openFPS(t, file)
		wantEqual(t, []string{loaded.ID, loaded.Title("zh")}, []string{openFPS(t, clean).ID, "求两数之和"})
		wantEqual(t, loaded.Tests[0].CheckerArgs, []string{"case_sensitive", "spacing_hustoj"})
	}
}

func TestAnFPSItemsIDIgnoresHowAccentsAreStored(t *testing.T) {
	id := func(title string) string { return openFPS(t, fpsFile("<title>"+title+"</title>"+fpsLimits+fpsTest)).ID }
	wantEqual(t, id("Cafe\u0301"), id("Caf\u00e9"))
}

func TestAnSpjFromHUSTOJNeedsNoGuess(t *testing.T) {
	for source, want := range map[string]string{
		"int main() {}":                   "hustoj",
		"registerTestlibCmd(argc, argv);": "testlib",
		"swap(argv[2], argv[3]); registerTestlibCmd(argc, argv);": "hustoj",
	} {
		file := fpsFile(fpsLimits + fpsTest + "<spj>" + source + "</spj>")
		loaded := openFPS(t, strings.Replace(file, "<item>", `<generator name="HUSTOJ" url="x"/><item>`, 1))
		wantEqual(t, []any{convention.IDOf(loaded.Checker.Programs[0]), loaded.Checker.Detect}, []any{want, false})
	}
}

func TestFPSMarksArePoints(t *testing.T) {
	var tests string
	for _, name := range []string{"1.a[20]", "1.b[30]", "2"} {
		tests += strings.ReplaceAll(`<test_input name="N">1</test_input><test_output name="N">1</test_output>`, "N", name)
	}
	loaded := openFPS(t, fpsFile(fpsLimits+tests))
	wantEqual(t, []float64{scoreFailing(t, loaded), scoreFailing(t, loaded, "1.b[30]"), scoreFailing(t, loaded, "2")}, []float64{60, 10, 50})
}

func TestFPSRefusals(t *testing.T) {
	const item = fpsLimits + fpsTest
	for cause, file := range map[string]string{
		"more than one problem":     fpsFile(item, item),
		"no item":                   "<fps/>",
		"time_limit":                fpsFile(fpsTest),
		`the judge "pku"`:           fpsFile(fpsLimits + "<remote_oj>pku</remote_oj><sample_input/><sample_output>1</sample_output>"),
		"answered with text":        fpsFile(item + `<spj language="Text">text judge</spj>`),
		"has no test_output":        fpsFile(item + "<test_input>1</test_input>"),
		"has no test_input":         fpsFile(item + "<test_output>1</test_output>"),
		`only for "SQL"`:            fpsFile(item + `<append language="SQL">select 1</append>`),
		"testlib.h":                 fpsFile(item + `<tpj language="C++">#include "testlib.h"</tpj>`),
		"more than 32 deep":         fpsFile(strings.Repeat("<a>", 40)),
		"more than 200000 elements": fpsFile(strings.Repeat("<a/>", 200_001)),
		"longer than 64 KiB":        fpsFile("<a" + strings.Repeat(` b=""`, 20_000) + "/>"),
		"entity &own;":              `<!DOCTYPE fps [<!ENTITY own SYSTEM "other.txt">]><fps><item><title>&own;</title>` + item + "</item></fps>",
		`"klingon" is no encoding`:  strings.Replace(fpsFile(item), "UTF-8", "klingon", 1),
	} {
		_, err := openBytes([]byte(file))
		wantRefusal(t, err, cause)
	}
}

func TestADamagedFPSItemStopsNoOther(t *testing.T) {
	named := func(title string) string { return "<title>" + title + "</title>" + fpsLimits + fpsTest }
	file := fpsFile(named("A"), named("B & b"), named("C")+"<hint>", named("D"), named("cut"))
	var got []string
	for item, err := range load.FPSItems(fileio.FromString(file[:len(file)-20]), "") {
		mustSucceed(t, err)
		if _, _, err := item.Problem(""); err != nil {
			item.Title += " is refused"
		}
		got = append(got, item.Title)
	}
	wantEqual(t, got, []string{"A", "item 2 is refused", "C is refused", "D", "cut is refused"})
}

func TestFPSItemsComeBeforeTheFileIsRead(t *testing.T) {
	item := "<item><title>题</title>" + fpsLimits + fpsTest + "</item>"
	var file *strings.Reader
	open := func() (io.ReadCloser, error) {
		file = strings.NewReader("<fps>" + strings.Repeat(item, 20_000) + "</fps>")
		return io.NopCloser(file), nil
	}
	for _, err := range load.FPSItems(open, "") {
		mustSucceed(t, err)
		break
	}
	if read := file.Size() - int64(file.Len()); read > 256<<10 {
		t.Errorf("%d bytes were read for the first item", read)
	}
}

func FuzzFPS(f *testing.F) {
	f.Add(wholeFPS)
	f.Add(fpsFile(fpsLimits + `<test_input name="a[5]">1</test_input><test_output name="a[5]">1</test_output><interactor>x</interactor>`))
	f.Fuzz(func(t *testing.T, file string) { checkIfLoaded(t, []byte(file)) })
}
