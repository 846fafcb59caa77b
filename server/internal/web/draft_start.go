package web

import (
	"cmp"
	"errors"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

const (
	maxTitleLength = 200
	maxNewIDLength = 64
)

var notInID = regexp.MustCompile(`[^a-z0-9]+`)

func init() {
	post("/admin/problems/new", organizers, createProblem)
	post(draftRoute, organizers, startDraft)
	post(draftRoute+"/discard", organizers, discardDraft)

}

type newProblemForm struct{ ID, Title, Error string }

func createProblem(r *request) error {
	posted, err := r.readForm(smallFormBytes)
	typed := newProblemForm{ID: strings.TrimSpace(posted.Get("id")), Title: posted.Get("title")}
	typed.ID = cmp.Or(typed.ID, strings.Trim(notInID.ReplaceAllString(strings.ToLower(typed.Title), "-"), "-"))
	if err == nil {
		err = r.addProblem(typed)
	}
	if err == nil {
		return r.redirect(draftPath(typed.ID) + "/statement")
	}
	var status int
	status, typed.Error = r.explain(err)
	return r.renderAdmin(status, adminPage{New: typed})
}

func (r *request) addProblem(typed newProblemForm) error {
	title, err := cleanTitle(typed.Title)
	if err != nil || title == "" {
		return errBadTitle
	}
	// The route that creates a problem would hide the page of one called "new".
	if !catalog.ValidID(typed.ID) || len(typed.ID) > maxNewIDLength || typed.ID == "new" {
		return refusal.New(http.StatusBadRequest, "editor.error.id", "Max", maxNewIDLength)
	}
	return r.Workshop.Create(r.ctx, &problems.Problem{
		ID: typed.ID, Titles: map[string]string{"en": title}, Limits: problems.Limits{Time: 2 * time.Second, MemoryMiB: 256, OutputMiB: 8},
	})
}

var errBadTitle = refusal.New(http.StatusBadRequest, "editor.error.title", "Max", maxTitleLength)

func cleanTitle(typed string) (string, error) {
	title := strings.Join(strings.Fields(typed), " ")
	if utf8.RuneCountInString(title) > maxTitleLength || !utf8.ValidString(title) {
		return "", errBadTitle
	}
	return title, nil
}

func startDraft(r *request) error {
	posted, err := r.readForm(smallFormBytes)
	if err != nil {
		return err
	}
	number, err := strconv.ParseInt(posted.Get("from"), 10, 64)
	tests := cmp.Or(posted.Get("tests"), "keep")
	if err != nil || tests != "keep" && tests != "none" {
		return refusal.New(http.StatusBadRequest, "error.form")
	}
	version, err := r.Store.VersionByNumber(r.ctx, r.gin.Param("problem"), number)
	if err != nil {
		return err
	}
	err = r.Workshop.Begin(r.ctx, version, func(draft *workshop.Draft) {
		if tests == "none" {
			draft.DropTests()
		}
	})
	if err != nil {
		return err
	}
	return r.redirectToDraft("tests")
}

func discardDraft(r *request) error {
	id := r.gin.Param("problem")
	if err := r.Workshop.Discard(r.ctx, id); err != nil {
		return err
	}
	if _, err := r.Store.Problem(r.ctx, id); errors.Is(err, store.ErrNotFound) {
		return r.redirect("/admin")
	}
	return r.redirect("/admin/problems/" + id)
}
