package hall_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const (
	printForm = "/contests/cup/print"
	printouts = sitetest.CupAdmin + "/printouts"
)

func TestPrintingKeepsToItsQuotaTimeAndPlace(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	cy, di := cup.Teammate("cy"), cup.Teammate("di")
	paste := func(client *sitetest.Client, text string) *sitetest.Response {
		return client.Post(printForm, form("text", text, "language", "c"))
	}
	cy.Get("/contests/cup").Lacks(printForm)
	paste(cy, "int a;").Want(http.StatusForbidden, "Printing is off")
	cup.Admin.Post(settings, form("pages", "1001")).Want(http.StatusBadRequest)
	cup.Admin.Post(settings, form("pages", "4")).Redirect()
	cup.Admin.Post(settings, form(fmt.Sprint("seat.", entrantID(t, cup.Site, "cup", "cy")), "C3")).Redirect()
	cy.Get("/contests/cup").Want(http.StatusOK, printForm)
	paste(cup.Bob, "int a;").Want(http.StatusForbidden, "entrants can print")

	queue := cup.Admin.Updates(printouts + "/events")
	queue.Next().Want(http.StatusOK, "Nothing is waiting")
	paste(cy, "int a; // <b>\r\n"+strings.Repeat("a++;\r\n", 60)).Redirect()
	queue.Next().Want(http.StatusOK, "Owls", "C3", "2 pages")
	paste(di, strings.Repeat("kept\n", 121)).Want(http.StatusConflict, "Pages needed: 3. Pages left: 2.", "kept\nkept")
	paste(di, " \r\n").Want(http.StatusBadRequest, "nothing to print")
	paste(di, strings.Repeat("a\n", 3001)).Want(http.StatusRequestEntityTooLarge)
	di.Upload(printForm, nil, "a.out", "\x7fELF\x00\x00\x00\x00\x00\x01").Want(http.StatusBadRequest, "not plain text")
	di.Upload(printForm, nil, "notes.pdf", "%PDF-1.4\n").Want(http.StatusBadRequest, "not plain text")
	di.Upload(printForm, form("text", "typed"), "a.py", "pass").Want(http.StatusBadRequest, "typed")
	di.Upload(printForm, nil, "gbk.py", "if a:\r\n\tpass # \xd6\xd0\xce\xc4\xd7\xa2\xca\xcd\r\n").Redirect()
	di.Get(printForm).Want(http.StatusOK, "1 of your 4 pages", "gbk.py")
	cup.Bob.Get(printForm).Lacks("gbk.py")

	cy.Get(printouts + "/pages?id=1").Want(http.StatusForbidden)
	cup.Contest("other", sitetest.Times{Start: -time.Hour, End: time.Hour})
	cup.Admin.Get("/admin/contests/other/printouts/pages?id=1").Want(http.StatusNotFound)
	cup.Admin.Get(cup.Admin.Post(printouts, form("id", "1")).Redirect()).
		Want(http.StatusOK, `<span class="kt">int</span>`, "&lt;b&gt;", "Page 2 of 2", "C3")
	cup.Admin.Post(printouts, form("id", "1")).Want(http.StatusConflict)
	cup.Admin.Get(cup.Admin.Post(printouts, map[string][]string{"id": {"1", "2"}}).Redirect()).
		Want(http.StatusOK, "中文注释", `<span class="k">pass</span>`).Lacks("Page 2", "\tpass")
	cup.Admin.Post(printouts, form("id", "2", "requeue", "true")).Redirect()
	cup.Admin.Get(printouts).Want(http.StatusOK, "Waiting · 1")

	cup.Admin.Post(sitetest.CupAdmin+"/places", form("ranges", "192.0.2.1")).Redirect()
	paste(cy, "int a;").Want(http.StatusForbidden, "127.0.0.1")
	cup.Reschedule(cup.Record, sitetest.Times{Start: -time.Hour, End: -time.Minute})
	paste(cy, "int a;").Want(http.StatusForbidden, "only while")
	cup.Judged(cup.Record, "di", "word-game", time.Minute, judge.Accepted)
	cup.Admin.Post(fmt.Sprintf("/admin/accounts/%d/erase", cup.AccountID("di")), form("do", "anonymise", "username", "di")).Redirect()
	cup.Admin.Get(printouts + "/pages?id=2").Want(http.StatusNotFound)
}

func TestTheBookletHasWhatItsReaderMayRead(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	const booklet = "/contests/cup/booklet"
	sitetest.MustImport(t, cup.Site, sitetest.EchoPackage(), true)
	cup.Admin.Post(sitetest.CupAdmin+"/problems", form("problem", "echo")).Redirect()
	cup.Visitor().Get(booklet).Want(http.StatusOK, "B. Echo chamber", "shown instead", "/contests/cup/problems/echo/files/").Lacks("424242", "separate PDF")
	cup.Ada.Get(booklet+"?lang=sv").Want(http.StatusOK, "The statement of B is a PDF", "problem.sv.pdf", "shown instead")

	cup.Admin.Post(sitetest.CupAdmin+"/places", form("ranges", "192.0.2.1")).Redirect()
	cup.Ada.Get(booklet).Want(http.StatusForbidden)
	cup.Admin.Post(sitetest.CupAdmin+"/places", form("ranges", "")).Redirect()
	cup.Admin.Post(sitetest.CupAdmin+"/exam", form("minutes", "30", "named_files", "true", "base.echo", "again")).Redirect()
	cup.Ada.Get(booklet).Want(http.StatusNotFound).Lacks("Echo")
	cup.Ada.Post("/contests/cup/start", form("confirm", "true")).Redirect()
	cup.Ada.Get(booklet).Want(http.StatusOK, "again.in")
	cup.Reschedule(cup.Record, sitetest.Times{Start: time.Hour, End: 2 * time.Hour})
	cup.Bob.Get(booklet).Want(http.StatusNotFound).Lacks("Echo")
	cup.Admin.Get(booklet).Want(http.StatusOK, "Echo chamber")
	cup.Reschedule(cup.Record, sitetest.Times{Start: -2 * time.Hour, End: -time.Hour})
	cup.Contest("next", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, "echo")
	cup.Ada.Get(booklet).Want(http.StatusOK, "A. ").Lacks("Echo", "shown instead")
	cup.Admin.Get("/contests/practice/booklet").Want(http.StatusNotFound)
}

func TestThePagesCountedAreThePagesPrinted(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	browser := cup.Browser()
	list := "username,team,seat\nada," + strings.Repeat("很长的队名 Team ", 18) + ",Room 2 A-12\nbob,,\n"
	cup.Admin.Post("/admin/accounts/import", form("text", list, "contest", "cup", "confirm", "true")).Want(http.StatusOK)
	cup.Admin.Post(settings, form("pages", "20")).Redirect()
	cup.Ada.Upload(printForm, nil, "main.c", sitetest.RightProgram+strings.Repeat("\tint a = 1;\t// 注释 😀 ก็ é\f\n", 60)).Redirect()
	cup.Ada.Upload(printForm, nil, strings.Repeat("long", 30)+".txt", strings.Repeat("W", 60*90)+"\n"+strings.Repeat("汉", 60*45)).Redirect()
	cup.Bob.Post(printForm, form("text", strings.Repeat("\n", 60)+"last")).Redirect()
	cup.Ada.Get(printForm).Want(http.StatusOK, "16 of your 20")

	browser.LogIn("admin")
	browser.Open(printouts)
	browser.Follow("#waiting header button")
	if counted := browser.Text("h1"); counted != "6 pages" {
		t.Errorf("the batch has %s", counted)
	}
	for _, paper := range []sitetest.Paper{sitetest.A4, sitetest.Letter} {
		if printed := browser.PrintedPages("printouts", paper); printed != 6 {
			t.Errorf("%d pages of %s are printed, want 6", printed, paper.Name)
		}
	}

	// Each of these short statements fits a page, and would share one if it did not start its own.
	sitetest.MustImport(t, cup.Site, sitetest.EchoPackage(), true)
	cup.Admin.Post(sitetest.CupAdmin+"/problems", form("problems", "echo "+sitetest.StoneGame())).Redirect()
	cup.Admin.Post(settings, form("suggest", "true")).Redirect()
	browser.Open("/contests/cup/booklet")
	if printed := browser.PrintedPages("booklet", sitetest.A4); printed != 4 {
		t.Errorf("the booklet has %d pages, want a cover and three problems", printed)
	}
}
