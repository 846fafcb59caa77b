package solving_test

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// spy passes the samples, and prints a secret test's input after the word "leaked".
const spy = `#include <stdio.h>
#include <string.h>
int main(void) {
    char word[16], key[20];
    if (scanf("%15s", word) != 1) return 1;
    sprintf(key, " %s ", word);
    if (strstr(" bad aa abcab ", key)) puts("1");
    else if (strstr(" aaa cba ", key)) puts("0");
    else printf("lea%s:%s\n", "ked", word);
}`

func TestJudging(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 2))
	ada, bob, organizer := site.Contestant("ada"), site.Contestant("bob"), site.Organizer()

	for _, scenario := range []struct{ name, source, verdict, shown, hidden string }{
		{"right", sitetest.RightProgram, "AC", "secret/", "Failed on"},
		{"wrong", sitetest.WrongProgram, "WA", "Failed on test sample/", "secret/"},
		{"crash", "int main(void) { return 3; }", "RTE", "status 3", "secret/"},
		{"HTML in source and compiler text", "#error <script>alert(1)</script>", "CE", "&lt;script&gt;alert(1)", "<script>alert"},
		{"HTML in output", "#include <stdio.h>\nint main(void) { printf(\"<%s>\", \"blink\"); }", "WA", "&lt;blink&gt;", "<blink>"},
	} {
		t.Run(scenario.name, func(t *testing.T) {
			ada := ada.In(t)
			ada.AwaitVerdict(ada.Submit(scenario.source), scenario.verdict).Want(http.StatusOK, scenario.shown).Lacks(scenario.hidden)
		})
	}

	t.Run("only organizers see what quotes a secret test", func(t *testing.T) {
		bob := bob.In(t)
		submission := bob.Submit(spy)
		bob.Get(submission + "/events").Lacks("leaked")
		bob.AwaitVerdict(submission, "WA").Want(http.StatusOK, "Failed on test secret/").Lacks("leaked")
		organizer.In(t).Get(submission).Want(http.StatusOK, "leaked:")
	})

	t.Run("nor the exit status on a secret test", func(t *testing.T) {
		bob := bob.In(t)
		submission := bob.Submit(strings.Replace(spy, `printf("lea%s:%s\n", "ked", word)`, "return 77", 1))
		bob.AwaitVerdict(submission, "RTE").Want(http.StatusOK, "a status other than 0").Lacks("status 77")
		organizer.In(t).Get(submission).Want(http.StatusOK, "status 77")
	})

	t.Run("tests are reported as they finish", func(t *testing.T) {
		unhurried := "#include <unistd.h>\n" + strings.Replace(sitetest.RightProgram, "int all =", "usleep(20000); int all =", 1)
		ada := ada.In(t)
		ada.Get(ada.Submit(unhurried)+"/events").Want(http.StatusOK, "tests done.", "Accepted")
	})

	t.Run("results are public", func(t *testing.T) {
		visitor := site.Visitor().In(t)
		visitor.Get(sitetest.PracticeBoard).Want(http.StatusOK, "<bdi>ada</bdi>", "<bdi>bob</bdi>")
		visitor.Get(sitetest.WordGame).Want(http.StatusOK, "<bdi>ada</bdi>").Lacks("<bdi>bob</bdi>", "/submissions/")
	})

	t.Run("a result is stored small", func(t *testing.T) {
		var tests store.TestResults
		var size int
		sitetest.ScanDatabase(t, site, []any{&tests, &size}, "SELECT tests, octet_length(tests) + octet_length(setup) FROM judgements WHERE verdict = 'AC'")
		if len(tests) != 88 || size > 1500 {
			t.Errorf("the results of %d tests take %d bytes", len(tests), size)
		}
	})

	t.Run("a version is used once it is published", func(t *testing.T) {
		bob, organizer := bob.In(t), organizer.In(t)
		version := organizer.Post(sitetest.AdminWordGame+"/generate", url.Values{"seed": {"7"}}).Redirect()
		organizer.Get(version).Want(http.StatusOK, "Version 2", "secret/", "Publish this version")
		before := bob.Submit(sitetest.WrongProgram)
		bob.AwaitVerdict(before, "WA").Want(http.StatusOK, "test set 1")
		organizer.Post(version+"/publish", nil).Redirect()
		bob.AwaitVerdict(bob.Submit(sitetest.RightProgram), "AC").Want(http.StatusOK, "test set 2")
		bob.Get(before).Want(http.StatusOK, "test set 1")
	})

	t.Run("lost test files are the judge's error", func(t *testing.T) {
		blobs := filepath.Join(site.Config.DataDir, "blobs")
		if err := os.Rename(blobs, blobs+".away"); err != nil {
			t.Fatal(err)
		}
		submission := bob.In(t).Submit(sitetest.RightProgram)
		bob.In(t).AwaitVerdict(submission, "JE").Lacks("attempts", blobs)
		organizer.In(t).Get(submission).Want(http.StatusOK, "(5 attempts)")
		organizer.In(t).Get("/admin").Want(http.StatusOK, "Judge errors")
	})
}

func TestQueuedSubmissionIsJudgedAfterRestart(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada := site.Contestant("ada")
	submission := ada.Submit(sitetest.RightProgram)
	ada.Get(submission).Want(http.StatusOK, "In the queue")
	site.Restart(1)
	ada.AwaitVerdict(submission, "AC")
	site.Organizer().Get(sitetest.AdminWordGame).Want(http.StatusOK, "Version 1").Lacks("Version 2")
}
