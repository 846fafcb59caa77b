package workshop_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestSearchKeepsToSmallSeededInputs(t *testing.T) {
	t.Parallel()
	site, editor := newTwice(t, 1)
	const header = "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char **v) { "
	editor.Upload(twiceDraft+"/statement?kind=editorial", url.Values{"text": {"Shift it."}}, "b.svg", `<svg xmlns="http://www.w3.org/2000/svg"/>`).Redirect()
	editor.program("reference", sitetest.EchoProgram("2 * n"))
	editor.program("generator", header+`puts("424242"); }`, "name", "picked.c")
	editor.program("generator", header+`printf("424242 %2000s\n", v[c - 1]); }`, "name", "large.c")
	editor.program("generator", header+`printf("%d\n", atoi(v[c - 1]) % 5); }`, "name", "small.c")
	editor.send("/tests", url.Values{"input": {"424242"}})
	editor.send("/tests", url.Values{"input": {"77"}, "sample": {"on"}})
	editor.publish("true").Redirect()

	ada := site.Contestant("ada")
	var paths []string
	for _, expression := range []string{"n > 400000 ? 0 : 2 * n", "n > 9 ? 0 : 2 * n"} {
		path := ada.Post(twicePage+"/submit", url.Values{"language": {"c"}, "source": {sitetest.EchoProgram(expression)}}).Redirect()
		ada.AwaitVerdict(path, "WA")
		paths = append(paths, path)
	}
	ada.Post(paths[0]+"/counterexample", nil).Redirect()
	ada.Post(paths[1]+"/counterexample", nil).Want(http.StatusTooManyRequests, "already have a search")
	ada.Get(paths[0] + "/counterexample/events").Lacks("424242")
	ada.Get(paths[0]).Want(http.StatusOK, "No small failing input", "5 inputs tried", "Search again", "Look for overflow").
		Lacks("424242", "already fails")
	// A program that fails on a sample needs no large input to go wrong.
	ada.Post(paths[1]+"/counterexample", nil).Redirect()
	ada.Get(paths[1] + "/counterexample/events")
	ada.Get(paths[1]).Want(http.StatusOK, "No small failing input", "already fails on sample/1").Lacks("Look for overflow")

	ada.Get(twicePage+"/editorial").Want(http.StatusOK, "Shift it.", twicePage+"/editorial/files/solution/b.svg")
	ada.Get(twicePage + "/editorial/files/solution/b.svg").Want(http.StatusOK)
	ada.Get(twicePage + "/editorial/files/problem.yaml").Want(http.StatusNotFound)
	ada.Get(twicePage + "/play").Want(http.StatusNotFound)
}
