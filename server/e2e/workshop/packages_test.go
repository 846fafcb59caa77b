package workshop_test

import (
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestUploadedPackageIsHiddenUntilInPractice(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	organizer, ada := site.Organizer(), site.Contestant("ada")
	ada.Upload("/admin/problems", nil, "echo.zip", sitetest.EchoPackage().Zip()).Want(http.StatusForbidden)
	version := organizer.Upload("/admin/problems", nil, "echo.zip", sitetest.EchoPackage().Zip()).Redirect()
	organizer.Get(version).Want(http.StatusOK, "mood", "echo.c", "secret/large", version+"/statement/statement/wall.png")
	organizer.Post(sitetest.AdminEcho+"/practice", url.Values{"included": {"true"}}).Want(http.StatusConflict, "Publish a version first")
	wantHidden := func(more ...string) {
		t.Helper()
		for _, path := range append(more, sitetest.EchoPage, sitetest.EchoPage+"/submit", sitetest.EchoPage+"/files/statement/wall.png") {
			ada.Get(path).Want(http.StatusNotFound)
		}
		for _, path := range []string{version, version + "/package", version + "/statement/statement/wall.png"} {
			ada.Get(path).Want(http.StatusForbidden)
		}
		for _, path := range []string{"/", sitetest.PracticeBoard, "/submissions"} {
			ada.Get(path).Want(http.StatusOK).Lacks("Echo", "echo")
		}
		sitetest.SubmitEcho(ada, "c", "int x;").Want(http.StatusNotFound)
	}
	organizer.Post(version+"/publish", nil).Redirect()
	wantHidden()

	organizer.Post(sitetest.AdminEcho+"/practice", url.Values{"included": {"true"}}).Redirect()
	checkEchoPage(t, ada)
	submission := sitetest.SubmitEcho(ada, "c", "int x;").Redirect()
	organizer.Post(sitetest.AdminEcho+"/practice", url.Values{"included": {"false"}}).Redirect()
	wantHidden(submission, submission+"/source", submission+"/events")
	organizer.Get(submission).Want(http.StatusOK)

	downloaded := organizer.Get(version + "/package").Want(http.StatusOK).Body
	again := organizer.Upload(sitetest.AdminEcho+"/upload", nil, "any name (1).zip", downloaded).Redirect()
	// The download is the very package that was uploaded, so it makes no new version.
	organizer.Get(again).Want(http.StatusOK, "Version 1", "Echo chamber", "4 tests")
}

func checkEchoPage(t *testing.T, ada *sitetest.Client) {
	ada.Get(sitetest.EchoPage).Want(http.StatusOK, `src="`+sitetest.EchoPage+`/files/statement/wall.png"`, "shown instead", "svenska", "tool.html",
		">70<", "Up to 1 KiB").Lacks("424242", `value="java"`)
	ada.Get(sitetest.EchoPage+"?lang=sv").Want(http.StatusOK, "Eko", "/files/statement/problem.sv.pdf").Lacks("wall.png")
	for file, want := range map[string]string{
		"statement/wall.png": "image/png", "statement/problem.sv.pdf": "application/pdf", "attachments/tool.html": "application/octet-stream",
	} {
		if got := ada.Get(sitetest.EchoPage + "/files/" + file).Want(http.StatusOK).Header.Get("Content-Type"); got != want {
			t.Errorf("%s has the type %s, want %s", file, got, want)
		}
	}
	for _, file := range []string{"", "statement/unused.png", "data/secret/large/1.in", "problem.yaml", "attachments/../problem.yaml"} {
		ada.Get(sitetest.EchoPage + "/files/" + file).Want(http.StatusNotFound)
	}
	sitetest.SubmitEcho(ada, "java", "class Kept {}").Want(http.StatusBadRequest, "does not take that language", "class Kept")
	sitetest.SubmitEcho(ada, "c", strings.Repeat("x", 1025)).Want(http.StatusRequestEntityTooLarge, "The limit is 1 KiB")
}

func TestImportBesideARunningServer(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	first := sitetest.MustImport(t, site, sitetest.EchoPackage(), false)
	if first.Version != 1 || !first.Changed || !first.InPractice || len(first.Warnings) == 0 {
		t.Errorf("the first import gave %+v", first)
	}
	site.Visitor().Get(sitetest.EchoPage).Want(http.StatusOK, "Echo chamber")
	if again := sitetest.MustImport(t, site, sitetest.EchoPackage(), false); again.Version != 1 || again.Changed {
		t.Errorf("the same package gave %+v", again)
	}
	changed := sitetest.EchoPackage().With(sitetest.Files{"statement/problem.en.md": "Reworded."})
	if next := sitetest.MustImport(t, site, changed, false); next.Version != 2 || !next.Changed {
		t.Errorf("a changed package gave %+v", next)
	}
	site.Visitor().Get(sitetest.EchoPage).Want(http.StatusOK, "Reworded.")
}

func TestHiddenProblemStaysHidden(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	sitetest.MustImport(t, site, sitetest.EchoPackage(), true)
	sitetest.MustImport(t, site, sitetest.EchoPackage().With(sitetest.Files{"attachments/more.txt": "more"}), false)
	site.Visitor().Get(sitetest.EchoPage).Want(http.StatusNotFound)
}

func TestBrokenPackageChangesNothing(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	organizer := site.Organizer()
	blobs := func() []string {
		names, _ := filepath.Glob(filepath.Join(site.Config.DataDir, "blobs", "*"))
		return names
	}
	before := blobs()
	long := sitetest.Files{"data/secret/small/1.ans": strings.Repeat("2\n", 50_000) + "last line"}
	for cause, content := range map[string]string{
		"data/secret/small/1.ans": strings.Replace(sitetest.EchoPackage().With(long).Zip(), "last line", "lost line", 1),
		"data/secret/small/2":     sitetest.EchoPackage().With(sitetest.Files{"data/secret/small/2.in": "3\n"}).Zip(),
		"zip":                     "plain text",
	} {
		organizer.Upload("/admin/problems", nil, "echo.zip", content).Want(http.StatusBadRequest, "was refused", cause)
		if _, err := sitetest.ImportZip(t, content, server.ImportOptions{DataDir: site.Config.DataDir}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("the error is %v, want one that names %s", err, cause)
		}
	}
	organizer.Post("/admin/problems", nil).Want(http.StatusBadRequest, "No file arrived")
	organizer.Get(sitetest.AdminEcho).Want(http.StatusNotFound)
	if after := blobs(); !slices.Equal(before, after) {
		t.Errorf("there were %d blobs, and are %d", len(before), len(after))
	}
}
