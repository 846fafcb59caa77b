package manage

import (
	"net/http"
	"net/url"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server/internal/bulk"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/work"
)

const archivePath = "/admin/import"

// archivePage shows the table of the uploaded archive's dry run, or of its import.
type archivePage struct {
	// Archive is nil if none has been uploaded.
	Archive *bulk.Upload
	Task    *work.Task
	Upload  uploadForm
	// DryRun tells which table is shown, and Attention that it has only the rows that need some.
	DryRun, Attention bool
	Tally             bulk.Tally
	Rows              kit.Paged[bulk.Row]
}

func (p archivePage) Busy() bool     { return p.Task != nil && p.Task.IsRunning() }
func (p archivePage) Finished() bool { return p.Task != nil && p.Task.State == store.TaskDone }

func ShowArchive(r *kit.Request) (err error) {
	page := archivePage{Upload: uploadForm{Action: "/admin/problems", KeepsTestlib: keepsTestlib(r)}, Attention: r.Gin.Query("show") == "attention"}
	// The task is read first, so that a finished one is never shown with only a part of its rows.
	if page.Task, err = r.Archives.Task(r.Ctx); err != nil {
		return err
	}
	if page.Archive, err = r.Archives.Upload(); err != nil {
		return err
	}
	if page.Archive != nil {
		page.DryRun = page.Archive.Options.DryRun || r.Gin.Query("table") == "dry-run"
		if page.Rows, err = kit.LoadPage(r, func(part store.Page) ([]bulk.Row, error) { return page.readRows(r, part) }); err != nil {
			return err
		}
	}
	return r.Render(http.StatusOK, "admin_import", page)
}

// readRows counts all the rows, and keeps those of one page.
func (p *archivePage) readRows(r *kit.Request, part store.Page) (rows []bulk.Row, err error) {
	err = r.Archives.Rows(p.DryRun, func(row bulk.Row) {
		if p.Tally.Count(row); p.Attention && !row.NeedsAttention() {
			return
		}
		if part.Offset--; part.Offset < 0 && len(rows) < part.Limit {
			rows = append(rows, row)
		}
	})
	return rows, err
}

// takeArchive starts the dry run of an upload that holds many problems.
func takeArchive(r *kit.Request, archive pack.Archive, fields url.Values) error {
	options := bulk.Options{Checker: kit.CheckerChoice(fields, ""), KeepTestlib: fields.Get("keep_testlib") == "true"}
	if err := options.Checker.Apply(&problems.Problem{}); err != nil {
		return err
	}
	r.Audit("upload_archive", "file", archive.Name)
	return backToArchive(r, r.Archives.Take(r.Ctx, archive, options))
}

func StreamArchive(r *kit.Request) error { return r.StreamTask("", bulk.TaskKind) }

// StartArchive imports the archive, or with "dry_run" checks it again.
func StartArchive(r *kit.Request, posted kit.Form) error {
	return backToArchive(r, r.Archives.Start(r.Ctx, posted.Get("archive"), func(options *bulk.Options) {
		options.DryRun, options.Practice = posted.Get("dry_run") == "true", posted.Get("practice") == "true"
		options.KeepTestlib = posted.Get("keep_testlib") == "true"
	}))
}

// ContinueArchive goes on with a task that was cancelled or has failed.
func ContinueArchive(r *kit.Request, posted kit.Form) error {
	return backToArchive(r, r.Archives.Start(r.Ctx, posted.Get("archive"), nil))
}

func CancelArchive(r *kit.Request) error { return backToArchive(r, r.Archives.Cancel(r.Ctx)) }

func DiscardArchive(r *kit.Request, posted kit.Form) error {
	return backToArchive(r, r.Archives.Discard(r.Ctx, posted.Get("archive")))
}

func backToArchive(r *kit.Request, err error) error {
	if err != nil {
		return err
	}
	return r.Redirect(archivePath)
}
