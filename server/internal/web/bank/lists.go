package bank

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

const (
	maxListTitle    = 100
	maxListSummary  = 2000
	maxListProblems = 500
	listFormBytes   = 256 << 10
)

var errListText = refusal.New(http.StatusBadRequest, "lists.error.text", "Title", maxListTitle, "Summary", maxListSummary)

type listsPage struct {
	Lists  kit.Paged[visibility.TopicList]
	Viewer visibility.Viewer
}

func ShowLists(r *kit.Request, bank *visibility.Bank) error {
	lists, err := bank.TopicLists(r.Ctx)
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, "lists", listsPage{kit.PageOf(r, lists), r.Viewer})
}

type listPage struct {
	kit.BankPage
	List visibility.TopicList
}

func ShowList(r *kit.Request, bank *visibility.Bank) (err error) {
	page := listPage{BankPage: kit.BankPage{Choices: bank.Choices(), Bank: bank, Viewer: r.Viewer}}
	if page.List, err = bank.TopicList(r.Ctx, r.Number("id")); err != nil {
		return err
	}
	if page.Paged, err = r.PageOfBank(bank, page.List.Problems); err != nil {
		return err
	}
	return r.Render(http.StatusOK, "list", page)
}

type listForm struct {
	// Saved is zero for a new list.
	Saved                                 visibility.TopicList
	Title, Summary, Problems, Seen, Error string
}

// loadListForm returns the form that would change nothing.
func loadListForm(r *kit.Request, bank *visibility.Bank) (form listForm, err error) {
	if r.Gin.Param("id") != "" {
		form.Saved, err = bank.TopicList(r.Ctx, r.Number("id"))
	}
	ids := idsOf(form.Saved.Problems)
	form.Title, form.Summary, form.Problems = form.Saved.Title, form.Saved.Summary, strings.Join(ids, "\n")
	form.Seen = listDigest(form.Title, form.Summary, ids)
	return form, err
}

func listDigest(title, summary string, problemIDs []string) string {
	return stale.Digest(append([]string{title, summary}, problemIDs...)...)
}

func ShowListForm(r *kit.Request, bank *visibility.Bank) error {
	form, err := loadListForm(r, bank)
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, "admin_list", form)
}

// SaveList makes a new list unless the path names one.
func SaveList(r *kit.Request, bank *visibility.Bank) error {
	form, err := loadListForm(r, bank)
	if err != nil {
		return err
	}
	posted, err := r.ReadForm(listFormBytes)
	id := form.Saved.ID
	if err == nil {
		id, err = r.Store.ChangeTopicList(r.Ctx, id, func(list *store.TopicList) error { return readList(list, bank, posted) })
	}
	if err == nil {
		return r.Redirect(fmt.Sprint("/lists/", id))
	}
	// What was typed is shown again, beside what is saved. Once the conflict has been told, saving again overwrites.
	form.Title, form.Summary, form.Problems = posted.Get("title"), posted.Get("summary"), posted.Get("problems")
	if !errors.Is(err, stale.ErrChanged) {
		form.Seen = posted.Get("seen")
	}
	var status int
	status, form.Error = r.Explain(err)
	return r.Render(status, "admin_list", form)
}

func readList(list *store.TopicList, bank *visibility.Bank, posted kit.Form) (err error) {
	if seen := posted.Get("seen"); seen != "" && seen != listDigest(list.Title, list.Summary, list.ProblemIDs) {
		return stale.ErrChanged
	}
	list.Title, err = readLine(posted.Get("title"), maxListTitle, errListText)
	list.Summary = strings.TrimSpace(kit.TypedText(posted.Get("summary")))
	if err != nil || list.Title == "" || utf8.RuneCountInString(list.Summary) > maxListSummary {
		return errListText
	}
	ids, err := kit.NamedProblems(bank, posted.Get("problems"))
	if err != nil {
		return err
	}
	return setProblems(list, ids)
}

// setProblems gives a problem that is named twice its first place.
func setProblems(list *store.TopicList, ids []string) error {
	named := map[string]bool{}
	list.ProblemIDs = nil
	for _, id := range ids {
		if !named[id] {
			named[id], list.ProblemIDs = true, append(list.ProblemIDs, id)
		}
	}
	if len(list.ProblemIDs) > maxListProblems {
		return refusal.New(http.StatusBadRequest, "lists.error.length", "Most", maxListProblems)
	}
	return nil
}

func DeleteList(r *kit.Request, bank *visibility.Bank, posted kit.Form) error {
	list, err := bank.TopicList(r.Ctx, r.Number("id"))
	if err == nil {
		err = r.Confirm(posted, "confirm.delete_list", "Title", list.Title)
	}
	if err == nil {
		err = r.Store.DeleteTopicList(r.Ctx, list.ID)
	}
	if err != nil {
		return err
	}
	return r.Redirect("/lists")
}
