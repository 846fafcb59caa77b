package manage

import (
	"cmp"
	"io"
	"net/http"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

func DownloadPackage(r *kit.Request, page VersionPage) error {
	export, err := r.Catalog.Export(r.Ctx, page.Problem)
	if err != nil {
		return refusal.New(http.StatusConflict, "admin.error.export", "Cause", err.Error())
	}
	return sendZip(r, page.Version.ProblemID+".zip", export.WriteZip)
}

// DownloadBank sends the problems that the query names or filters, or else all that the viewer may edit.
func DownloadBank(r *kit.Request) error {
	ids := r.Gin.QueryArray("problem")
	bank, err := r.Viewer.ManagedBank(r.Ctx)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(ids, func(id string) bool { return !r.Viewer.Can(access.EditProblems, access.Problem(id)) }) {
		return kit.ErrForbidden
	}
	// ExportBank takes no ids for all of the site's.
	if len(r.BankQuery()) > 0 || len(ids) == 0 && r.Viewer.OwnerID() != 0 {
		found, err := r.SelectProblems(bank, "number")
		if err != nil || len(found) == 0 {
			return cmp.Or[error](err, store.ErrNotFound)
		}
		for _, problem := range found {
			ids = append(ids, problem.ID)
		}
	}
	return sendZip(r, "problems.zip", func(w io.Writer) error {
		_, _, err := r.Catalog.ExportBank(r.Ctx, w, ids)
		return err
	})
}

func sendZip(r *kit.Request, name string, write func(io.Writer) error) error {
	header := r.Gin.Writer.Header()
	header.Set("Content-Type", "application/zip")
	header.Set("Content-Disposition", kit.Disposition("attachment", name))
	if r.Gin.Request.Method == http.MethodHead {
		return nil
	}
	err := write(patientWriter{r})
	if err == nil || r.Gin.Writer.Written() {
		return err
	}
	header.Del("Content-Type")
	header.Del("Content-Disposition")
	return refusal.New(http.StatusConflict, "admin.error.export", "Cause", err.Error())
}

// patientWriter lets a download of any size go on for as long as its reader takes something.
type patientWriter struct{ r *kit.Request }

func (w patientWriter) Write(part []byte) (int, error) {
	if err := w.r.AllowWriting(kit.TransferTime); err != nil {
		return 0, err
	}
	return w.r.Gin.Writer.Write(part)
}
