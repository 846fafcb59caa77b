package solving_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestASiteDeclaresItsEncoding(t *testing.T) {
	t.Parallel()
	const yes = "\xc4\xe0" // Да in Windows-1251, and 泥 in GBK
	site := sitetest.Start(t, sitetest.Config(t, 1))
	organizer, ivan := site.Organizer(), site.Contestant("ivan")
	files := sitetest.Files{"sample.in": "1\n", "sample.out": yes + "\n", "2.in": "2\n", "2.out": yes + "\n"}
	imported := sitetest.MustImport(t, site, files, false)
	if !strings.Contains(strings.Join(imported.Warnings, "\n"), "2.out, sample.out: not UTF-8, and read as GBK") {
		t.Errorf("the warnings are %q", imported.Warnings)
	}
	submit := func(source string) string {
		return ivan.Upload(sitetest.EchoPage+"/submit", url.Values{}, "yes.py", source).Redirect()
	}
	legacy := submit("print('" + yes + "')")
	ivan.AwaitVerdict(legacy, "AC").Want(http.StatusOK, "泥", "read as GBK")
	ivan.AwaitVerdict(submit("print('Да')"), "WA")

	ivan.Post("/admin/encoding", url.Values{"encoding": {"cp1251"}}).Want(http.StatusForbidden)
	organizer.Post("/admin/encoding", url.Values{"encoding": {"klingon"}}).Want(http.StatusBadRequest)
	organizer.Post("/admin/encoding", url.Values{"encoding": {"cp1251"}}).Redirect()
	site.Restart(1)
	organizer.Get("/admin").Want(http.StatusOK, "<option selected>windows-1251")
	ivan.Get(sitetest.EchoPage).Want(http.StatusOK, "Да").Lacks("泥")
	ivan.Get(legacy).Want(http.StatusOK, "Да").Lacks("泥", "by a guess")
	ivan.AwaitVerdict(submit("print('Да')"), "AC")
	ivan.AwaitVerdict(submit("print('"+yes+"')"), "AC")
	ivan.Upload(sitetest.EchoPage+"/submit", url.Values{}, "odd.py", "print('\x98')").Want(http.StatusBadRequest, "Save it as UTF-8")
	organizer.Upload("/admin/accounts/import", url.Values{}, "list.csv", "username,name\nolga,"+yes+"\n").Want(http.StatusOK, "Да")

	// The import takes the site's encoding, and the version then keeps it.
	if again := sitetest.MustImport(t, site, files, false); strings.Contains(strings.Join(again.Warnings, ""), "guess") {
		t.Errorf("the warnings are %q", again.Warnings)
	}
	organizer.Post("/admin/encoding", url.Values{"encoding": {""}}).Redirect()
	ivan.Get(sitetest.EchoPage).Want(http.StatusOK, "Да")
	organizer.Upload("/admin/accounts/import", url.Values{}, "list.csv", "username,name\nolga,"+yes+"\n").Want(http.StatusOK, "read as GBK")
}
