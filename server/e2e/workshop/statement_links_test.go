package workshop_test

import (
	"net/http"
	"regexp"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestAStatementsLinksLeadToItsAttachments(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	const links = "[up](../attachments/tool.html) [root](attachments/tool.html) [bare](./tool.html) <a href='my%20kit/a%23.txt'>tag</a>\n" +
		"[secret](../data/secret/small/1.ans) [part](ool.html) [site](/tool.html) [far](https://example.com/tool.html) [here](#top)\n"
	sitetest.MustImport(t, site, sitetest.EchoPackage().With(sitetest.Files{
		"statement/problem.en.md": links + "\n[picture](wall.png) ![A wall](wall.png)\n", "solution/solution.en.md": links,
		"attachments/my kit/a#.txt": "kit", "attachments/a/tool.html": "another",
	}), false)
	visitor := site.Visitor()
	for _, path := range []string{sitetest.EchoPage, sitetest.EchoPage + "/editorial"} {
		targets := map[string]string{}
		for _, found := range regexp.MustCompile(`<a href="([^"]*)"[^>]*>(\w+)</a>`).FindAllStringSubmatch(visitor.Get(path).Want(http.StatusOK).Body, -1) {
			targets[found[2]] = found[1]
		}
		contents := map[string]string{"up": "<script>", "root": "<script>", "bare": "<script>", "tag": "kit"}
		if path == sitetest.EchoPage {
			contents["picture"] = "PNG"
		}
		for name, content := range contents {
			visitor.Get(targets[name]).Want(http.StatusOK, content)
		}
		for name, want := range map[string]string{
			"secret": "../data/secret/small/1.ans", "part": "ool.html", "site": "/tool.html", "far": "https://example.com/tool.html", "here": "#top",
		} {
			if targets[name] != want {
				t.Errorf("on %s, the link %s leads to %q, want %q", path, name, targets[name], want)
			}
		}
	}
}
