package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/internal/version"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestTheAPINamesUmpiresVersion(t *testing.T) {
	t.Parallel()
	reply := sitetest.Start(t, sitetest.Config(t, 0)).Visitor().Do("GET", "/api", "", nil).Want(http.StatusOK)
	if want := `"provider":{"name":"Umpire","version":"` + version.String() + `"}`; !strings.Contains(reply.Body, want) {
		t.Errorf("no %s in %s", want, reply.Body)
	}
}

func TestPathsAndMethods(t *testing.T) {
	t.Parallel()
	visitor := sitetest.Start(t, sitetest.Config(t, 0)).Visitor()
	const reads, posts = "GET, HEAD, OPTIONS", "GET, HEAD, POST, OPTIONS"
	for _, c := range []struct {
		method, path     string
		status           int
		allow, preflight string
	}{
		{"GET", "/api", 200, "", ""},
		{"GET", "/api/", 200, "", ""},
		{"GET", "/api/v4/", 200, "", ""},
		{"GET", "/api//v4//contests//practice/teams/", 200, "", ""},
		{"HEAD", practiceAPI + "/problems/word-game", 200, "", ""},
		{"GET", "/api/v4/v4", 404, "", ""},
		{"GET", "/api/contests/nowhere", 404, "", ""},
		{"GET", practiceAPI + "/team", 404, "", ""},
		{"GET", practiceAPI + "/teams/1/files", 404, "", ""},
		{"DELETE", practiceAPI + "/submissions/1/file", 404, "", ""},
		{"GET", practiceAPI + "/submissions/1/files", 401, "", ""},
		{"POST", practiceAPI + "/submissions/", 401, "", ""},
		{"POST", practiceAPI, 405, reads, ""},
		{"POST", practiceAPI + "/submissions/1", 405, reads, ""},
		{"PUT", practiceAPI + "/clarifications", 405, posts, ""},
		{"OPTIONS", practiceAPI + "/submissions", 204, "", posts},
		{"OPTIONS", "/api/nothing", 204, "", reads},
	} {
		reply := visitor.Do(c.method, c.path, "", nil).Want(c.status)
		if c.status >= http.StatusBadRequest {
			wantAPIError(t, reply, c.status, "")
		}
		if h := reply.Header; h.Get("Allow") != c.allow || h.Get("Access-Control-Allow-Methods") != c.preflight || h.Get("Access-Control-Allow-Origin") != "*" {
			t.Errorf("%s %s has the headers %v", c.method, c.path, h)
		}
	}
}
