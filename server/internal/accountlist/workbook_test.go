package accountlist

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/locale"
	"github.com/umpire-judge/umpire/templates"
)

type testBook struct {
	*excelize.File
	t *testing.T
}

func newBook(t *testing.T, rows ...[]any) testBook {
	book := testBook{excelize.NewFile(), t}
	book.fill("Sheet1", rows...)
	return book
}

func (b testBook) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b testBook) fill(name string, rows ...[]any) int {
	index, err := b.NewSheet(name)
	b.must(err)
	for i, row := range rows {
		b.must(b.SetSheetRow(name, fmt.Sprint("A", i+1), &row))
	}
	return index
}

func (b testBook) format(cell, code string) {
	style, err := b.NewStyle(&excelize.Style{CustomNumFmt: &code})
	b.must(err)
	b.must(b.SetCellStyle("Sheet1", cell, cell, style))
}

func (b testBook) raw() string {
	saved, err := b.WriteToBuffer()
	b.must(err)
	return saved.String()
}

// wantNotes checks a file's faults, or else the warnings of its decoding.
func wantNotes(t *testing.T, raw string, want ...string) {
	t.Helper()
	messages, err := locale.Load(templates.Files)
	if err != nil {
		t.Fatal(err)
	}
	content, notes, err := Decode([]byte(raw), "")
	if err == nil {
		_, err = Parse(content)
	}
	if faults, refused := errors.AsType[Notes](err); refused {
		notes = faults
	}
	if got := notes.In(messages.Match("en")); !slices.EqualFunc(got, want, strings.Contains) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAWorkbookAsPeopleSaveIt(t *testing.T) {
	book := newBook(t, []any{"报名表"}, nil, []any{"学号", "姓名", "密码", "队名", "生日"},
		[]any{202300000001, "Lee,\n\"Ann\"", 123456, "Owls", time.Date(2005, 3, 1, 0, 0, 0, 0, time.UTC)},
		[]any{202300000002, "李雷", 1.5},
		nil,
		[]any{7, nil, "007", 3},
		[]any{8},
		[]any{1234},
		[]any{1235},
		[]any{202300000003},
	)
	book.must(book.MergeCell("Sheet1", "A1", "E1"))
	book.must(book.MergeCell("Sheet1", "D4", "D5"))
	for cell, code := range map[string]string{"A5": "0.00E+00", "A7": "000", "A8": `"S-"000`, "A9": "#,##0", "A10": "0.00_ ", "A11": "General"} {
		book.format(cell, code)
	}
	wantSlips(t, book.raw(), []auth.Slip{
		{Username: "202300000001", Name: `Lee, "Ann"`, Password: "123456", Team: "Owls"},
		{Username: "202300000002", Name: "李雷", Password: "1.5", Team: "Owls"},
		{Username: "007", Password: "007", Team: "3"},
		{Username: "S-008"}, {Username: "1234"}, {Username: "1235"}, {Username: "202300000003"},
	})
	wantNotes(t, book.raw())
	book.must(book.SetRowVisible("Sheet1", 8, false))
	wantNotes(t, book.raw(), "imported too: 1")
	book.must(book.SetCellValue("Sheet1", "A12", 1234))
	wantNotes(t, book.raw(), `Row 12: The username "1234" is also in row 9`)
}

func TestRemarksBesideAWorkbooksListAreNamedAndLeftOut(t *testing.T) {
	header := []any{"username", "name"}
	raw := newBook(t, header, []any{"ann", "Ann", nil, "paid"}, []any{nil, nil, "Total: 2"}, header, []any{"bo"}).raw()
	wantSlips(t, raw, []auth.Slip{{Username: "ann", Name: "Ann"}, {Username: "bo"}})
	wantNotes(t, raw, "not read: C, D.")
}

func TestAWorkbooksSheetIsChosenAndNamed(t *testing.T) {
	header := []any{"username", "name"}
	book := newBook(t, []any{"Column", "Meaning"}, []any{"username", "Needed"}, []any{"name", "Optional"})
	book.fill("Old", header, []any{"old"})
	book.fill("Class 1", header, []any{"ann"})
	second := book.fill("Class 2", header, []any{"bo"})
	book.fill("Empty")
	book.must(book.SetSheetVisible("Old", false))
	wantSlips(t, book.raw(), []auth.Slip{{Username: "ann"}})
	wantNotes(t, book.raw(), `"Class 1" is read, and not: Sheet1, Class 2.`)
	book.SetActiveSheet(second)
	wantSlips(t, book.raw(), []auth.Slip{{Username: "bo"}})
}

// replacing repacks a workbook with a change to its first sheet, for what excelize does not write.
func replacing(t *testing.T, raw, old, changed string) string {
	packed, err := zip.NewReader(strings.NewReader(raw), int64(len(raw)))
	if err != nil {
		t.Fatal(err)
	}
	var repacked bytes.Buffer
	writer := zip.NewWriter(&repacked)
	for _, file := range packed.File {
		var content bytes.Buffer
		source, _ := file.Open()
		_, _ = content.ReadFrom(source)
		target, _ := writer.Create(file.Name)
		_, _ = strings.NewReplacer(old, changed).WriteString(target, content.String())
	}
	_ = writer.Close()
	return repacked.String()
}

func TestWorkbookFaultsNameTheirCause(t *testing.T) {
	header := []any{"username", "password"}
	book := newBook(t, header, []any{110101199003071234}, []any{"ann", time.Date(2005, 3, 1, 0, 0, 0, 0, time.UTC)}, []any{"bo", 46024})
	book.format("B4", `m"月"d"日"`)
	wantNotes(t, book.raw(), "Row 2: A spreadsheet has rounded", `Row 3: The column "password" holds a date`, "Row 4: The column")

	plain := newBook(t, header, []any{"ann", 55}).raw()
	const cell = `<c r="B2"><v>55</v></c>`
	wantSlips(t, replacing(t, plain, cell, `<c r="B2"><f>5*11</f><v>55</v></c>`), []auth.Slip{{Username: "ann", Password: "55"}})
	wantSlips(t, replacing(t, plain, cell, `<c><v>2.02300000001E+11</v></c>`), []auth.Slip{{Username: "ann", Password: "202300000001"}})
	wantNotes(t, replacing(t, plain, cell, `<c r="B2" t="e"><v>#N/A</v></c>`), `Row 2: The column "password" holds the error #N/A`)
	wantNotes(t, replacing(t, plain, cell, `<c r="B2"><f>5*11</f></c>`), "a formula with no result")
	wantNotes(t, replacing(t, plain, "</sheetData>", "<row"), "not a whole .xlsx")
	wantNotes(t, replacing(t, plain, cell, strings.Repeat(" ", maxUnpackedBytes)), "more than 16 MiB")
	wantNotes(t, plain[:len(plain)/2], "not a whole .xlsx")
	wantNotes(t, "\xD0\xCF\x11\xE0", ".xls workbook")
	wantNotes(t, newBook(t, []any{"ann"}, []any{"bo"}).raw(), "No visible sheet")
	wantNotes(t, newBook(t, header, []any{"ann", "two\nlines"}).raw(), "Row 2: A password is one line")
}

func TestTheLargestWorkbook(t *testing.T) {
	rows := [][]any{{"username", "name", "team"}}
	for i := range MaxAccounts {
		rows = append(rows, []any{202300000000 + i, fmt.Sprint("Student ", i), fmt.Sprint("Team ", i/3)})
	}
	list, err := read(newBook(t, rows...).raw())
	if err != nil || len(list.Accounts) != MaxAccounts || list.Accounts[MaxAccounts-1].Username != "202300004999" {
		t.Fatalf("the list is not read whole: %v", err)
	}
}
