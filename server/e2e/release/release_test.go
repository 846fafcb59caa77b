// Package release_test checks today's server against records of each release, which are in testdata/NAME:
//
//	data.zip, backup.tar.gz  one site, as the release's binary wrote it
//	tokens.json              an API token and an event feed's token of that site
//	facts.txt                what the release answered about that site
//	interface.txt            the release's routes, form fields and JSON fields
//
// The records stand for users' data and programs, so they are never rewritten. record_test.go makes those of a new release.
package release_test

import (
	"archive/zip"
	"encoding/json"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// release is the folder of one release's records.
type release string

// tokens are an organizer's. Feed was issued by the frozen contest's feed, before the freeze.
type tokens struct{ API, Feed string }

func forEachRelease(t *testing.T, test func(*testing.T, release)) {
	t.Parallel()
	folders, err := os.ReadDir("testdata")
	sitetest.Must(t, err)
	for _, folder := range folders {
		t.Run(folder.Name(), func(t *testing.T) { test(t, release(filepath.Join("testdata", folder.Name()))) })
	}
}

func (r release) file(name string) string { return filepath.Join(string(r), name) }

func (r release) read(t *testing.T, name string) string {
	content, err := os.ReadFile(r.file(name))
	sitetest.Must(t, err)
	return string(content)
}

func (r release) lines(t *testing.T, name string) []string {
	return strings.Split(strings.TrimSpace(r.read(t, name)), "\n")
}

func (r release) tokens(t *testing.T) (issued tokens) {
	sitetest.Must(t, json.Unmarshal([]byte(r.read(t, "tokens.json")), &issued))
	return issued
}

// openFolder starts a site on a copy of the release's data folder. It judges nothing yet.
func (r release) openFolder(t *testing.T) *sitetest.Site {
	archive, err := zip.OpenReader(r.file("data.zip"))
	sitetest.Must(t, err)
	defer archive.Close()
	config := server.Config{Addr: "127.0.0.1:0", DataDir: t.TempDir()}
	sitetest.Must(t, os.CopyFS(config.DataDir, archive))
	return sitetest.Start(t, config)
}

// openBackup starts a site on the release's backup. It judges nothing yet.
func (r release) openBackup(t *testing.T) *sitetest.Site {
	config := server.Config{Addr: "127.0.0.1:0", DataDir: t.TempDir()}
	sitetest.Must(t, server.Restore(t.Context(), config.DataDir, r.file("backup.tar.gz")))
	return sitetest.Start(t, config)
}

// startJudging restarts a site with a worker, and without the languages that no record uses, which are slow to test.
func startJudging(t *testing.T, site *sitetest.Site) {
	site.Config.LanguagesFile = filepath.Join(t.TempDir(), "languages.yaml")
	sitetest.Must(t, os.WriteFile(site.Config.LanguagesFile, []byte(sitetest.FewLanguages), 0o600))
	site.Restart(1)
}

func logIn(site *sitetest.Site, username string) *sitetest.Client {
	client := site.Visitor()
	client.Post("/login", sitetest.Account(username, sitetest.Password)).Redirect()
	return client
}

func withToken(site *sitetest.Site, token string) *sitetest.Client {
	client := site.Visitor()
	client.Header.Set("Authorization", "Bearer "+token)
	return client
}

func form(pairs ...string) url.Values {
	values := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		values.Add(pairs[i], pairs[i+1])
	}
	return values
}

// find returns what the pattern's group matches in a reply.
func find(t *testing.T, reply *sitetest.Response, pattern string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(reply.Want(http.StatusOK).Body)
	if match == nil {
		t.Fatalf("nothing matches %s in:\n%s", pattern, reply.Body)
	}
	return match[1]
}
