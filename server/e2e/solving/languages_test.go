package solving_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestLanguagesOnASite(t *testing.T) {
	config := sitetest.Config(t, 1)
	sitetest.SetLanguages(t, config.DataDir, sitetest.FewLanguagesAnd(
		"rust: {compile: absent-rustc main.rs}\nshell: {name: Shell, extensions: [sh], run: sh main.sh}"))
	site := sitetest.Start(t, config)
	ada := site.Contestant("ada")
	const function = "int who(const char *word) { return 1; }"

	t.Run("function style is a choice in the form", func(t *testing.T) {
		ada := ada.In(t)
		ada.Get(sitetest.WordGame).Want(http.StatusOK, `<option value="function">`, "int who(const char *word)")
		submission := ada.Post(sitetest.SubmitWordGame, url.Values{"language": {"c"}, "style": {"function"}, "source": {function}}).Redirect()
		ada.AwaitVerdict(submission, "WA").Want(http.StatusOK, "function style", "Failed on test sample/2")
		ada.Get(sitetest.WordGame).Want(http.StatusOK, `value="function" selected`)
		ada.AwaitVerdict(ada.Submit(function), "CE").Want(http.StatusOK, "choose function style")
		ada.Post(sitetest.SubmitWordGame, url.Values{"language": {"shell"}, "style": {"function"}, "source": {"echo kept"}}).
			Want(http.StatusBadRequest, "no function-style submissions", `value="function" selected`, "echo kept")
	})

	t.Run("a file is shown as text and downloaded as it came", func(t *testing.T) {
		ada := ada.In(t)
		saved, _ := simplifiedchinese.GBK.NewEncoder().String("// 单词博弈\r\n" + sitetest.WrongProgram)
		submission := ada.Upload(sitetest.SubmitWordGame, nil, "答案.C", saved).Redirect()
		ada.AwaitVerdict(submission, "WA").Want(http.StatusOK, "单词博弈", "答案.C")
		if got := ada.Get(submission + "/source").Body; got != saved {
			t.Errorf("the download is %q", got)
		}
	})

	t.Run("a missing language is not offered, and organizers are told", func(t *testing.T) {
		organizer := site.Organizer().In(t)
		sitetest.Await(t, "Rust has had its turn to be tested", func() bool { return strings.Contains(organizer.Get("/admin").Body, "install absent-rustc") })
		ada.In(t).Get(sitetest.WordGame).Want(http.StatusOK, `value="shell"`).Lacks(`value="rust"`)
		site.Visitor().In(t).Get("/languages").Want(http.StatusOK, "gcc (", "gcc -O2", "sh main.sh").Lacks("rustc")
		organizer.Get("/admin").Want(http.StatusOK, "Sandbox", "cgroup")
	})
}

func TestASubmissionWaitsForItsLanguageToComeBack(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada := site.Contestant("ada")
	waiting := ada.Submit(sitetest.RightProgram)
	behind := ada.Post(sitetest.SubmitWordGame, url.Values{"language": {"python3"}, "source": {"print(7)"}}).Redirect()
	sitetest.SetLanguages(t, site.Config.DataDir, sitetest.FewLanguagesAnd(
		"c: {compile: absent-cc main.c}\npython3: {compile: '', run: echo, self_test: '', version: '', locate: ''}"))
	site.Restart(1)
	ada.AwaitVerdict(behind, "WA")
	ada.Get(waiting).Want(http.StatusOK, "In the queue")
	site.Organizer().Get("/admin").Want(http.StatusOK, "put off", "absent-cc is not installed")
	sitetest.SetLanguages(t, site.Config.DataDir, sitetest.FewLanguages)
	site.Restart(1)
	ada.AwaitVerdict(waiting, "AC")
}
