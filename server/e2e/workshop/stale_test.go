package workshop_test

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// editAction returns where a page's form posts its edit.
func editAction(page *sitetest.Response) string {
	return html.UnescapeString(regexp.MustCompile(`action="([^"]*seen=\w+)"`).FindStringSubmatch(page.Body)[1])
}

func TestSecondTabDoesNotOverwriteUnwarned(t *testing.T) {
	t.Parallel()
	_, editor := newTwice(t, 0)
	editor.program("generator", twiceGenerator)
	for page, form := range map[string]func(text string) url.Values{
		"/statement": func(text string) url.Values { return url.Values{"text": {text}} },
		"/settings":  func(text string) url.Values { return twiceSettings(url.Values{"title.en": {text}}) },
		"/programs/edit?path=generators/generator.c": func(text string) url.Values {
			return url.Values{"role": {"generator"}, "replaces": {"generators/generator.c"}, "language": {"c"}, "source": {"// " + text}}
		},
	} {
		action := editAction(editor.Get(twiceDraft + page))
		editor.Post(action, form("FirstTab")).Redirect()
		warned := editor.Post(action, form("SecondTab")).Want(http.StatusConflict, "changed after you opened it", "SecondTab")
		editor.Get(twiceDraft+page).Want(http.StatusOK, "FirstTab")
		editor.Post(editAction(warned), form("SecondTab")).Redirect()
		editor.Get(twiceDraft+page).Want(http.StatusOK, "SecondTab")
		editor.send("/settings", twiceSettings(nil))
	}
}

func TestTranslationKeepsAnotherLanguagesImage(t *testing.T) {
	t.Parallel()
	_, editor := newTwice(t, 0)
	for _, tag := range []string{"en", "zh"} {
		editor.Upload(twiceDraft+"/statement?lang="+tag, url.Values{"text": {"![](f.svg)"}}, "f.svg", "<svg>"+tag+"</svg>").Redirect()
	}
	for _, tag := range []string{"en", "zh"} {
		image := regexp.MustCompile(twiceDraft + `/shown/[^"]+`).FindString(editor.Get(twiceDraft + "/statement?lang=" + tag).Body)
		editor.Get(image).Want(http.StatusOK, "<svg>"+tag)
	}
}

func TestResultsEndWithWhatTheyRestOn(t *testing.T) {
	t.Parallel()
	_, editor := newTwice(t, 0)
	editor.program("reference", sitetest.EchoProgram("2 * n"))
	editor.send("/tests", url.Values{"input": {"2"}, "answer": {"4.001"}}).Want(http.StatusOK, "Answers differ")
	tolerant := twiceSettings(url.Values{"float_absolute_tolerance": {"0.1"}})
	editor.send("/settings", tolerant)
	editor.send("/tests/recheck", nil).Lacks("Answers differ", "Unchecked")
	editor.send("/settings", twiceSettings(nil))
	editor.send("/tests/recheck", nil).Want(http.StatusOK, "Answers differ")

	editor.program("generator", numberGenerator("5"))
	editor.program("solution", sitetest.EchoProgram("n"), "expected", "wrong_answer")
	const outdated = "Found before the programs"
	editor.send("/harden", url.Values{"solution": {"submissions/wrong_answer/solution.c"}, "seconds": {"100"}}).
		Want(http.StatusOK, "caught 1 of 1").Lacks(outdated)
	editor.program("reference", sitetest.EchoProgram("n"))
	editor.Get(twiceDraft+"/harden").Want(http.StatusOK, outdated)

	editor.send("/tests/change", url.Values{"all": {"true"}, "action": {"delete"}})
	editor.send("/tests", url.Values{"input": {"3"}})
	editor.Get(twiceDraft+"/publish").Want(http.StatusOK, `data-point="answers met"`)
	editor.send("/programs/delete", url.Values{"path": {"submissions/accepted/reference.c"}})
	editor.send("/tests/recheck", nil)
	editor.Get(twiceDraft+"/publish").Want(http.StatusOK, `data-point="answers unmet"`)
}
