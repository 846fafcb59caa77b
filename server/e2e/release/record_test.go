package release_test

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

var record = flag.String("record", "", "record the checked-out code as the release of this name")

const (
	splitDraft = "/admin/problems/split/draft"
	// The programs for the problem "split". The lucky one passes version 1, and fails the test that version 2 adds.
	rightSplit = "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"1 %d\\n\", n - 1); } /* 对 */\n"
	luckySplit = "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"1 %d\\n\", n % 100 - 1); }\n"
)

// splitPackage asks for two positive numbers with a given sum. Only its checker accepts rightSplit's output.
var splitPackage = sitetest.Files{
	"problem.yaml":            "problem_format_version: 2025-09\ntype: scoring\nname: {en: Split, zh: 拆分}\nuuid: s\nlimits: {time_limit: 2}\n",
	"statement/problem.en.md": "Print two positive numbers that add up to $n$.\n\n![A bar](bar.svg)\n",
	"statement/bar.svg":       `<svg xmlns="http://www.w3.org/2000/svg"/>`,
	"solution/solution.en.md": "One of them can be 1.\n",
	"output_validator/check.c": `#include <stdio.h>
int main(int count, char **args) {
    int n, a, b;
    if (fscanf(fopen(args[1], "r"), "%d", &n) != 1) return 1;
    return scanf("%d %d", &a, &b) == 2 && a > 0 && b > 0 && a + b == n ? 42 : 43;
}
`,
	"input_validators/range.c":     "#include <stdio.h>\nint main(void) { int n; return scanf(\"%d\", &n) == 1 && n > 1 ? 42 : 43; }\n",
	"submissions/accepted/right.c": rightSplit, "submissions/wrong_answer/seven.c": sitetest.WrongProgram,
	"data/sample/1.in": "4\n", "data/sample/1.ans": "2 2\n",
	"data/secret/small/test_group.yaml": "max_score: 30\n", "data/secret/small/1.in": "8\n", "data/secret/small/1.ans": "4 4\n",
	"data/secret/large/test_group.yaml": "max_score: 70\n", "data/secret/large/1.in": "88\n", "data/secret/large/1.ans": "44 44\n",
}

// TestRecord makes a release's records. It takes over a minute, since its contests have to freeze and end.
func TestRecord(t *testing.T) {
	if *record == "" {
		t.Skip("run it at a release, with -record NAME")
	}
	r := release(filepath.Join("testdata", *record))
	sitetest.Must(t, os.Mkdir(string(r), 0o755))
	write := func(name, content string) { sitetest.Must(t, os.WriteFile(r.file(name), []byte(content), 0o644)) }

	b := buildBinary(t)
	issued, err := json.Marshal(b.fillSite())
	sitetest.Must(t, err)
	write("tokens.json", string(issued)+"\n")
	b.run("backup", r.file("backup.tar.gz"))
	write("data.zip", b.zipData())
	write("facts.txt", strings.Join(readFacts(t, r, r.openFolder(t)), "\n")+"\n")
	write("interface.txt", strings.Join(readInterface(t, r), "\n")+"\n")
}

// binary is the umpire command, with a data folder.
type binary struct {
	t          *testing.T
	path, data string
}

func buildBinary(t *testing.T) binary {
	b := binary{t, filepath.Join(t.TempDir(), "umpire"), t.TempDir()}
	build := exec.Command("go", "build", "-o", b.path, "github.com/umpire-judge/umpire/cmd/umpire")
	build.Stderr = t.Output()
	sitetest.Must(t, build.Run())
	return b
}

func (b binary) command(args ...string) *exec.Cmd {
	command := exec.CommandContext(b.t.Context(), b.path, append(args, "--data", b.data)...)
	command.Env, command.Stderr = append(os.Environ(), "UMPIRE_ADMIN_PASSWORD="+sitetest.Password), b.t.Output()
	return command
}

func (b binary) run(args ...string) {
	b.t.Helper()
	sitetest.Must(b.t, b.command(args...).Run())
}

func (b binary) importFile(kind, name, content string, flags ...string) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), name)
	sitetest.Must(b.t, os.WriteFile(path, []byte(content), 0o600))
	b.run(append([]string{"import", kind, path}, flags...)...)
}

// serve starts the binary, and points the clients of a site at it.
func (b binary) serve(site *sitetest.Site, workers string) (stop func()) {
	command := b.command("serve", "--addr", "127.0.0.1:0", "--workers", workers)
	output, err := command.StdoutPipe()
	sitetest.Must(b.t, err)
	sitetest.Must(b.t, command.Start())
	greeting, err := bufio.NewReader(output).ReadString('\n')
	sitetest.Must(b.t, err)
	site.URL = regexp.MustCompile(`http://\S+`).FindString(greeting)
	return func() {
		sitetest.Must(b.t, command.Process.Signal(os.Interrupt))
		sitetest.Must(b.t, command.Wait())
	}
}

// fillSite makes a site with a little of everything. The other tests rely on its names and its submissions' numbers.
func (b binary) fillSite() (issued tokens) {
	t := b.t
	sitetest.Must(t, os.WriteFile(filepath.Join(b.data, "languages.yaml"), []byte(sitetest.FewLanguages), 0o600))
	// Taking the ids of these two built-in problems keeps megabytes of tests out of the records.
	b.importFile("problem", "stone-game-3.zip", splitPackage.Zip(), "--hidden")
	b.importFile("problem", "stone-game-6.zip", splitPackage.Zip(), "--hidden")
	b.importFile("problem", "split.zip", splitPackage.Zip())
	site := sitetest.Start(t, sitetest.Config(t, 0))
	site.Stop() // It only lends its clients.
	stop := b.serve(site, "1")
	admin, ada, bob := site.Organizer(), site.Contestant("ada"), site.Contestant("bob")
	site.Contestant("eve")
	admin.Post("/admin/accounts/2", form("do", "edit", "name", "艾达", "organization", "North")).Redirect()
	admin.Post("/admin/accounts/4", form("do", "disable")).Redirect()
	issued.API = find(t, admin.Post("/tokens", form("name", "script")), `id="secret" value="([^"]+)"`)
	api := withToken(site, issued.API)

	end := time.Now().Add(70 * time.Second).Truncate(time.Second)
	for _, contest := range [][2]string{{"finished", "icpc"}, {"frozen", "ioi"}} {
		createContest(admin, contest[0], "rule", contest[1], "start", end.Add(-time.Hour).UTC().Format("2006-01-02T15:04:05"))
		ada.Post("/contests/"+contest[0]+"/join", nil).Redirect()
		bob.Post("/contests/"+contest[0]+"/join", nil).Redirect()
	}
	ada.Post("/contests/finished/questions", form("problem", "split", "text", "Can n be 1?")).Redirect()
	admin.Post("/admin/contests/finished/questions/1/answer", form("text", "No.", "to", "all")).Redirect()
	bob.Post("/contests/frozen/questions", form("text", "Is there a break?")).Redirect()
	ada.AwaitVerdict(submit(ada, "finished", "split", luckySplit), "AC")
	bob.AwaitVerdict(submit(bob, "finished", "split", sitetest.WrongProgram), "WA")
	bob.AwaitVerdict(submit(bob, "finished", "split", rightSplit), "AC")
	ada.AwaitVerdict(submit(ada, "frozen", "split", luckySplit), "AC")
	issued.Feed = find(t, api.Get("/api/contests/frozen/event-feed?stream=false"), `(?s).*"token":"([^"]+)"`)

	time.Sleep(time.Until(end.Add(-time.Minute))) // The freeze begins.
	ada.AwaitVerdict(submit(ada, "finished", "word-game", sitetest.RightProgram), "AC")
	bob.AwaitVerdict(submit(bob, "frozen", "split", rightSplit), "AC")
	ada.AwaitVerdict(submit(ada, "practice", "stone-game-4", sitetest.WrongProgram), "WA")
	ada.Post("/submissions/7/counterexample", nil).Redirect()
	ada.Get("/submissions/7/counterexample/events").Want(http.StatusOK, `"final":true`)
	b.importFile("problem", "split.zip", splitPackage.With(sitetest.Files{"data/secret/large/2.in": "424\n", "data/secret/large/2.ans": "212 212\n"}).Zip())
	applyRejudge(admin, admin.Post("/admin/contests/finished/rejudge", form("problem", "split")).Redirect())
	admin.Post(splitDraft, form("from", "2")).Redirect()
	admin.Post(splitDraft+"/statement", form("text", "Split $n$, says the draft.")).Redirect()
	runTask(admin, "/tests", "input", "31337\n", "group", "secret/large")
	runTask(admin, "/strength")
	stop()

	// With no worker, these stay in the queue.
	stop = b.serve(site, "0")
	submit(ada, "frozen", "word-game", sitetest.RightProgram)
	admin.Post("/admin/contests/frozen/rejudge", form("submission", "4")).Redirect()
	if time.Now().After(end) {
		t.Fatal("the contests ended too soon: record on an idle machine")
	}
	time.Sleep(time.Until(end))
	submit(bob, "practice", "split", luckySplit)
	admin.Post("/admin/contests/finished/finalize", nil).Redirect()
	admin.Post("/admin/contests/finished/thaw", nil).Redirect()
	b.importFile("contest", "feed.ndjson", api.Get("/api/contests/finished/event-feed?stream=false").Body, "--id", "imported")
	stop()
	return issued
}

// zipData leaves out the folders that a server makes again, which hold compiled programs.
func (b binary) zipData() string {
	for _, name := range []string{"scratch", "compiled", "cache"} {
		sitetest.Must(b.t, os.RemoveAll(filepath.Join(b.data, name)))
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	sitetest.Must(b.t, archive.AddFS(os.DirFS(b.data)))
	sitetest.Must(b.t, archive.Close())
	return packed.String()
}

// createContest makes an open contest of one hour, whose last minute is frozen.
func createContest(admin *sitetest.Client, id string, fields ...string) {
	admin.Post("/admin/contests/new", form(append(fields,
		"id", id, "name", "The "+id+" cup", "zone", "UTC", "hours", "1", "minutes", "0", "freeze", "1", "penalty", "20", "entry", "open")...)).Redirect()
	for _, problem := range []string{"split", "word-game"} {
		admin.Post("/admin/contests/"+id+"/problems", form("problem", problem)).Redirect()
	}
}

func submit(client *sitetest.Client, contest, problem, source string) (page string) {
	return client.Post(fmt.Sprintf("/contests/%s/problems/%s/submit", contest, problem), form("language", "c", "source", source)).Redirect()
}

// awaitRejudge waits until a rejudge can be applied.
func awaitRejudge(admin *sitetest.Client, page string) {
	updates := admin.Updates(page + "/events")
	defer updates.Close()
	for judged := false; !judged; {
		judged = strings.Contains(updates.Next().Body, "/apply")
	}
}

func applyRejudge(admin *sitetest.Client, page string) {
	awaitRejudge(admin, page)
	admin.Post(page+"/apply", nil).Redirect()
}

// runTask posts a form to the draft of "split", and waits for the work that it starts.
func runTask(admin *sitetest.Client, path string, fields ...string) {
	admin.Post(splitDraft+path, form(fields...)).Redirect()
	admin.Get(splitDraft + "/task").Want(http.StatusOK)
}
