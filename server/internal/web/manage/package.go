package manage

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// uploadForm is what the "upload" template shows.
type uploadForm struct {
	Action, Error string
	// TakesArchives is false for a teacher, and on a problem's own page.
	TakesArchives bool
	// KeepsTestlib is false for a teacher, since other people's checkers include the site's copy.
	KeepsTestlib bool
}

func keepsTestlib(r *kit.Request) bool { return r.Viewer.Can(access.ManageSite, access.Site()) }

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
	upload, err := receiveZip(r)
	if err != nil {
		return err
	}
	defer upload.discard()
	fields := upload.fields
	archive := pack.Archive{Path: upload.file.Name(), Name: upload.name, EachFolder: fields.Get("each_folder") == "true", TempDir: filepath.Dir(upload.file.Name())}
	if problemID == "" && archive.HoldsMany(r.Ctx) {
		if !r.Viewer.Can(access.EditProblems, access.Site()) {
			return refusal.New(http.StatusForbidden, "owner.error.archive")
		}
		return takeArchive(r, archive, fields)
	}
	testlib, err := r.Catalog.Testlib(r.Ctx)
	if err != nil {
		return err
	}
	opened, err := pack.Options{Encoding: r.Catalog.Encoding(), Testlib: testlib}.OpenZip(upload.file, upload.size, upload.name)
	if errors.Is(err, pack.ErrNoTestlib) {
		return refusal.New(http.StatusBadRequest, "testlib.error.missing")
	} else if err != nil {
		return refusePackage(r, err)
	}
	defer opened.Close()
	if problemID != "" {
		opened.ID = problemID
	} else if err := r.Store.CheckOwner(r.Ctx, opened.ID, r.Viewer.OwnerID()); err != nil {
		return err
	}
	if err := kit.CheckerChoice(fields, "").Apply(opened.Problem); err != nil {
		return err
	}
	draft, err := catalog.Examine(r.Ctx, opened, r.Prepare)
	if err != nil {
		return refusePackage(r, err)
	}
	draft.OwnerID = r.Viewer.OwnerID()
	version, _, err := r.Catalog.Import(r.Ctx, draft, store.Unpublished)
	if err == nil {
		err = keepTestlib(r, fields, draft.Problem)
	}
	if err != nil {
		return err
	}
	return r.Redirect(kit.VersionPath(version))
}

// receivedZip is a large form's file, which stays in a folder of its own until discard.
type receivedZip struct {
	file    *os.File
	name    string
	size    int64
	fields  url.Values
	discard func()
}

func receiveZip(r *kit.Request) (*receivedZip, error) {
	part, fields, err := uploadedFile(r)
	if err != nil {
		return nil, err
	}
	dir, discard, err := r.Workshop.Blobs.Incoming()
	if err != nil {
		return nil, err
	}
	file, err := os.Create(filepath.Join(dir, "upload"))
	if err != nil {
		discard()
		return nil, err
	}
	upload := &receivedZip{file: file, name: part.FileName(), fields: fields, discard: func() { _ = file.Close(); discard() }}
	if upload.size, err = io.Copy(file, part); err != nil {
		upload.discard()
		return nil, kit.UploadFailure(err)
	}
	return upload, nil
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

func refusePackage(r *kit.Request, cause error) error {
	return refusal.New(http.StatusBadRequest, "admin.error.package", "Cause", r.Translator.Say(cause.Error(), message.Of(cause)))
}
