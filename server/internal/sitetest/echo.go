package sitetest

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server"
)

// MustImportTrusted imports a package whose checker would fail the probe.
func MustImportTrusted(t testing.TB, site *Site, files Files) {
	t.Helper()
	if _, err := ImportZip(t, files.Zip(), server.ImportOptions{DataDir: site.Config.DataDir, TrustChecker: true}); err != nil {
		t.Fatal(err)
	}
}

// EchoPackage asks for the number that is read. The subtask "large" has those above 9.
func EchoPackage() Files {
	var picture bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 600, 40)))
	return Files{
		"problem.yaml": "problem_format_version: 2025-09\ntype: scoring\nname: {en: Echo chamber, sv: Eko}\nuuid: e\n" +
			"languages: [c, cpp]\nlimits: {time_limit: 2, code: 1}\nmood: fine\n",
		"statement/problem.en.md":  "Print $n$ again.\n\n![A wall](wall.png)\n",
		"statement/problem.sv.pdf": "%PDF-1.4", "statement/wall.png": picture.String(), "statement/unused.png": picture.String(),
		"attachments/tool.html": "<script></script>", "submissions/accepted/echo.c": EchoProgram("n"),
		"data/sample/1.in": "1\n", "data/sample/1.ans": "1\n", "data/sample/1.in.statement": "shown instead\n",
		"data/secret/large/test_group.yaml": "max_score: 70\n", "data/secret/small/test_group.yaml": "max_score: 30\n",
		"data/secret/large/1.in": "424242\n", "data/secret/large/1.ans": "424242\n",
		"data/secret/large/2.in": "77\n", "data/secret/large/2.ans": "77\n",
		"data/secret/small/1.in": "2\n", "data/secret/small/1.ans": "2\n",
	}
}

func EchoProgram(expression string) string {
	return "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", " + expression + "); }\n"
}

func SubmitEcho(client *Client, language, source string) *Response {
	return client.Post(EchoPage+"/submit", url.Values{"language": {language}, "source": {source}})
}

func ImportZip(t testing.TB, content string, options server.ImportOptions) (server.ImportedProblem, error) {
	path := filepath.Join(t.TempDir(), "echo.zip")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return server.ImportProblem(t.Context(), path, options)
}

func MustImport(t testing.TB, site *Site, files Files, hidden bool) server.ImportedProblem {
	t.Helper()
	imported, err := ImportZip(t, files.Zip(), server.ImportOptions{DataDir: site.Config.DataDir, Hidden: hidden})
	if err != nil {
		t.Fatal(err)
	}
	return imported
}

// SameParity accepts any number that is as even as the answer, which may also be the word "even".
const SameParity = `#include <stdio.h>
int main(int n, char **arg) {
	int got, want = 0;
	fscanf(fopen(arg[2], "r"), "%d", &want);
	return scanf("%d", &got) == 1 && got % 2 == want % 2 ? 42 : 43;
}`

// StrengthPackage has tests up to 3, and solutions of each standing.
func StrengthPackage() Files {
	return Files{
		"problem.yaml": "name: Echo\n", ".timelimit": "0.2\n", "problem_statement/problem.en.md": "Print $n$ again.\n",
		"data/sample/1.in": "1\n", "data/sample/1.ans": "1\n",
		"data/secret/1.in": "2\n", "data/secret/1.ans": "2\n", "data/secret/2.in": "3\n", "data/secret/2.ans": "3\n",
		"submissions/accepted/echo.c":            EchoProgram("n"),
		"submissions/wrong_answer/three.c":       EchoProgram("n == 3 ? 0 : n"),
		"submissions/wrong_answer/digit.c":       EchoProgram("n % 10"),
		"submissions/time_limit_exceeded/spin.c": "int main(void) { for (;;); }\n",
	}
}

// DraftOfEcho imports a package, and starts a draft from it.
func DraftOfEcho(t testing.TB, workers int, files Files) (*Site, *Client) {
	Slow(t, "compiles a draft's programs")
	site := Start(t, Config(t, workers))
	MustImport(t, site, files, false)
	organizer := site.Organizer()
	organizer.Post(AdminEcho+"/draft", url.Values{"from": {"1"}}).Redirect()
	return site, organizer
}

// AfterTask posts a form that starts a task, and returns the page that it leads to once the task has ended.
func AfterTask(organizer *Client, path string, form url.Values) *Response {
	page := organizer.Post(path, form).Redirect()
	draft, _, _ := strings.Cut(page, "/draft/")
	organizer.Get(draft+"/draft/task").Want(http.StatusOK, `"final":true`)
	return organizer.Get(page).Want(http.StatusOK)
}
