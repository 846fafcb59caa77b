package workshop_test

import (
	"database/sql"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// hustojChecker takes any square root of 9 from its third argument.
const hustojChecker = "#include <stdio.h>\nint main(int c, char **v) { int x = 0; fscanf(fopen(v[3], \"r\"), \"%d\", &x); return x != 3 && x != -3; }\n"

func TestAStoredCheckerThatFailsTheProbeIsNamedAndMended(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 1))
	admin, pairs := site.Organizer(), sitetest.Files{"1.in": "9\n", "1.out": "3\n", "spj.c": hustojChecker}
	choice := url.Values{"convention": {"testlib"}}
	admin.Upload("/admin/problems", choice, "echo.zip", pairs.Zip()).Want(http.StatusBadRequest, "accepts an empty output", "It passes as hustoj")
	choice.Set("trust_checker", "true")
	admin.Get(admin.Upload("/admin/problems", choice, "echo.zip", pairs.Zip()).Redirect()).Want(http.StatusOK, "is trusted")
	if _, err := sitetest.ImportZip(t, pairs.Zip(), server.ImportOptions{DataDir: site.Config.DataDir, CheckerConvention: "testlib", TrustChecker: true}); err != nil {
		t.Fatal(err)
	}

	// The first release stored such a checker as testlib's, untried.
	database, err := sql.Open("sqlite3", filepath.Join(site.Config.DataDir, "umpire.db")+"?_busy_timeout=10000")
	if err != nil {
		t.Fatal(err)
	}
	defer database.Close()
	if _, err := database.ExecContext(t.Context(), `UPDATE version_definitions SET content = CAST(replace(CAST(content AS TEXT), ',"trusted":true', '') AS BLOB)`); err != nil {
		t.Fatal(err)
	}
	site.Restart(1)
	admin = site.Organizer()
	sitetest.Await(t, "Manage names the version", func() bool { return strings.Contains(admin.Get("/admin").Body, "echo, version 1") })
	var findings []server.Finding
	err = server.Check(t.Context(), server.CheckOptions{DataDir: site.Config.DataDir}, func(f server.Finding) { findings = append(findings, f) })
	if err != nil || len(findings) != 1 || !strings.Contains(findings[0].Subject, "echo") || !strings.Contains(findings[0].Text, "It passes as hustoj") {
		t.Errorf("got %+v, %v", findings, err)
	}
	checkLayouts(site, map[string]string{"failing-checkers": "/admin"})
	if imported := sitetest.MustImport(t, site, pairs, false); !imported.Changed || !strings.Contains(strings.Join(imported.Warnings, "\n"), "found to be hustoj") {
		t.Errorf("got %+v", imported)
	}
	admin.Get("/admin").Lacks("failing-checkers")
}

func TestADraftsCheckerIsProbed(t *testing.T) {
	t.Parallel()
	site, editor := newTwice(t, 1)
	editor.send("/tests", url.Values{"input": {"9"}, "answer": {"3"}})
	editor.program("checker", hustojChecker, "convention", "testlib").Want(http.StatusOK, "It passes as hustoj")
	checkLayouts(site, map[string]string{"probe": twiceDraft + "/programs", "checker-settings": twiceDraft + "/settings"})
	editor.publish("true").Want(http.StatusConflict, `data-point="probe unmet"`, "accepts an empty output")
	editor.Post(twiceDraft+"/settings", twiceSettings(url.Values{"convention": {"banana"}})).Want(http.StatusBadRequest)
	editor.program("checker", hustojChecker, "convention", "detect").Want(http.StatusOK, "found to be hustoj")
	editor.Get(twiceDraft+"/settings").Want(http.StatusOK, `value="hustoj" selected`)
	editor.publish("true").Redirect()
	ada := site.Contestant("ada")
	ada.AwaitVerdict(ada.Post(twicePage+"/submit", url.Values{"language": {"c"}, "source": {sitetest.EchoProgram("4")}}).Redirect(), "WA")
}

// checkLayouts opens pages, keyed by a name, as the organizer.
func checkLayouts(site *sitetest.Site, pages map[string]string) {
	browser := site.Browser()
	browser.Open("/login?next=/admin")
	browser.Fill("username", "admin")
	browser.Fill("password", sitetest.Password)
	browser.Follow("main button")
	for name, path := range pages {
		browser.Open(path)
		browser.CheckLayout(name)
	}
}
