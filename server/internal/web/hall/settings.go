// Package hall serves what a contest needs on site: seats and colours, balloons, printing and the booklet.
package hall

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/accountlist"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// settingsFormBytes has room for a page of the longest seats and categories, as they are sent and as they were seen.
const settingsFormBytes = 512 << 10

// Open starts a page of the contest that the path names. Practice and imported contests have no hall.
func Open(r *kit.Request) (kit.ContestFrame, error) {
	frame, err := r.OpenContest("hall")
	if err == nil && (frame.Contest.IsPractice() || frame.Contest.Archived) {
		return frame, store.ErrNotFound
	}
	return frame, err
}

func adminPath(c *store.Contest) string { return "/admin/contests/" + c.ID }

type settingsPage struct {
	kit.ContestFrame
	Problems []store.ContestProblem
	Entrants kit.Paged[store.ListedEntrant]
	Search   string
	// These hold the fields of the three forms as they are saved.
	Colours, Quota, Seatings url.Values
	// Form and Error are what was sent, and why it was refused.
	Form  url.Values
	Error string
}

// Field is a value as it was sent, or else as it is saved.
func (p settingsPage) Field(saved url.Values, name string) string {
	if p.Form.Has(name) {
		return p.Form.Get(name)
	}
	return saved.Get(name)
}

// Seen is what a form started from, which a refusal must not change.
func (p settingsPage) Seen(saved url.Values) string {
	for name := range saved {
		if p.Form.Has(name) {
			return p.Form.Get("seen")
		}
	}
	return saved.Encode()
}

func (p settingsPage) Editable() bool         { return contest.IsEditable(p.Contest) }
func (settingsPage) MaxColourNameLength() int { return contest.MaxColourNameLength }
func (settingsPage) MaxPageQuota() int        { return contest.MaxPageQuota }
func (settingsPage) MaxSeatLength() int       { return accountlist.MaxSeatLength }
func (settingsPage) MaxCategoryLength() int   { return accountlist.MaxNameLength }

func ShowSettings(r *kit.Request, frame kit.ContestFrame) error {
	return renderSettings(r, http.StatusOK, settingsPage{ContestFrame: frame})
}

func renderSettings(r *kit.Request, status int, page settingsPage) (err error) {
	if page.Problems, err = r.Viewer.Problems(r.Ctx, page.Contest); err != nil {
		return err
	}
	page.Search = strings.TrimSpace(r.Gin.Query("q"))
	page.Entrants, err = kit.LoadPage(r, func(part store.Page) ([]store.ListedEntrant, error) {
		return r.Store.ListEntrants(r.Ctx, page.Contest.ID, page.Search, part)
	})
	if err != nil {
		return err
	}
	page.Colours, page.Seatings, page.Quota = url.Values{}, url.Values{}, url.Values{"pages": {strconv.Itoa(page.Contest.PageQuota)}}
	for _, problem := range page.Problems {
		page.Colours.Set("rgb."+problem.ID, cmp.Or(problem.RGB, noColour))
		page.Colours.Set("colour."+problem.ID, problem.ColourName)
	}
	for _, entrant := range page.Entrants.Items {
		id := strconv.FormatInt(entrant.ID, 10)
		page.Seatings.Set("seat."+id, entrant.Seat)
		page.Seatings.Set("category."+id, entrant.Category)
	}
	return r.Render(status, "admin_contest_hall", page)
}

// SaveSettings saves the fields that the form has, which are those of one of the page's three.
func SaveSettings(r *kit.Request, frame kit.ContestFrame) error {
	posted, err := r.ReadForm(settingsFormBytes)
	seen, _ := url.ParseQuery(posted.Get("seen")) // A damaged field counts as missing.
	switch {
	case err != nil:
	case posted.Has("pages"):
		err = saveQuota(r, frame.Contest, seen, posted)
	case len(seatedEntrants(posted)) > 0:
		err = saveSeatings(r, frame.Contest, seen, posted)
	default:
		err = saveColours(r, frame.Contest, seen, posted)
	}
	if err == nil {
		return r.Redirect((&url.URL{Path: adminPath(frame.Contest) + "/hall", RawQuery: r.Gin.Request.URL.RawQuery}).String())
	}
	status, message := r.Explain(err)
	if errors.Is(err, stale.ErrChanged) {
		posted.Values = nil // The page shows what is saved now.
	}
	return renderSettings(r, status, settingsPage{ContestFrame: frame, Form: posted.Values, Error: message})
}

func saveQuota(r *kit.Request, c *store.Contest, seen url.Values, posted kit.Form) error {
	sent := posted.WholeNumber("pages", contest.MaxPageQuota)
	r.Audit("contest.page_quota", "pages", sent)
	return r.Contests.ChangePageQuota(r.Ctx, c.ID, func(quota *int) error {
		shown, err := strconv.Atoi(seen.Get("pages"))
		if err != nil {
			shown = *quota
		}
		return stale.Merge(quota, shown, sent)
	})
}

// seatedEntrants lists the entrants for which a form has a field.
func seatedEntrants(posted kit.Form) (ids []int64) {
	for name := range posted.Values {
		field, number, _ := strings.Cut(name, ".")
		if id, err := strconv.ParseInt(number, 10, 64); err == nil && (field == "seat" || field == "category") {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func saveSeatings(r *kit.Request, c *store.Contest, seen url.Values, posted kit.Form) error {
	changed := 0
	err := r.Store.ChangeSeatings(r.Ctx, c.ID, seatedEntrants(posted), func(id int64, seating *store.Seating) error {
		before := *seating
		err := accountlist.MergeSeating(seating, seen, posted.Values, "."+strconv.FormatInt(id, 10))
		if *seating != before {
			changed++
		}
		return cmp.Or(err, accountlist.CheckSeating(*seating))
	})
	r.Audit("contest.seatings", "Count", changed)
	return err
}
