package release_test

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestDataFolderOpensWhole(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) { checkSite(t, r, r.openFolder(t)) })
}

func TestBackupOpensWhole(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) { checkSite(t, r, r.openBackup(t)) })
}

func checkSite(t *testing.T, r release, site *sitetest.Site) {
	today := decodeFacts(t, readFacts(t, r, site))
	for subject, recorded := range decodeFacts(t, r.lines(t, "facts.txt")) {
		if lost := difference(recorded, today[subject]); lost != "" {
			t.Errorf("%s: %s", subject, lost)
		}
	}
	admin, ada, bob := site.Organizer(), logIn(site, "ada"), logIn(site, "bob")
	site.Visitor().Post("/login", sitetest.Account("eve", sitetest.Password)).Want(http.StatusForbidden, "disabled")
	admin.Get("/admin/accounts/2").Want(http.StatusOK, `value="艾达"`, `value="North"`)
	ada.Get("/submissions/2").Want(http.StatusNotFound)
	ada.Get("/submissions/1").Want(http.StatusOK, `data-verdict="WA"`, "Replaced by a rejudge")
	admin.Get("/submissions?verdict=WA").Want(http.StatusOK, ">#1<")
	admin.Get("/submissions?verdict=AC").Want(http.StatusOK, ">#4<").Lacks(">#1<")
	ada.Get("/contests/finished/problems/split/editorial").Want(http.StatusOK, "One of them can be 1.")
	admin.Get(splitDraft+"/strength").Want(http.StatusOK, "right.c", "seven.c")
	issued := r.tokens(t)
	withToken(site, issued.API).Get("/api/contests/frozen/event-feed?stream=false&since_token="+issued.Feed).
		Want(http.StatusOK, `"type":"submissions","id":"6"`, `"type":"judgements","id":"6"`, `"type":"submissions","id":"8"`)

	// The jobs that waited: two submissions, and a rejudge that is still open.
	startJudging(t, site)
	ada.AwaitVerdict("/submissions/8", "AC")
	bob.Get("/submissions/9/events").Want(http.StatusOK, `"final":true`)
	api := withToken(site, issued.API)
	bob.Get("/submissions/9").Want(http.StatusOK, "large/2")
	api.Get("/api/contests/practice/judgements/9").Want(http.StatusOK, `"judgement_type_id":"WA"`)
	api.Get("/api/contests/frozen/judgements/4").Want(http.StatusOK, `"current":true`, `"score":100`)
	applyRejudge(admin, "/admin/contests/frozen/rejudge/2")
	api.Get("/api/contests/frozen/judgements/4-2").Want(http.StatusOK, `"current":true`, `"score":30`)

	runTask(admin, "/publish/check")
	digest := find(t, admin.Get(splitDraft+"/publish"), `name="digest" value="(\w+)"`)
	admin.Post(splitDraft+"/publish", form("digest", digest)).Redirect()
	admin.Get("/admin/problems/split/versions/3").Want(http.StatusOK)
	bob.Get("/contests/practice/problems/split").Want(http.StatusOK, "says the draft")
	bob.AwaitVerdict(submit(bob, "practice", "split", rightSplit), "AC")
	sitetest.Must(t, server.Backup(t.Context(), site.Config.DataDir, filepath.Join(t.TempDir(), "backup")))
}

// readFacts asks a site what it holds. Each line is a subject, a tab and the answer in JSON.
func readFacts(t *testing.T, r release, site *sitetest.Site) (facts []string) {
	add := func(subject string, value any) {
		encoded, err := json.Marshal(value)
		sitetest.Must(t, err)
		facts = append(facts, subject+"\t"+string(encoded))
	}
	admin, api, visitor := site.Organizer(), withToken(site, r.tokens(t).API), site.Visitor()
	addJSON := func(who string, client *sitetest.Client, path string) {
		var value any
		sitetest.Must(t, json.Unmarshal([]byte(client.Get(path).Want(http.StatusOK).Body), &value))
		if board, ok := value.(map[string]any); ok && strings.HasSuffix(path, "/scoreboard") {
			delete(board, "time") // These two are the time of the request.
			delete(board, "contest_time")
		}
		add(who+" "+path, value)
	}
	for _, contest := range []string{"finished", "frozen", "imported", "practice"} {
		for _, endpoint := range []string{
			"", "/state", "/problems", "/groups", "/organizations", "/teams", "/submissions", "/judgements", "/runs",
			"/clarifications", "/awards", "/scoreboard",
		} {
			addJSON("organizer", api, "/api/contests/"+contest+endpoint)
		}
		addJSON("visitor", visitor, "/api/contests/"+contest+"/judgements")
		addJSON("visitor", visitor, "/api/contests/"+contest+"/scoreboard")
		board := "/contests/" + contest + "/scoreboard.csv"
		add("visitor "+board, visitor.Get(board).Want(http.StatusOK).Body)
	}
	for id := 1; id <= 9; id++ {
		source := fmt.Sprintf("/submissions/%d/source", id)
		add("organizer "+source, admin.Get(source).Want(http.StatusOK).Body)
	}
	for _, version := range []string{"split/versions/1", "split/versions/2", "word-game/versions/1", "stone-game-4/versions/1"} {
		add("tests of "+version, digestTests(t, admin.Get("/admin/problems/"+version+"/package").Want(http.StatusOK).Body))
	}
	return facts
}

// digestTests counts a package's inputs and answers, and sums them up in a checksum.
func digestTests(t *testing.T, packed string) string {
	archive, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	sitetest.Must(t, err)
	var tests []string
	for _, file := range archive.File {
		if extension := filepath.Ext(file.Name); extension == ".in" || extension == ".ans" {
			tests = append(tests, fmt.Sprintln(file.Name, file.CRC32))
		}
	}
	slices.Sort(tests)
	return fmt.Sprintf("%d files, checksum %08x", len(tests), crc32.ChecksumIEEE([]byte(strings.Join(tests, ""))))
}

func decodeFacts(t *testing.T, lines []string) map[string]any {
	facts := map[string]any{}
	for _, line := range lines {
		subject, encoded, _ := strings.Cut(line, "\t")
		var value any
		sitetest.Must(t, json.Unmarshal([]byte(encoded), &value))
		facts[subject] = value
	}
	return facts
}

// difference names the first place where today's JSON differs from the recorded. Objects may have gained fields.
func difference(recorded, today any) string {
	switch recorded := recorded.(type) {
	case map[string]any:
		object, _ := today.(map[string]any)
		for name, value := range recorded {
			if _, kept := object[name]; !kept {
				return "." + name + " is gone"
			} else if lost := difference(value, object[name]); lost != "" {
				return "." + name + lost
			}
		}
		return ""
	case []any:
		if list, ok := today.([]any); ok && len(list) == len(recorded) {
			for i := range recorded {
				if lost := difference(recorded[i], list[i]); lost != "" {
					return fmt.Sprintf("[%d]%s", i, lost)
				}
			}
			return ""
		}
	default:
		if recorded == today {
			return ""
		}
	}
	return fmt.Sprintf(" was %#v, and is %#v", recorded, today)
}
