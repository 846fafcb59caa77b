package bank

import (
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// maxAudited is how many characters of ids the audit log keeps of one change.
const maxAudited = 2000

// A change is done to the chosen problems. It counts those that it could not be done to.
type change func(r *kit.Request, chosen []*store.BankProblem, posted kit.Form) (spared int, err error)

// changes are keyed by the form's field "do". Each has the messages bank.done.KEY and audit.bank.KEY.
var changes = map[string]change{
	"tag":        retag((*store.Description).AddTags),
	"untag":      retag((*store.Description).RemoveTags),
	"difficulty": setDifficulty,
	"source":     setSource,
	"show":       show,
	"hide":       hide,
	"list":       addToList,
	"delete":     remove,
}

// ChangeInBulk changes the ticked problems, or all that pass the query's filter.
func ChangeInBulk(r *kit.Request, bank *visibility.Bank, posted kit.Form) error {
	do := posted.Get("do")
	if changes[do] == nil && do != "download" {
		return refusal.New(http.StatusBadRequest, "error.form")
	}
	chosen, err := chosenProblems(r, bank, posted)
	if err != nil {
		return err
	}
	switch {
	case do == "download":
		return download(r, chosen, posted)
	case do == "delete":
		err = r.Confirm(posted, "confirm.delete_problems", "Number", len(chosen))
	case posted.Get("all") == "true":
		err = r.Confirm(posted, "confirm.all_problems", "Number", len(chosen))
	}
	if err != nil {
		return err
	}
	spared, err := changes[do](r, chosen, posted)
	if err != nil {
		return err
	}
	r.Audit("bank."+do, "count", len(chosen)-spared, "problems", clip.Runes(strings.Join(idsOf(chosen), " "), maxAudited))
	query := keptQuery(r)
	query.Set("done", do)
	query.Set("changed", strconv.Itoa(len(chosen)-spared))
	query.Set("spared", strconv.Itoa(spared))
	return r.Redirect("/admin/bank?" + query.Encode())
}

// download passes on the filter in place of all its problems, whose ids might not fit in an address.
func download(r *kit.Request, chosen []*store.BankProblem, posted kit.Form) error {
	query := url.Values{"problem": idsOf(chosen)}
	if posted.Get("all") == "true" {
		query = r.BankQuery()
	}
	r.Audit("bank.download", "count", len(chosen))
	return r.Redirect("/admin/problems.zip?" + query.Encode())
}

// keptQuery is the filter and the page.
func keptQuery(r *kit.Request) url.Values {
	query := r.BankQuery()
	if page := r.Gin.Query("page"); page != "" {
		query.Set("page", page)
	}
	return query
}

// chosenProblems are in order of number, unless the filter has another. A ticked one that is gone by now is left out.
func chosenProblems(r *kit.Request, bank *visibility.Bank, posted kit.Form) (chosen []*store.BankProblem, err error) {
	if posted.Get("all") == "true" {
		chosen, err = r.SelectProblems(bank, "number")
	} else {
		for _, id := range posted.Values["problem"] {
			if problem := bank.Find(id); problem != nil && !slices.Contains(chosen, problem) {
				chosen = append(chosen, problem)
			}
		}
		if r.Gin.Query("sort") == "" {
			slices.SortFunc(chosen, func(a, b *store.BankProblem) int { return a.Number - b.Number })
		}
	}
	if err == nil && len(chosen) == 0 {
		err = refusal.New(http.StatusBadRequest, "bank.error.none")
	}
	return chosen, err
}

func idsOf(chosen []*store.BankProblem) []string {
	ids := make([]string, len(chosen))
	for i, problem := range chosen {
		ids[i] = problem.ID
	}
	return ids
}

func describeAll(r *kit.Request, chosen []*store.BankProblem, edit func(*store.Description)) error {
	return r.Store.Describe(r.Ctx, idsOf(chosen), func(description *store.Description) error {
		edit(description)
		return nil
	})
}

func retag(edit func(*store.Description, []string)) change {
	return func(r *kit.Request, chosen []*store.BankProblem, posted kit.Form) (int, error) {
		tags, err := readTags(posted.Get("tags"))
		if err != nil || len(tags) == 0 {
			return 0, errTags
		}
		return 0, describeAll(r, chosen, func(d *store.Description) { edit(d, tags) })
	}
}

func setDifficulty(r *kit.Request, chosen []*store.BankProblem, posted kit.Form) (int, error) {
	difficulty, err := readDifficulty(posted, "difficulty")
	if err != nil {
		return 0, err
	}
	return 0, describeAll(r, chosen, func(d *store.Description) { d.Difficulty = difficulty })
}

func setSource(r *kit.Request, chosen []*store.BankProblem, posted kit.Form) (int, error) {
	source, err := readLine(posted.Get("source"), maxSource, errSource)
	if err != nil {
		return 0, err
	}
	return 0, describeAll(r, chosen, func(d *store.Description) { d.Source = source })
}

func show(r *kit.Request, chosen []*store.BankProblem, _ kit.Form) (int, error) {
	published := slices.DeleteFunc(slices.Clone(chosen), func(p *store.BankProblem) bool { return p.VersionID == 0 })
	return len(chosen) - len(published), r.Store.SetInPractice(r.Ctx, idsOf(published), true)
}

func hide(r *kit.Request, chosen []*store.BankProblem, _ kit.Form) (int, error) {
	return 0, r.Store.SetInPractice(r.Ctx, idsOf(chosen), false)
}

// remove only hides a built-in problem, which the next start would install again.
func remove(r *kit.Request, chosen []*store.BankProblem, _ kit.Form) (int, error) {
	var builtin, own []string
	builtins := problems.Builtins()
	for _, id := range idsOf(chosen) {
		if slices.Contains(builtins, id) {
			builtin = append(builtin, id)
		} else {
			own = append(own, id)
		}
	}
	if err := r.Store.SetInPractice(r.Ctx, builtin, false); err != nil {
		return 0, err
	}
	deleted, err := r.Store.DeleteProblems(r.Ctx, own)
	return len(chosen) - len(deleted), err
}

func addToList(r *kit.Request, chosen []*store.BankProblem, posted kit.Form) (int, error) {
	if !r.Viewer.Can(access.EditProblems, access.Site()) { // Topic lists belong to the whole site.
		return 0, kit.ErrForbidden
	}
	id, err := strconv.ParseInt(posted.Get("list"), 10, 64)
	if err != nil || id <= 0 {
		return 0, refusal.New(http.StatusBadRequest, "error.form")
	}
	_, err = r.Store.ChangeTopicList(r.Ctx, id, func(list *store.TopicList) error {
		return setProblems(list, append(list.ProblemIDs, idsOf(chosen)...))
	})
	return 0, err
}
