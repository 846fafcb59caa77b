// Package bank serves the site's problems as a whole: their numbers, their tags, topic lists, and the organizers' list
// with its changes in bulk.
package bank

import (
	"net/http"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// FollowNumber leads to the problem of practice that has a number.
func FollowNumber(r *kit.Request, bank *visibility.Bank) error {
	problem := bank.Named("#" + r.Gin.Param("number"))
	if problem == nil {
		return store.ErrNotFound
	}
	return r.Redirect("/contests/practice/problems/" + problem.ID)
}

// HideTags remembers in the browser whether tags are spoilers.
func HideTags(r *kit.Request, posted kit.Form) error {
	r.SetCookie(kit.HideTagsCookie, strconv.FormatBool(posted.Get("hide") == "true"), kit.LongLifetime)
	return r.Redirect(kit.LocalPath(r.ReferringPage()))
}

// Managed finds the problems that the viewer may edit.
func Managed(r *kit.Request) (*visibility.Bank, error) { return r.Viewer.ManagedBank(r.Ctx) }

type managedPage struct {
	kit.BankPage
	Lists []visibility.TopicList
	// Action is where the form posts to: here, with the same filter and page.
	Action string
	// Done is the change that was just made to Changed problems. Spared ones were left out of it.
	Done            string
	Changed, Spared int
}

func ShowManaged(r *kit.Request, bank *visibility.Bank) (err error) {
	var page managedPage
	if done := r.Gin.Query("done"); changes[done] != nil {
		page.Done = done
		page.Changed, _ = strconv.Atoi(r.Gin.Query("changed"))
		page.Spared, _ = strconv.Atoi(r.Gin.Query("spared"))
	}
	r.Gin.Request.URL.RawQuery = keptQuery(r).Encode() // The pager's links must not repeat the report.
	page.Action = r.Gin.Request.URL.RequestURI()
	if page.BankPage, err = r.LoadBankPage(bank, "-number"); err != nil {
		return err
	}
	if page.Lists, err = bank.TopicLists(r.Ctx); err != nil {
		return err
	}
	page.Managed = true
	return r.Render(http.StatusOK, "admin_bank", page)
}
