package workshop_test

import (
	"archive/zip"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestADownloadedBankComesBackAsItWas(t *testing.T) {
	t.Parallel()
	site, editor := newTwice(t, 1)
	editor.send("/statement", url.Values{"language": {"zh"}, "title": {"加倍"}, "text": {"加倍。"}})
	editor.send("/settings", twiceSettings(url.Values{"subtask": {"small", "large"}, "points": {"30", "70"}}))
	editor.program("reference", sitetest.EchoProgram("2 * n"))
	editor.program("generator", sitetest.EchoProgram("n"))
	editor.send("/tests", url.Values{"input": {"2"}, "group": {"secret/small"}})
	editor.send("/tests", url.Values{"input": {"20"}, "group": {"secret/large"}})
	editor.publish("true").Redirect()
	editor.Post("/admin/problems/new", url.Values{"title": {"Unwritten"}}).Redirect()

	const bank = "/admin/problems.zip?problem=twice&problem=word-game&problem=unwritten"
	site.Contestant("ada").Get(bank).Want(http.StatusForbidden)
	packed := editor.Get(bank).Want(http.StatusOK, "unwritten: it has no version yet").Body
	archive, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	sitetest.Must(t, err)
	if len(archive.File) != 3 {
		t.Errorf("the bank has %d files", len(archive.File))
	}
	for _, id := range []string{"twice", "word-game"} {
		one, err := fs.ReadFile(archive, id+".zip")
		sitetest.Must(t, err)
		version := editor.Upload("/admin/problems", nil, id+" (1).zip", string(one)).Redirect()
		if version != "/admin/problems/"+id+"/versions/2" {
			t.Fatalf("%s came back as %s", id, version)
		}
		wantDifferences(t, editor.Client, "/admin/problems/"+id, 2, noTestDiffers)
		editor.Post(version+"/publish", nil).Redirect()
	}
	editor.Get("/contests/practice/problems/word-game/play").Want(http.StatusOK)
	ada := site.Contestant("bo")
	wrong := ada.Post(sitetest.WordGame+"/submit", url.Values{"language": {"c"}, "source": {sitetest.WrongProgram}}).Redirect()
	ada.AwaitVerdict(wrong, "WA")
	ada.Post(wrong+"/counterexample", nil).Redirect()
	ada.Get(wrong + "/counterexample/events")
	ada.Get(wrong).Want(http.StatusOK, `id="counterexample"`)
	editor.Get(twiceAdmin+"/versions/2").Want(http.StatusOK, "secret/small").Lacks("1-small", `id="differences"`)
}
