package homework_test

import (
	"archive/zip"
	"io/fs"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestExportsKeepNamesAsText(t *testing.T) {
	c := newClass(t)
	sitetest.OpenDatabase(t, c.Site).Run(`UPDATE users SET name = IIF(username = 'ada', '=1+1/../李雷', '007') WHERE username IN ('ada', 'bob')`)
	id := c.assign("name", `@../C:\x`)
	c.submit(c.ada, id, "word-game", judge.Accepted, 0)
	c.submit(c.ada, id, "word-game", judge.WrongAnswer, 0)
	c.wantCSV(c.teacher, "/admin/gradebook.csv", "ada,'=1+1/../李雷,7A,100,200,1,100", "bob,007,7A,0,200,1,0")
	c.teacher.Get("/admin/gradebook.csv").Want(http.StatusOK, `,'@../C:\x (200)`)
	c.teacher.Get("/submissions?contest="+id).Want(http.StatusOK, "李雷")

	workbook, err := excelize.OpenReader(strings.NewReader(c.teacher.Get("/admin/gradebook.xlsx").Body))
	sitetest.Must(t, err)
	for cell, want := range map[string]string{"B2": "=1+1/../李雷", "B3": "007", "G2": "100"} {
		value, _ := workbook.GetCellValue("Sheet1", cell)
		formula, _ := workbook.GetCellFormula("Sheet1", cell)
		kind, _ := workbook.GetCellType("Sheet1", cell)
		if value != want || formula != "" || (kind == excelize.CellTypeInlineString) != (cell != "G2") {
			t.Errorf("%s is %q of type %d, with the formula %q", cell, value, kind, formula)
		}
	}

	sent := c.teacher.Get("/admin/gradebook.zip").Want(http.StatusOK).Body
	archive, err := zip.NewReader(strings.NewReader(sent), int64(len(sent)))
	sitetest.Must(t, err)
	if len(archive.File) != 1 || !regexp.MustCompile(`^____C__x_hw-\w+/ada__1_1____李雷_\d+/A_1\.c$`).MatchString(archive.File[0].Name) {
		t.Fatalf("the zip has %d files, and the first is %q", len(archive.File), archive.File[0].Name)
	}
	if source, err := fs.ReadFile(archive, archive.File[0].Name); string(source) != sitetest.RightProgram {
		t.Errorf("the source is %q: %v", source, err)
	}
}

func TestComments(t *testing.T) {
	c := newClass(t)
	id := c.assign()
	submission := c.submit(c.ada, id, "word-game", judge.Accepted, 0)
	comment := func(client *sitetest.Client, contestID, seen, text string) *sitetest.Response {
		return client.Post("/admin/contests/"+contestID+submission+"/comment", sitetest.Form("seen", seen, "comment", text))
	}
	comment(c.ada, id, "", "Perfect").Want(http.StatusForbidden)
	comment(c.teacher, c.assign(), "", "Elsewhere").Want(http.StatusNotFound)
	comment(c.teacher, id, "", strings.Repeat("好", 2001)).Want(http.StatusBadRequest, "好好")
	comment(c.teacher, id, "", "Ada, see <b>line 3</b>.").Redirect()
	comment(c.teacher, id, "", "From an old page").Want(http.StatusConflict, "From an old page")
	c.ada.Get(submission).Want(http.StatusOK, "see &lt;b&gt;line 3").Lacks("Save the comment")
	c.ada.Get("/").Want(http.StatusOK, submission+"#comment")
	c.bob.Get("/").Lacks("#comment")
	sitetest.Must(t, c.Store().AnonymiseUser(t.Context(), c.AccountID("ada")))
	c.teacher.Get(submission).Want(http.StatusOK).Lacks("line 3")
}
