package solving_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const stoneRow = "/contests/practice/problems/stone-row"

func TestTheStoneRowOnAnOwnInput(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 1))
	ada := site.Contestant("ada")
	ada.Get(stoneRow).Want(http.StatusOK, "The judge reads this input", "The seed is any number from 0 to 999999999")
	run := url.Values{"language": {"python3"}, "source": {"print(9, 1)"}, "on": {"input"}, "input": {"5\n1"}}
	site.Organizer().Post(stoneRow+"/run?part=result", run).Want(http.StatusOK, "5 of 5 stones are left")
	ada.Header.Set("Accept-Language", "zh")
	ada.Get(stoneRow).Want(http.StatusOK, "种子是 0 到 999999999 之间的任意整数")
	ada.Post(stoneRow+"/run?part=result", run).Want(http.StatusOK, "该位置没有石子").Lacks("stone")
}

func TestAnOwnInputThatFillsTheFormIsNamed(t *testing.T) {
	t.Parallel()
	ada := sitetest.Start(t, sitetest.Config(t, 0)).Contestant("ada")
	var body strings.Builder
	for _, field := range [][2]string{{"source", "typed"}, {"file", ""}, {"input", strings.Repeat("1", 4<<20)}} {
		body.WriteString("--x\r\nContent-Disposition: form-data; name=" + field[0] + "\r\n\r\n" + field[1] + "\r\n")
	}
	ada.Do(http.MethodPost, sitetest.SubmitWordGame, "multipart/form-data; boundary=x", strings.NewReader(body.String()+"--x--")).
		Want(http.StatusRequestEntityTooLarge, "Your own input is so large", "typed</textarea>")
}

// checkOwnInput tries an illegal input and one that is too large, and ends with a wrong answer on a sample.
func (s solver) checkOwnInput() {
	s.Open(sitetest.WordGame)
	s.choose("language", "python3")
	s.Holds(`source.value = "print(7) # " + "wide ".repeat(60), document.querySelector("#own-input").open = true`)
	s.choose("input", "aB")
	s.Do(chromedp.Click(chromedp.CSS("#run-input")))
	s.Text("#invalid")
	s.CheckNothingIsCutOff("a validator's reason")
	s.CheckLayout("solving-invalid")

	s.Holds(`input.value = "a".repeat(64 * 1024 + 1)`)
	s.Do(chromedp.Click(chromedp.CSS("#run-input")))
	s.Await(`document.querySelector("#editor-alert").textContent.includes("64 KiB")`)
	s.Await(`new FormData(source.form).get("input") === ""`)
	s.Follow("#submit .primary")
	if advice := s.Text("#failed-sample"); !strings.Contains(advice, "already fails on sample/1") {
		s.t.Errorf("after a failure on a sample, the page says %q", advice)
	}
	s.CheckNothingIsCutOff("a submission")
	s.CheckLayout("solving-failed-sample")
}
