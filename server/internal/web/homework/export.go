package homework

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"
	"math"
	"path"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/spreadsheet"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// maxNamePart is how many characters of a name go into the name of a file or a folder.
const maxNamePart = 30

// export reads the gradebook only once the export has its turn, since all groups together are much to read.
func (s Selection) export(r *kit.Request, extension string, write func(io.Writer, *visibility.Gradebook) error) error {
	name := "gradebook"
	if s.Assignment != nil {
		name = safeName(s.Assignment.Name)
	}
	if s.Group != nil {
		name += "_" + safeName(s.Group.Name)
	}
	return r.Export(name+extension, func(out io.Writer) error {
		book, err := s.load(r)
		if err != nil {
			return err
		}
		return write(out, book)
	})
}

// table returns a header and a row for each student. A cell is a string, a float64, or nil for work that was not set.
func (s Selection) table(r *kit.Request, book *visibility.Gradebook) ([][]any, error) {
	groups, groupsErr := r.Viewer.Groups(r.Ctx)
	groupNames, err := r.Store.GroupNames(r.Ctx, groups)
	err = cmp.Or(groupsErr, err)
	var header []any
	for _, id := range []string{"account.username", "accounts.name", "groups.title", "gradebook.total", "gradebook.out_of", "gradebook.not_done"} {
		title, titleErr := r.Translator.Translate(id)
		header, err = append(header, title), cmp.Or(err, titleErr)
	}
	for _, assignment := range book.Assignments {
		if s.Assignment == nil {
			header = append(header, fmt.Sprintf("%s (%s)", assignment.Contest.Name, kit.Points(assignment.FullMarks)))
			continue
		}
		for _, problem := range assignment.Problems {
			header = append(header, problem.Label+". "+problem.Title(r.Translator.Tag))
		}
	}
	table := [][]any{header}
	for _, row := range book.Rows {
		cells := []any{
			row.Student.Username, row.Student.Name, strings.Join(groupNames[row.Student.ID], "; "),
			math.Round(row.Total*1e4) / 1e4, row.OutOf, float64(row.NotDone),
		}
		for i, mark := range row.Marks {
			switch {
			case s.Assignment != nil:
				for _, problem := range mark.Problems {
					cells = append(cells, problem.Points)
				}
			case mark == nil || !book.Assignments[i].Started:
				cells = append(cells, nil)
			default:
				cells = append(cells, mark.Points)
			}
		}
		table = append(table, cells)
	}
	// A spreadsheet has no badges, and a mark that awaits a judgement must not pass for a 0.
	if book.HasPending() {
		table[0] = append(table[0], r.Say("gradebook.pending"))
		for i, row := range book.Rows {
			table[i+1] = append(table[i+1], strings.Join(s.pending(book, row), "; "))
		}
	}
	return table, err
}

// pending names the columns in which a student's mark awaits a judgement.
func (s Selection) pending(book *visibility.Gradebook, row visibility.GradebookRow) (names []string) {
	for i, mark := range row.Marks {
		if mark == nil || !mark.Pending {
			continue
		} else if s.Assignment == nil {
			names = append(names, book.Assignments[i].Contest.Name)
			continue
		}
		for j, problem := range mark.Problems {
			if problem.Pending {
				names = append(names, book.Assignments[i].Problems[j].Label)
			}
		}
	}
	return names
}

func ExportCSV(r *kit.Request, selection Selection) error {
	return selection.export(r, ".csv", func(out io.Writer, book *visibility.Gradebook) error {
		table, err := selection.table(r, book)
		if err != nil {
			return err
		}
		records := make([][]string, len(table))
		for i, row := range table {
			records[i] = make([]string, len(row))
			for j, cell := range row {
				switch value := cell.(type) {
				case string:
					records[i][j] = spreadsheet.Text(value)
				case float64:
					records[i][j] = kit.Points(value)
				}
			}
		}
		writer, err := spreadsheet.NewWriter(out)
		return cmp.Or(err, writer.WriteAll(records))
	})
}

// ExportWorkbook stores names as text, so that a student number such as 007 keeps its zeros.
func ExportWorkbook(r *kit.Request, selection Selection) error {
	return selection.export(r, ".xlsx", func(out io.Writer, book *visibility.Gradebook) error {
		table, err := selection.table(r, book)
		if err != nil {
			return err
		}
		workbook := excelize.NewFile()
		defer workbook.Close()
		sheet, err := workbook.NewStreamWriter(workbook.GetSheetName(0))
		if err != nil {
			return err
		}
		err = cmp.Or(sheet.SetColWidth(1, 3, 18), sheet.SetPanes(&excelize.Panes{Freeze: true, XSplit: 2, YSplit: 1, TopLeftCell: "C2", ActivePane: "bottomRight"}))
		for i := 0; err == nil && i < len(table); i++ {
			err = sheet.SetRow(fmt.Sprint("A", i+1), table[i])
		}
		if err = cmp.Or(err, sheet.Flush()); err != nil {
			return err
		}
		return workbook.Write(out)
	})
}

// ExportSources sends the code behind each mark, as ASSIGNMENT/STUDENT/PROBLEM. The ids in the names keep them apart.
func ExportSources(r *kit.Request, selection Selection) error {
	return selection.export(r, ".zip", func(out io.Writer, book *visibility.Gradebook) error {
		archive := zip.NewWriter(out)
		for i, assignment := range book.Assignments {
			readable := make([]bool, len(assignment.Problems))
			for j, problem := range assignment.Problems {
				var err error
				if readable[j], err = r.Viewer.ReadsSources(r.Ctx, assignment.Contest.ID, problem.ID); err != nil {
					return err
				}
			}
			for _, row := range book.Rows {
				if row.Marks[i] == nil {
					continue
				}
				folder := fmt.Sprintf("%s_%s/%s_%d/", safeName(assignment.Contest.Name), assignment.Contest.ID,
					safeName(strings.TrimSpace(row.Student.Username+" "+row.Student.Name)), row.Student.ID)
				for j, problem := range row.Marks[i].Problems {
					if !problem.Tried || !readable[j] {
						continue
					}
					if err := addSource(r, archive, folder+safeName(assignment.Problems[j].Label), problem.SubmissionID); err != nil {
						return err
					}
				}
			}
		}
		return archive.Close()
	})
}

func addSource(r *kit.Request, archive *zip.Writer, stem string, submissionID int64) error {
	source, err := r.Store.SourceFile(r.Ctx, submissionID)
	if err != nil {
		return err
	}
	extension := cmp.Or(safeName(strings.TrimPrefix(path.Ext(source.FileName), ".")), "txt")
	file, err := archive.CreateHeader(&zip.FileHeader{
		Name: fmt.Sprintf("%s_%d.%s", stem, submissionID, extension), Method: zip.Deflate, Modified: source.CreatedAt,
	})
	if err == nil {
		_, err = file.Write(source.Content)
	}
	return err
}

// safeName keeps letters and digits, so that a name can neither leave its folder nor trouble a shell.
func safeName(name string) string {
	kept := []rune(name)
	for i, character := range kept {
		if !unicode.In(character, unicode.Letter, unicode.Digit, unicode.Mark) {
			kept[i] = '_'
		}
	}
	return string(kept[:min(len(kept), maxNamePart)])
}
