package homework_test

import (
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestFromTheClassListToTheGradebook(t *testing.T) {
	sitetest.Slow(t, "needs a browser")
	site := sitetest.Start(t, sitetest.Config(t, 1))
	site.Teacher("tess")
	t.Log("the server is at", time.Now().Format("-07:00")) // Reading the zone settles it, before TZ changes.
	t.Setenv("TZ", "Asia/Shanghai")
	browser := site.Browser()
	want := func(selector string, texts ...string) {
		t.Helper()
		for _, text := range texts {
			if got := strings.Join(strings.Fields(browser.Text(selector)), " "); !strings.Contains(got, text) {
				t.Errorf("%s has %q, want %q", selector, got, text)
			}
		}
	}
	switchTo := func(username string) {
		browser.Follow(`[action="/logout"] button`)
		browser.LogIn(username)
	}

	browser.LogIn("tess")
	browser.Open("/admin/accounts/import")
	browser.Fill("text", "username,name,class,password\nada,Ada Lovelace,7A,"+sitetest.Password+"\nlei,李雷,7A,"+sitetest.Password)
	browser.Follow("#list button")
	browser.Follow("#confirm button")
	browser.Open("/admin/gradebook")
	browser.Follow("#assign")
	browser.Fill("name", "Week 1")
	browser.Fill("problems", "1 2")
	deadline := site.Clock.Now().UTC().Add(48 * time.Hour).Truncate(time.Minute)
	browser.Fill("deadline", deadline.Add(8*time.Hour).Format("2006-01-02T15:04"))
	browser.Fill("late_days", "2")
	browser.CheckLayout("homework-new")
	browser.Follow("#homework button")

	switchTo("ada")
	want("#due", "Week 1", "0 / 2")
	if due := browser.Evaluate(`document.querySelector("#due time").dateTime`); due != deadline.Format(time.RFC3339) {
		t.Errorf("the deadline is %s, want %v", due, deadline)
	}
	browser.Follow("#due a")
	browser.CheckLayout("homework-student")
	browser.Follow(`main a[href$="/word-game"]`)
	browser.Fill("language", "c")
	browser.Fill("source", sitetest.RightProgram)
	browser.Follow(`#submit button.primary`)
	want("#verdict", "Accepted")

	switchTo("tess")
	browser.Open("/admin/gradebook")
	want("#gradebook tbody", "ada Ada Lovelace 100 / 200", "lei 李雷 0 / 200")
	browser.CheckLayout("homework-gradebook")
	browser.Follow("#gradebook thead a")
	browser.Follow("#extend button")
	browser.Text("#marks .extension time")
	browser.CheckLayout("homework-marks")
	browser.Follow("#marks tbody a")
	want(".source", "main")
	browser.Fill("comment", "Good. Now name the constants.")
	browser.Follow("#comment button")
	browser.CheckLayout("homework-comment")

	switchTo("ada")
	want("#due", "1 / 2")
	browser.CheckLayout("homework-home")
	browser.Follow("#comments a")
	want("#comment", "Now name the constants.")
}
