package hall

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/markup"
	"github.com/umpire-judge/umpire/server/internal/printout"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// maxBatch is how many printouts are opened together.
const maxBatch = 20

type printoutsPage struct {
	kit.ContestFrame
	// Batch holds the first of the Waiting printouts, and has BatchPages pages.
	Batch               []store.Printout
	Waiting, BatchPages int
	Printed             kit.Paged[store.Printout]
	Error               string
}

func (p printoutsPage) Path() string { return adminPath(p.Contest) + "/printouts" }

func loadPrintouts(r *kit.Request, frame kit.ContestFrame) (printoutsPage, error) {
	waiting, err := r.Store.WaitingPrintouts(r.Ctx, frame.Contest.ID)
	page := printoutsPage{ContestFrame: frame, Waiting: len(waiting), Batch: waiting[:min(len(waiting), maxBatch)]}
	if err != nil {
		return page, err
	}
	for _, sent := range page.Batch {
		page.BatchPages += sent.Pages
	}
	page.Printed, err = kit.LoadPage(r, func(part store.Page) ([]store.Printout, error) {
		return r.Store.PrintedPrintouts(r.Ctx, frame.Contest.ID, part)
	})
	return page, err
}

func ShowPrintouts(r *kit.Request, frame kit.ContestFrame) error {
	return renderPrintouts(r, frame, nil)
}

func renderPrintouts(r *kit.Request, frame kit.ContestFrame, refused error) error {
	page, err := loadPrintouts(r, frame)
	if err != nil {
		return err
	}
	status, message := r.Explain(refused)
	page.Error = message
	return r.Render(status, "admin_printouts", page)
}

func StreamPrintouts(r *kit.Request, frame kit.ContestFrame) error {
	return r.Stream(changes.Stored("printouts", 0), func() (kit.Update, error) {
		page, err := loadPrintouts(r, frame)
		if err != nil {
			return kit.Update{}, err
		}
		html, err := r.Fragment("admin_printouts", "live", page)
		return kit.Update{HTML: string(html)}, err
	})
}

func printoutIDs(fields url.Values) (ids []int64, err error) {
	for _, value := range fields["id"] {
		id, err := strconv.ParseInt(value, 10, 64)
		if err != nil || len(ids) == maxBatch {
			return nil, refusal.New(http.StatusBadRequest, "error.form")
		}
		ids = append(ids, id)
	}
	return ids, nil
}

// MovePrintouts puts some back into the queue, or else takes them out and opens those that nobody else took first.
func MovePrintouts(r *kit.Request, frame kit.ContestFrame, posted kit.Form) error {
	ids, err := printoutIDs(posted.Values)
	if err != nil {
		return err
	}
	path, printed := adminPath(frame.Contest)+"/printouts", !posted.Has("requeue")
	if ids, err = r.Store.SetPrinted(r.Ctx, frame.Contest.ID, ids, printed); err != nil {
		return err
	} else if len(ids) == 0 {
		return renderPrintouts(r, frame, refusal.New(http.StatusConflict, "printouts.error.taken"))
	}
	r.Audit("contest.printouts", "printed", printed, "printouts", ids)
	if !printed {
		return r.Redirect(path)
	}
	query := url.Values{}
	for _, id := range ids {
		query.Add("id", strconv.FormatInt(id, 10))
	}
	return r.Redirect(path + "/pages?" + query.Encode())
}

type sheetsPage struct {
	Contest *store.Contest
	Sheets  []sheet
}

// sheet is page Number of a printout.
type sheet struct {
	*store.Printout
	Number int
	Rows   []printout.Row
}

func ShowSheets(r *kit.Request, frame kit.ContestFrame) error {
	ids, err := printoutIDs(r.Gin.Request.URL.Query())
	if err != nil {
		return err
	}
	printouts, err := r.Store.WholePrintouts(r.Ctx, frame.Contest.ID, ids)
	if err != nil {
		return err
	} else if len(printouts) == 0 {
		return store.ErrNotFound
	}
	page := sheetsPage{Contest: frame.Contest}
	for i, sent := range printouts {
		for before, rows := range printout.Pages(markup.Spans(r.Ctx, sent.Text, r.LanguageFamily(sent.Language))) {
			page.Sheets = append(page.Sheets, sheet{&printouts[i], before + 1, rows})
		}
	}
	return r.Render(http.StatusOK, "admin_sheets", page)
}
