package solving_test

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestBadSubmissions(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada := site.Contestant("ada")
	tooLong := strings.Repeat("x", judge.MaxSourceSize+1)

	for _, scenario := range []struct {
		name, language, source, fileName, file string
		status                                 int
		message                                string
	}{
		{"empty", "c", "", "", "", 400, "source is empty"},
		{"blank", "python3", " \n\t", "", "", 400, "source is empty"},
		{"empty file", "c", "typed", "a.c", "", 400, "source is empty"},
		{"binary file", "c", "typed", "a.out", "\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x03", 400, "binary file"},
		{"long text", "c", tooLong, "", "", 413, "limit is 256 KiB"},
		{"long file", "c", "typed", "a.c", tooLong, 413, "limit is 256 KiB"},
		{"file past the form's limit", "c", "typed", "a.c", strings.Repeat("x", 4<<20), 413, "limit is 256 KiB"},
		{"unknown language", "cobol", "typed", "", "", 400, "Unknown language"},
		{"unknown extension", "", "typed", "a.cob", "text", 400, "Choose a language"},
	} {
		t.Run(scenario.name, func(t *testing.T) {
			form := url.Values{"language": {scenario.language}, "source": {scenario.source}}
			reply := ada.In(t).Upload(sitetest.SubmitWordGame, form, scenario.fileName, scenario.file).
				Want(scenario.status, "\n"+scenario.source+"</textarea>")
			// The form also carries these messages for its script.
			if !regexp.MustCompile(`role="alert">[^<]*` + scenario.message).MatchString(reply.Body) {
				t.Errorf("no alert says %q", scenario.message)
			}
		})
	}

	typed := url.Values{"language": {"python3"}, "source": {"</textarea><b>"}}
	site.Visitor().Post(sitetest.SubmitWordGame, typed).
		Want(http.StatusUnauthorized, "not logged in", "&lt;/textarea&gt;&lt;b&gt;</textarea>", "selected>Python")
	ada.Do(http.MethodPost, sitetest.SubmitWordGame, "multipart/form-data; boundary=x", strings.NewReader("--x\r\nbroken")).
		Want(http.StatusBadRequest, "damaged")
	ada.Get("/submissions").Want(http.StatusOK, "no submissions here")
	ada.Submit(tooLong[1:])
}

func TestUploadIsKeptAsSent(t *testing.T) {
	ada := sitetest.Start(t, sitetest.Config(t, 0)).Contestant("ada")
	const inGBK = "# \xb5\xa5\xb4\xca\xb2\xa9\xde\xc4\r\nprint(1)\r\n"
	submission := ada.Upload(sitetest.SubmitWordGame, nil, `C:\code\<b>.py`, inGBK).Redirect()
	ada.Get(submission).Want(http.StatusOK, "单词博弈", "Python", "<bdi>&lt;b&gt;.py").Lacks("<b>")
	download := ada.Get(submission + "/source")
	if disposition := download.Header.Get("Content-Disposition"); download.Body != inGBK || disposition != `attachment; filename="<b>.py"` {
		t.Errorf("the download is %q, as %s", download.Body, disposition)
	}
}

func TestBadForms(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	site.Contestant("ada")
	site.Contestant("张三")
	for _, scenario := range []struct {
		username, password string
		status             int
		message, kept      string
	}{
		{"ada", sitetest.Password, 409, "is taken", `value="ada"`},
		{"ＡＤＡ", sitetest.Password, 409, "is taken", `value="ＡＤＡ"`},
		{"", sitetest.Password, 400, "A username has", `value=""`},
		{`"><b>`, sitetest.Password, 400, "A username has", `value="&#34;&gt;&lt;b&gt;"`},
		{"=1+1", sitetest.Password, 400, "A username has", "=1"},
		{strings.Repeat("a", 41), sitetest.Password, 400, "1 to 40", "aaaa"},
		{"bob", "short", 400, "8 to 256", `value="bob"`},
		{"bob", strings.Repeat("a", 20<<10), 413, "limit of 16 KiB", ""},
	} {
		site.Visitor().Post("/register", sitetest.Account(scenario.username, scenario.password)).
			Want(scenario.status, scenario.message, scenario.kept).Lacks(scenario.password + `"`)
	}
	site.Organizer().Post(sitetest.AdminWordGame+"/generate", url.Values{"seed": {"-1"}}).Want(http.StatusBadRequest, "whole number", `value="-1"`)
}
