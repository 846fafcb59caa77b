package server_test

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestADamagedAnswerIsAJudgeErrorUntilItIsRepaired(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 1))
	ada, organizer := site.Contestant("ada"), site.Organizer()
	problem, err := site.Store().Problem(t.Context(), "word-game")
	succeed(t, err)
	content, err := site.Store().VersionContent(t.Context(), problem.VersionID)
	succeed(t, err)
	const answer = "data/sample/1.ans"
	for _, file := range content.Files {
		if file.Path == answer {
			succeed(t, os.WriteFile(filepath.Join(datadir.Dir(site.Config.DataDir).Blobs(), file.Hash), make([]byte, file.Size), 0o600))
		}
	}
	submission := ada.Submit(sitetest.RightProgram)
	ada.AwaitVerdict(submission, "JE").Lacks(answer)
	organizer.Get(submission).Want(http.StatusOK, "word-game, version 1: ", "the stored file "+answer+" is damaged")
	ada.Get("/healthz").Want(http.StatusServiceUnavailable, "damaged").Lacks("word-game")
	organizer.Get("/admin").Want(http.StatusOK, "Damaged files", answer, "umpire check --repair")

	browser := site.Browser()
	logInAs(browser, "admin")
	browser.Open("/admin")
	browser.CheckLayout("damaged-files")

	repaired := 0
	succeed(t, server.Check(t.Context(), server.CheckOptions{DataDir: site.Config.DataDir, Repair: true}, func(finding server.Finding) {
		if repaired++; !finding.Repaired {
			t.Errorf("not repaired: %+v", finding)
		}
	}))
	if repaired == 0 {
		t.Error("the check found nothing")
	}
	ada.Get("/healthz").Want(http.StatusOK)
	organizer.Get("/admin").Want(http.StatusOK).Lacks("Damaged files")
	preview := organizer.Post("/admin/contests/practice/rejudge", url.Values{"verdict": {"JE"}}).Redirect()
	awaitEmptyQueue(t, site)
	organizer.Post(preview+"/apply", nil).Redirect()
	ada.AwaitVerdict(submission, "AC")
}
