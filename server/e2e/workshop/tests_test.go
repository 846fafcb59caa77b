package workshop_test

import (
	"bytes"
	"fmt"
	"html"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const (
	wordGameDraft = "/admin/problems/word-game/draft"
	wordGameTests = wordGameDraft + "/tests"
)

func emptyWordGame(t *testing.T) (*sitetest.Site, *sitetest.Client) {
	site := sitetest.Start(t, sitetest.Config(t, 1))
	organizer := site.Organizer()
	organizer.Post(wordGameDraft, url.Values{"from": {"1"}, "tests": {"none"}}).Redirect()
	return site, organizer
}

// uploadTests sends pairs of a name and a content, and returns the page once they have been checked.
func uploadTests(organizer *sitetest.Client, tab string, files ...string) *sitetest.Response {
	// Writes to a buffer cannot fail.
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for pair := range slices.Chunk(files, 2) {
		file, _ := parts.CreateFormFile("file", pair[0])
		_, _ = io.WriteString(file, pair[1])
	}
	_ = parts.Close()
	organizer.Do(http.MethodPost, tab+"/upload", parts.FormDataContentType(), &body).Redirect()
	organizer.Get(strings.TrimSuffix(tab, "tests")+"task").Want(http.StatusOK, `"final":true`)
	return organizer.Get(tab).Want(http.StatusOK)
}

var listedTest = regexp.MustCompile(`name="test" value="([^"]+)".*\n.*?">([^<]+)</a>`)

func listedInputs(page *sitetest.Response) (inputs []string) {
	for _, match := range listedTest.FindAllStringSubmatch(page.Body, -1) {
		inputs = append(inputs, html.UnescapeString(match[1]))
	}
	return inputs
}

// storedTests downloads each listed test, as "NAME INPUT ANSWER".
func storedTests(organizer *sitetest.Client, tab string) (tests []string) {
	for _, match := range listedTest.FindAllStringSubmatch(organizer.Get(tab).Body, -1) {
		file := tab + "/file?input=" + url.QueryEscape(match[1]) + "&part="
		tests = append(tests, match[2]+" "+organizer.Get(file+"input").Want(http.StatusOK).Body+organizer.Get(file+"answer").Want(http.StatusOK).Body)
	}
	return tests
}

func wantTests(t *testing.T, organizer *sitetest.Client, tab string, want ...string) {
	t.Helper()
	if got := storedTests(organizer, tab); !slices.Equal(got, want) {
		t.Fatalf("the tests are %q, want %q", got, want)
	}
}

func TestUploadedTestsAreRepairedOrRefused(t *testing.T) {
	t.Parallel()
	_, organizer := emptyWordGame(t)
	zip := sitetest.Files{
		"all/t10.in": "\xff\xfec\x00a\x00\r\x00\n\x00", "all/t2.in": "\uFEFFba\r", "all/t2.out": "1\u00a0\r\n", "all/t11.in": " da\u00a0\t\n\n",
		"all/\xb4\xed.in": "aB\n", "all/t12.in": "\x00\x01\x02", "all/lonely.ans": "1\n", "__MACOSX/._t2.in": "junk", "all/sample.in": "ea\n",
	}.Zip()
	uploadTests(organizer, wordGameTests, "tests.zip", zip, "10.txt", "ba", "9.txt", "cba\n", ".DS_Store", "junk").Want(http.StatusOK,
		"6 tests were saved", "2 tests were refused", "<b>错.in</b>: The input is invalid: line 1", "<b>t12.in</b>: It is not a text file",
		"tests.zip: lonely.ans", "byte-order mark", "to UTF-8", "line ends", "Ended the last line", "no-break", "ends of lines",
		"blank lines at the end", "Same as secret/01").Lacks("Answers differ", "Unchecked", "DS_Store", "MACOSX")
	wantTests(t, organizer, wordGameTests,
		"sample/1 ea\n1\n", "secret/01 ba\n1 \n", "secret/02 ca\n1\n", "secret/03 da\n1\n", "secret/04 cba\n0\n", "secret/05 ba\n1\n")

	organizer.Upload(wordGameTests+"/upload", nil, "a.zip", "no zip").Want(http.StatusBadRequest, "a.zip: it is not a zip")
	organizer.Upload(wordGameTests+"/upload", nil, "a.xlsx", "PK").Want(http.StatusBadRequest, "No input was found")
}

func TestTypedTestsAndContradictions(t *testing.T) {
	t.Parallel()
	_, organizer := emptyWordGame(t)
	sitetest.AfterTask(organizer, wordGameTests, url.Values{"input": {"\r\n<b>"}, "description": {"mine"}}).
		Want(http.StatusOK, "The input is invalid: line 1", "\n\r\n&lt;b&gt;</textarea>", `value="mine"`, "no tests yet")
	sitetest.AfterTask(organizer, wordGameTests, url.Values{"input": {"ba"}, "answer": {"0"}}).Want(http.StatusOK, "Answers differ").Lacks("Ended the last")
	inputs := listedInputs(sitetest.AfterTask(organizer, wordGameTests, url.Values{"input": {"ca"}, "answer": {"7"}}))
	organizer.Get(wordGameTests+"/view?input="+inputs[1]).Want(http.StatusOK, "The supplied answer", "\n7\n</pre>", "\n1\n</pre>")

	organizer.Post(wordGameTests+"/change", url.Values{"action": {"keep_supplied"}, "test": inputs[:1]}).Redirect()
	organizer.Post(wordGameTests+"/change", url.Values{"action": {"keep_reference"}, "all": {"on"}}).Redirect()
	organizer.Get(wordGameTests).Lacks("Answers differ")
	wantTests(t, organizer, wordGameTests, "secret/01 ba\n0\n", "secret/02 ca\n1\n")

	sitetest.AfterTask(organizer, wordGameTests, url.Values{"input": {"A"}, "replaces": inputs[:1]}).Want(http.StatusOK, "Edit the test", "as they were")
	sitetest.AfterTask(organizer, wordGameTests, url.Values{"input": {"cba"}, "replaces": inputs[:1]})
	wantTests(t, organizer, wordGameTests, "secret/01 cba\n0\n", "secret/02 ca\n1\n")
	organizer.Get(wordGameTests + "/view?input=" + inputs[0]).Want(http.StatusNotFound)
}

func TestTestsAreArranged(t *testing.T) {
	t.Parallel()
	_, organizer := sitetest.DraftOfEcho(t, 1, sitetest.EchoPackage())
	inputs := listedInputs(organizer.Get(sitetest.EchoTests))
	change := func(fields url.Values) *sitetest.Response {
		return organizer.Post(sitetest.EchoTests+"/change", fields)
	}
	change(url.Values{"action": {"move"}, "position": {"1"}, "test": inputs[2:3]}).Redirect()
	wantTests(t, organizer, sitetest.EchoTests, "sample/1 1\n1\n", "secret/large/01 77\n77\n", "secret/large/02 424242\n424242\n", "secret/small/01 2\n2\n")
	change(url.Values{"action": {"sample"}, "test": inputs[3:]}).Redirect()
	change(url.Values{"action": {"secret"}, "group": {"secret/small"}, "test": inputs[:2]}).Redirect()
	change(url.Values{"action": {"delete"}, "test": inputs[1:2]}).Redirect()
	change(url.Values{"action": {"delete"}, "test": inputs[:2]}).Want(http.StatusNotFound, "no longer in the draft")
	change(url.Values{"action": {"secret"}, "group": {"secret/none"}, "test": inputs[:1]}).Want(http.StatusConflict)
	change(url.Values{"action": {"delete"}}).Want(http.StatusBadRequest, "Tick at least one")
	wantTests(t, organizer, sitetest.EchoTests, "sample/1 2\n2\n", "secret/large/01 77\n77\n", "secret/small/01 1\n1\n")
}

// bareEcho has neither a validator nor a solution.
func bareEcho() sitetest.Files { return sitetest.Files{"1.in": "1\n", "1.ans": "1\n"} }

func addEchoProgram(organizer *sitetest.Client, role, name, source string) {
	organizer.Upload(sitetest.AdminEcho+"/draft/programs", url.Values{"role": {role}}, name, source).Redirect()
	organizer.Get(sitetest.AdminEcho+"/draft/task").Want(http.StatusOK, `"final":true`)
}

func TestTestsAreRecheckedByNewPrograms(t *testing.T) {
	t.Parallel()
	_, organizer := sitetest.DraftOfEcho(t, 1, bareEcho())
	uploadTests(organizer, sitetest.EchoTests, "a.in", "20\u00a0\n", "a.ans", "20\n", "b.in", "3\n", "b.ans", "4\n", "c.in", "5\n").
		Want(http.StatusOK, "no input has been checked", "must come with its answer", "<b>c.in</b>: It has no answer").Lacks("Unchecked")

	addEchoProgram(organizer, "reference", "echo.c", sitetest.EchoProgram("n"))
	addEchoProgram(organizer, "validator", "digit.c",
		"#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); if (n < 10) return 0; puts(\"line 1: above 9\"); return 1; }\n")
	organizer.Get(sitetest.EchoTests).Want(http.StatusOK, "3 tests have not been checked").Lacks("no input has been checked")
	page := sitetest.AfterTask(organizer, sitetest.EchoTests+"/recheck", nil).Want(http.StatusOK, "One test is invalid", "contradicts one").Lacks("Unchecked")
	organizer.Get(sitetest.EchoTests+"/view?input="+listedInputs(page)[1]).Want(http.StatusOK, "line 1: above 9")
	wantTests(t, organizer, sitetest.EchoTests, "secret/01 1\n1\n", "secret/02 20 \n20\n", "secret/03 3\n3\n")

	// The supplied answer outlasts a reference that contradicted it.
	addEchoProgram(organizer, "reference", "echo.c", sitetest.EchoProgram("n == 3 ? 4 : n"))
	sitetest.AfterTask(organizer, sitetest.EchoTests+"/recheck", nil).Lacks("Answers differ", "Unchecked")
	wantTests(t, organizer, sitetest.EchoTests, "secret/01 1\n1\n", "secret/02 20 \n20\n", "secret/03 3\n4\n")
}

// BenchmarkTestsPage opens the tab by turns for one page of small tests, for 1,000 of them, and for tests of 5 MB.
func BenchmarkTestsPage(b *testing.B) {
	site := sitetest.Start(b, sitetest.Config(b, 1))
	organizer := site.Organizer()
	for _, set := range []struct {
		id          string
		tests, size int
	}{{"small", 50, 100}, {"many", 1000, 100}, {"large", 50, 5 << 20}} {
		organizer.Post("/admin/problems/new", url.Values{"id": {set.id}, "title": {set.id}}).Redirect()
		var files []string
		for i := range set.tests {
			files = append(files, fmt.Sprint(i, ".in"), fmt.Sprintln(i)+strings.Repeat("1234\n", set.size/5), fmt.Sprint(i, ".ans"), "1\n")
		}
		tab := "/admin/problems/" + set.id + "/draft/tests"
		uploadTests(organizer, tab, files...).Want(http.StatusOK, fmt.Sprint(set.tests, " tests were saved"))
	}
	spent := map[string]float64{}
	for b.Loop() {
		for _, id := range []string{"small", "many", "large"} {
			start := time.Now()
			organizer.Get("/admin/problems/" + id + "/draft/tests").Want(http.StatusOK)
			spent[id] += time.Since(start).Seconds()
		}
	}
	b.ReportMetric(spent["many"]/spent["small"], "many/small")
	b.ReportMetric(spent["large"]/spent["small"], "large/small")
}
