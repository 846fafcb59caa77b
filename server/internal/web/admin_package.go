package web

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
)

// uploadForm is what the "upload" template shows.
type uploadForm struct{ Action, Error string }

func (uploadForm) MaxGiB() int { return maxUploadGiB }

func uploadProblem(r *request) error {
	if err := r.takePackage(""); err != nil {
		status, message := r.explain(err)
		return r.renderAdmin(status, adminPage{Upload: uploadForm{Error: message}})
	}
	return nil
}

func uploadVersion(r *request) error {
	page, err := r.adminProblem()
	if err != nil {
		return err
	}
	if err := r.takePackage(page.Problem.ID); err != nil {
		var status int
		status, page.Upload.Error = r.explain(err)
		return r.render(status, "admin_problem", page)
	}
	return nil
}

// takePackage stores the uploaded zip as an unpublished version of a problem or, if the id is empty, of the one that
// the package names.
func (r *request) takePackage(problemID string) error {
	// The reply is due long after the request began.
	defer func() { _ = r.allowWriting(time.Minute) }()
	part, fields, err := r.uploadedFile()
	if err != nil {
		return err
	}
	dir, discard, err := r.Catalog.Incoming()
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
		return uploadFailure(err)
	}
	opened, err := pack.Options{Encoding: r.Catalog.Encoding()}.OpenZip(file, size, part.FileName())
	if err != nil {
		return refusal.New(http.StatusBadRequest, "admin.error.package", "Cause", err.Error())
	}
	defer opened.Close()
	if problemID != "" {
		opened.ID = problemID
	}
	if err := checkerChoice(fields, "").Apply(opened.Problem); err != nil {
		return err
	}
	return r.storePackage(opened)
}

func (r *request) storePackage(opened *pack.Package) error {
	draft, err := catalog.Examine(r.ctx, opened, r.Prepare)
	if err != nil {
		return refusal.New(http.StatusBadRequest, "admin.error.package", "Cause", err.Error())
	}
	version, _, err := r.Catalog.Import(r.ctx, draft, store.Unpublished)
	if err != nil {
		return err
	}
	return r.redirect(versionPath(version))
}

// uploadedFile returns the form's field "file", still unread, and the short fields that come before it.
func (r *request) uploadedFile() (*multipart.Part, url.Values, error) {
	const maxFields, maxFieldBytes = 16, 256
	parts, err := r.largeForm()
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

func downloadPackage(r *request) error {
	version, problem, err := r.version()
	if err != nil {
		return err
	}
	if err := r.allowWriting(transferTime); err != nil {
		return err
	}
	header := r.gin.Writer.Header()
	header.Set("Content-Type", "application/zip")
	header.Set("Content-Disposition", disposition("attachment", version.ProblemID+".zip"))
	if r.gin.Request.Method == http.MethodHead {
		return nil
	}
	if err = pack.WriteZip(problem, r.gin.Writer); err == nil || r.gin.Writer.Written() {
		return err
	}
	header.Del("Content-Type")
	header.Del("Content-Disposition")
	return refusal.New(http.StatusConflict, "admin.error.export", "Cause", err.Error())
}
