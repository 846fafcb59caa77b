package manage

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type ProblemPage struct {
	Problem  *store.Problem
	Versions kit.Paged[store.Version]
	// Builtin is the built-in problem from which a new version can be generated, if any.
	Builtin            string
	Seed, Error        string
	Upload             uploadForm
	ToRejudge, Keeping []store.Contest
	Description        *store.Description
	// InUse is nil until a version is published.
	InUse *problems.Problem
	// Saved names the form that has just been saved.
	Saved string
	// Owner is a teacher's username, or empty. SetsOwner tells that the viewer may change it.
	Owner     string
	SetsOwner bool
}

// TitleLanguages lists those that a title can be given in.
func (p ProblemPage) TitleLanguages() []kit.Link { return kit.WrittenLanguages(p.InUse) }

// Earlier is the number of the version before the newest one listed, or 0.
func (p ProblemPage) Earlier() int {
	if len(p.Versions.Items) == 0 {
		return 0
	}
	return p.Versions.Items[0].Number - 1
}

// FindProblem loads the page of the problem that the path names.
func FindProblem(r *kit.Request) (page ProblemPage, err error) {
	if page.Problem, err = r.Store.Problem(r.Ctx, r.Gin.Param("problem")); err != nil {
		return page, err
	}
	page.Upload = uploadForm{Action: "/admin/problems/" + page.Problem.ID + "/upload", KeepsTestlib: keepsTestlib(r)}
	if page.Builtin, err = r.Catalog.BuiltinOf(r.Ctx, page.Problem); err != nil {
		return page, err
	}
	page.SetsOwner = r.Viewer.Can(access.ManageAccounts, access.Site())
	if page.Owner, err = r.Store.OwnerName(r.Ctx, page.Problem.ID); err != nil {
		return page, err
	}
	if page.Description, err = r.Store.Description(r.Ctx, page.Problem.ID); err != nil {
		return page, err
	}
	if page.Problem.VersionID != 0 {
		if page.InUse, err = r.Catalog.Load(r.Ctx, page.Problem.VersionID); err != nil {
			return page, err
		}
	}
	if page.ToRejudge, err = r.Store.ContestsToRejudge(r.Ctx, page.Problem.ID); err != nil {
		return page, err
	}
	page.ToRejudge = slices.DeleteFunc(page.ToRejudge, func(c store.Contest) bool { return !r.Viewer.Can(access.Rejudge, access.Contest(c.ID)) })
	if page.Keeping, err = r.Viewer.ContestsKeeping(r.Ctx, page.Problem.ID); err != nil {
		return page, err
	}
	page.Versions, err = kit.LoadPage(r, func(part store.Page) ([]store.Version, error) {
		return r.Store.Versions(r.Ctx, page.Problem.ID, part)
	})
	return page, err
}

func ShowAdminProblem(r *kit.Request, page ProblemPage) error {
	page.Saved = r.Gin.Query("saved")
	return r.Render(http.StatusOK, "admin_problem", page)
}

func SetInPractice(r *kit.Request, posted kit.Form) error {
	problem, err := r.Store.Problem(r.Ctx, r.Gin.Param("problem"))
	if err != nil {
		return err
	}
	included, err := strconv.ParseBool(posted.Get("included"))
	if err != nil {
		return refusal.New(http.StatusBadRequest, "error.form")
	}
	if included && problem.VersionID == 0 {
		return refusal.New(http.StatusConflict, "admin.error.unpublished")
	}
	if err := r.Store.SetInContest(r.Ctx, store.PracticeID, problem.ID, included); err != nil {
		return err
	}
	r.Audit(map[bool]string{true: "practice_added", false: "practice_removed"}[included], "problem", problem.ID)
	return r.Redirect("/admin/problems/" + problem.ID)
}

func GenerateVersion(r *kit.Request, page ProblemPage, posted kit.Form) error {
	if page.Builtin == "" {
		return store.ErrNotFound
	}
	page.Seed = posted.Get("seed")
	seed, err := parseSeed(page.Seed)
	if err != nil {
		var status int
		status, page.Error = r.Explain(err)
		return r.Render(status, "admin_problem", page)
	}
	version, err := r.Catalog.Generate(r.Ctx, page.Problem.ID, page.Builtin, seed, store.Unpublished)
	if err != nil {
		return err
	}
	return r.Redirect(kit.VersionPath(version))
}

// parseSeed draws a random seed if none is given.
func parseSeed(text string) (uint64, error) {
	if text = strings.TrimSpace(text); text == "" {
		var random [8]byte
		_, _ = rand.Read(random[:])
		return binary.BigEndian.Uint64(random[:]), nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, refusal.New(http.StatusBadRequest, "admin.error.seed")
	}
	return seed, nil
}

var notInID = regexp.MustCompile(`[^a-z0-9]+`)

type newProblemForm struct{ ID, Title, Error string }

func CreateProblem(r *kit.Request) error {
	posted, err := r.ReadForm(kit.SmallFormBytes)
	typed := newProblemForm{ID: strings.TrimSpace(posted.Get("id")), Title: posted.Get("title")}
	typed.ID = cmp.Or(typed.ID, strings.Trim(notInID.ReplaceAllString(strings.ToLower(typed.Title), "-"), "-"))
	if err == nil {
		err = r.Workshop.CreateEmpty(r.Ctx, typed.ID, typed.Title, r.Viewer.OwnerID())
	}
	if err == nil {
		return r.Redirect(kit.DraftPath(typed.ID) + "/statement")
	}
	var status int
	status, typed.Error = r.Explain(err)
	return renderAdmin(r, status, adminPage{New: typed})
}
