package solving_test

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestAVariantInBrowser(t *testing.T) {
	t.Parallel()
	_, err := exec.LookPath("pypy3")
	sitetest.Need(t, err == nil, "pypy3")
	config := sitetest.Config(t, 1)
	table, err := os.ReadFile(datadir.Dir(config.DataDir).Languages())
	if err == nil {
		err = os.WriteFile(datadir.Dir(config.DataDir).Languages(), []byte(strings.Replace(string(table), "pypy3: {disabled: true}", "", 1)), 0o600)
	}
	path := filepath.Join(t.TempDir(), "who.py")
	if err != nil || os.WriteFile(path, []byte("def who(word):\n    return 0\n"), 0o600) != nil {
		t.Fatal("cannot write the files: ", err)
	}
	site := sitetest.Start(t, config)
	ada := site.Contestant("ada")
	s := solver{site.Browser(), t}
	s.logIn("ada")
	s.Await(`[...language.querySelectorAll("optgroup[label='Python 3'] option")].map(o => o.value).join() === "python3,pypy3"`)
	s.choose("language", "pypy3")
	s.choose("style", "function")
	s.Await(`source.value.includes("def who")`)
	s.Do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
	s.wantSource("def who(word):\n    return 0\n")
	s.Await(`language.value === "pypy3"`)
	s.CheckLayout("variant")
	s.Follow("#submit button.primary")
	if page := ada.AwaitVerdict("/submissions/1", "WA"); !strings.Contains(page.Body, "PyPy 3") || !strings.Contains(page.Body, `<span class="k">def</span>`) {
		t.Error("the submission is not shown as highlighted PyPy")
	}
	if listed := site.Organizer().Get("/api/contests/practice/languages").Want(http.StatusOK).Body; !strings.Contains(listed, `"id":"pypy3","name":"PyPy 3","extensions":["py","py3"]`) {
		t.Errorf("the API lists %s", listed)
	}
}
