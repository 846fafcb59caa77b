package manage

import (
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// uploadForm is what the "upload" template shows.
type uploadForm struct{ Action, Error string }

func (uploadForm) MaxGiB() int { return kit.MaxUploadGiB }

func UploadProblem(r *kit.Request) error {
	if err := takePackage(r, ""); err != nil {
		status, message := r.Explain(err)
		return renderAdmin(r, status, adminPage{Upload: uploadForm{Error: message}})
	}
	return nil
}

func UploadVersion(r *kit.Request, page ProblemPage) error {
	if err := takePackage(r, page.Problem.ID); err != nil {
		var status int
		status, page.Upload.Error = r.Explain(err)
		return r.Render(status, "admin_problem", page)
	}
	return nil
}

// takePackage stores the uploaded zip as an unpublished version of a problem or, if the id is empty, of the one that
// the package names.
func takePackage(r *kit.Request, problemID string) error {
	// The reply is due long after the request began.
	defer func() { _ = r.AllowWriting(time.Minute) }()
	part, fields, err := uploadedFile(r)
	if err != nil {
		return err
	}
	dir, discard, err := r.Workshop.Blobs.Incoming()
	if err != nil {
		return err
	}
	defer discard()
	file, err := os.Create(filepath.Join(dir, "upload"))
	if err != nil {
		return err
	}
	defer file.Close()
	size, err := io.Copy(file, part)
	if err != nil {
		return kit.UploadFailure(err)
	}
	opened, err := pack.Options{Encoding: r.Catalog.Encoding()}.OpenZip(file, size, part.FileName())
	if err != nil {
		return refusal.New(http.StatusBadRequest, "admin.error.package", "Cause", err.Error())
	}
	defer opened.Close()
	if problemID != "" {
		opened.ID = problemID
	}
	if err := kit.CheckerChoice(fields, "").Apply(opened.Problem); err != nil {
		return err
	}
	draft, err := catalog.Examine(r.Ctx, opened, r.Prepare)
	if err != nil {
		return refusal.New(http.StatusBadRequest, "admin.error.package", "Cause", err.Error())
	}
	version, _, err := r.Catalog.Import(r.Ctx, draft, store.Unpublished)
	if err != nil {
		return err
	}
	return r.Redirect(kit.VersionPath(version))
}

// uploadedFile returns the form's field "file", still unread, and the short fields that come before it.
func uploadedFile(r *kit.Request) (*multipart.Part, url.Values, error) {
	const maxFields, maxFieldBytes = 16, 256
	parts, err := r.LargeForm()
	if err != nil {
		return nil, nil, err
	}
	fields := url.Values{}
	for {
		part, err := parts.NextPart()
		if err != nil {
			return nil, nil, refusal.New(http.StatusBadRequest, "admin.error.no_package")
		}
		if part.FormName() == "file" && part.FileName() != "" {
			return part, fields, nil
		}
		if value, err := io.ReadAll(io.LimitReader(part, maxFieldBytes)); err == nil && len(fields) < maxFields {
			fields.Set(part.FormName(), string(value))
		}
	}
}

func DownloadPackage(r *kit.Request, page VersionPage) error {
	if err := r.AllowWriting(kit.TransferTime); err != nil {
		return err
	}
	header := r.Gin.Writer.Header()
	header.Set("Content-Type", "application/zip")
	header.Set("Content-Disposition", kit.Disposition("attachment", page.Version.ProblemID+".zip"))
	if r.Gin.Request.Method == http.MethodHead {
		return nil
	}
	err := pack.WriteZip(page.Problem, r.Gin.Writer)
	if err == nil || r.Gin.Writer.Written() {
		return err
	}
	header.Del("Content-Type")
	header.Del("Content-Disposition")
	return refusal.New(http.StatusConflict, "admin.error.export", "Cause", err.Error())
}
