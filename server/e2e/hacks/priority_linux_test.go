package hacks_test

import (
	"fmt"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// It is not parallel, since it takes all cores but one from the process.
func TestAHackWaitsBehindASubmission(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	config := sitetest.Config(t, 1)
	sitetest.OnlyLanguages(t, config.DataDir, sitetest.ShellEntry)
	site := sitetest.Start(t, config)
	// The process id tells this validator from every other process on the machine.
	seconds := fmt.Sprint("602.", os.Getpid())
	sitetest.MustImport(t, site, sitetest.ShellPackage().With(sitetest.Files{
		"input_validators/endless/run": "#!/bin/sh\nexec sleep " + seconds, "submissions/accepted/echo/run": "#!/bin/sh\ncat",
	}), false)
	validator := func() string {
		files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
		files = append(slices.DeleteFunc(files, func(file string) bool {
			line, _ := os.ReadFile(file)
			return string(line) != "sleep\x00"+seconds+"\x00"
		}), "")
		return files[0]
	}
	site.Organizer().Post(adminHacks, opening).Redirect()
	ada := site.Contestant("ada")
	ada.Post(targets, agreeing).Redirect()
	target := sitetest.SubmitEcho(ada, "sh", "cat").Redirect()
	ada.AwaitVerdict(target, "AC")

	hack := ada.Post(sitetest.EchoPage+"/hack/"+path.Base(target), sitetest.Form("input", "5")).Redirect()
	sitetest.Await(t, "the hack has the only core", func() bool { return validator() != "" })
	first := validator()
	ada.AwaitVerdict(sitetest.SubmitEcho(ada, "sh", "echo 0").Redirect(), "WA")
	if validator() != first {
		t.Error("the submission has waited until the hack's validator ended")
	}
	ada.Get(hack).Want(http.StatusOK, `data-state="waiting"`)
}
