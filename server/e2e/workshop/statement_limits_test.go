package workshop_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// wideTable has 8 KB, and two million cells once its short rows are filled.
var wideTable = strings.Repeat("a|", 1000) + "\n" + strings.Repeat("-|", 1000) + strings.Repeat("\na", 2000)

func TestAStatementPastALimitIsRefusedAtImport(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	for _, costly := range []struct{ file, text, cause string }{
		{"statement/problem.en.md", wideTable, "more than 20000 cells"},
		{"solution/solution.en.md", strings.Repeat("[a](", 2000), "more than 1000 marks"},
		{"statement/problem.de.tex", strings.Repeat(`\begin{quote}`, 21) + "a" + strings.Repeat(`\end{quote}`, 21), "more than 20 deep"},
	} {
		files := sitetest.EchoPackage().With(sitetest.Files{costly.file: costly.text})
		_, err := sitetest.ImportZip(t, files.Zip(), server.ImportOptions{DataDir: site.Config.DataDir})
		if err == nil || !strings.Contains(err.Error(), costly.file) || !strings.Contains(err.Error(), costly.cause) {
			t.Errorf("%s gave %v, want %q", costly.file, err, costly.cause)
		}
	}
}

func TestAStoredStatementPastALimitIsShownPlainAndCannotBeSavedAgain(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	sitetest.MustImport(t, site, sitetest.EchoPackage(), false)
	stored := "<script>stored</script>\n\n" + wideTable
	sitetest.OpenDatabase(t, site).Run(`UPDATE version_definitions SET content = CAST(replace(content, 'Print $n$ again.', ?) AS BLOB)`,
		strings.ReplaceAll(stored, "\n", `\n`))
	site.Restart(0)
	page := site.Visitor().Get(sitetest.EchoPage).Want(http.StatusOK, "shown as plain text", "20000 cells", "&lt;script&gt;stored", wideTable)
	if len(page.Body) > 4*len(stored) {
		t.Errorf("the page has %d bytes", len(page.Body))
	}

	organizer := site.Organizer()
	organizer.Post(sitetest.AdminEcho+"/draft", url.Values{"from": {"1"}}).Redirect()
	const editor = sitetest.AdminEcho + "/draft/statement"
	organizer.Post(editor, url.Values{"text": {"Typed\n\n" + wideTable}}).Want(http.StatusBadRequest, "Nothing was saved", "20000 cells", "Typed")
	organizer.Header.Set("Accept-Language", "zh")
	organizer.Get(editor+"?lang=en").Want(http.StatusOK, "单元格超过了 20000 个").Lacks("Typed")
	organizer.Post(editor+"?lang=en", url.Values{"text": {"Mended"}}).Redirect()
	organizer.Get(editor+"?lang=en").Want(http.StatusOK, "<p>Mended</p>").Lacks("unformatted")
}

func TestAStatementOfManyTimesTheUsualSizeIsShown(t *testing.T) {
	t.Parallel()
	sitetest.Slow(t, "typesets thousands of formulas")
	const (
		inMarkdown = "## Input\n\nThere are $n$ **towns**, with $1 \\le a_i \\le 10^9$. Print `YES` or *nothing*.[^1]\n\n" +
			"- first\n  1. [inner](https://example.com)\n\n| Group | Limits |\n|---|---|\n| 1 | $n \\le 10$ |\n\n"
		inTeX = `\section*{Input} There are $n$ \textbf{towns}, with $1 \le a_i \le 10^9$. Print \texttt{YES}.
			\begin{itemize}\item first\end{itemize} \begin{tabular}{ll}Group & Limits\\ 1 & $n \le 10$\end{tabular}`
		sections = 400
	)
	site := sitetest.Start(t, sitetest.Config(t, 0))
	sitetest.MustImport(t, site, sitetest.EchoPackage().With(sitetest.Files{
		"statement/problem.en.md":  strings.Repeat(inMarkdown, sections) + "[^1]: note\n",
		"statement/problem.de.tex": strings.Repeat(inTeX, sections),
	}), false)
	for _, language := range []string{"en", "de"} {
		page := site.Visitor().Get(sitetest.EchoPage + "?lang=" + language).Want(http.StatusOK).Body
		if formulas, tables := strings.Count(page, "<math"), strings.Count(page, "<table>"); formulas != 3*sections || tables != sections {
			t.Errorf("%s has %d formulas and %d tables", language, formulas, tables)
		}
	}
}
