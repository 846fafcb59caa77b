package workshop_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// standardPolygonPackage has neither its generated test nor any answer.
func standardPolygonPackage() sitetest.Files {
	return sitetest.Files{
		"problem.xml": `<problem short-name="echo"><names><name language="english" value="Echo"/></names>
<judging><testset name="tests"><time-limit>1000</time-limit><memory-limit>268435456</memory-limit><input-path-pattern>tests/%02d</input-path-pattern>
<tests><test sample="true" group="0"/><test cmd="digits 3" group="1" points="100"/></tests>
<groups><group name="1" points-policy="complete-group"><dependencies><dependency group="0"/></dependencies></group></groups></testset></judging>
<files><executables><executable><source path="files/digits.c"/></executable></executables></files>
<assets><checker><source path="check.c"/></checker><solutions><solution tag="main"><source path="echo.c"/></solution></solutions></assets></problem>`,
		"statement-sections/english/legend.tex": "Print it again.", "tests/01": "17\n",
		"files/digits.c": numberGenerator("1000"), "echo.c": sitetest.EchoProgram("n"),
		"check.c": `#include <stdio.h>
int main(int n, char **arg) {
	int got, want;
	return fscanf(fopen(arg[2], "r"), "%d", &got) != 1 || fscanf(fopen(arg[3], "r"), "%d", &want) != 1 || got != want;
}`,
	}
}

func TestAStandardPolygonPackageIsJudgedAndHardened(t *testing.T) {
	t.Parallel()
	site, organizer := sitetest.DraftOfEcho(t, 1, standardPolygonPackage())
	if again := sitetest.MustImport(t, site, standardPolygonPackage(), false); again.Changed {
		t.Errorf("the same package gave %+v", again)
	}
	ada := site.Contestant("ada")
	ada.Get(sitetest.EchoPage).Want(http.StatusOK, "Print it again.", "17")
	ada.AwaitVerdict(sitetest.SubmitEcho(ada, "c", sitetest.EchoProgram("n == 13 ? 0 : n")).Redirect(), "WA")
	ada.AwaitVerdict(sitetest.SubmitEcho(ada, "c", sitetest.EchoProgram("n % 100")).Redirect(), "AC")

	organizer.Get(sitetest.AdminEcho+"/draft/plan").Want(http.StatusOK, "digits", "<code>3</code>")
	sitetest.AfterTask(organizer, echoHarden, url.Values{"accepted": {"true"}, "seconds": {"100"}, "seed": {"1"}}).Want(http.StatusOK, "caught 1 of 1")
	sitetest.AfterTask(organizer, echoHarden+"/add", url.Values{"finding": {"all"}, "group": {"secret/1"}}).Want(http.StatusOK, "1 test was added", "Test secret/1/")

	version := organizer.Upload("/admin/problems", nil, "echo-2.zip", standardPolygonPackage().With(sitetest.Files{"tests/01": "18\n"}).Zip()).Redirect()
	organizer.Get(version).Want(http.StatusOK, "Version 2", "2 tests")
	downloaded := organizer.Get(version + "/package").Want(http.StatusOK).Body
	organizer.Get(organizer.Upload("/admin/problems", nil, "echo.zip", downloaded).Redirect()).Want(http.StatusOK, "Echo", "2 tests")
}
