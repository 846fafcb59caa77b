package kit

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// HideTagsCookie is "true" for someone who takes tags for spoilers.
const HideTagsCookie = "umpire_hide_tags"

// maxSearch bounds the characters of a search, since each word is looked for in each problem.
const maxSearch = 200

// filterFields are the fields of the partial "bank-filter".
var filterFields = []string{"q", "tag", "source", "difficulty", "rate", "status", "state", "sort"}

// BankPage is a page of the problems that pass the query's filter. The partial "bank-filter" takes it.
type BankPage struct {
	Paged[visibility.Entry]
	visibility.Choices
	Bank    *visibility.Bank
	Matches int
	// Query holds the filter's fields that are set, and Path is the page without them.
	Query  url.Values
	Path   string
	Viewer visibility.Viewer
	// Managed is set on the organizers' list.
	Managed bool
}

// PracticeBank is the viewer's, without the tags that the viewer has asked not to see.
func (r *Request) PracticeBank() (*visibility.Bank, error) {
	bank, err := r.Viewer.PracticeBank(r.Ctx)
	if err == nil {
		bank.HideTags = r.Cookie(HideTagsCookie) == "true"
	}
	return bank, err
}

// LoadBankPage has the usual order unless the query names another.
func (r *Request) LoadBankPage(bank *visibility.Bank, usualSort string) (BankPage, error) {
	page := BankPage{Choices: bank.Choices(), Bank: bank, Query: r.BankQuery(), Path: r.Gin.Request.URL.Path, Viewer: r.Viewer}
	found, err := r.SelectProblems(bank, usualSort)
	if err != nil {
		return page, err
	}
	page.Matches = len(found)
	page.Paged, err = r.PageOfBank(bank, found)
	return page, err
}

// PageOfBank returns the query's page of some of a bank's problems, with their totals.
func (r *Request) PageOfBank(bank *visibility.Bank, problems []*store.BankProblem) (Paged[visibility.Entry], error) {
	return LoadPage(r, func(page store.Page) ([]visibility.Entry, error) {
		entries := bank.Entries(problems[min(page.Offset, len(problems)):min(page.Offset+page.Limit, len(problems))])
		return entries, bank.Count(r.Ctx, entries)
	})
}

// BankQuery returns the filter's fields that are set.
func (r *Request) BankQuery() url.Values {
	query := url.Values{}
	for _, field := range filterFields {
		if value := strings.TrimSpace(r.Gin.Query(field)); value != "" {
			query.Set(field, value)
		}
	}
	return query
}

// SelectProblems applies the query's filter. It refuses one that it cannot read, which would otherwise select too much.
func (r *Request) SelectProblems(bank *visibility.Bank, usualSort string) ([]*store.BankProblem, error) {
	query := r.BankQuery()
	filter := visibility.BankFilter{
		Search: query.Get("q"), Tag: query.Get("tag"), Source: query.Get("source"),
		Status: query.Get("status"), State: query.Get("state"), Sort: cmp.Or(query.Get("sort"), usualSort),
	}
	var difficultyOK, rateOK bool
	filter.Difficulty, difficultyOK = parseRange(query.Get("difficulty"))
	filter.Rate, rateOK = parseRange(query.Get("rate"))
	if len([]rune(filter.Search)) > maxSearch {
		return nil, refusal.New(http.StatusBadRequest, "bank.error.search", "Max", maxSearch)
	}
	if !difficultyOK || !rateOK || !slices.Contains(visibility.BankSorts, strings.TrimPrefix(filter.Sort, "-")) ||
		!slices.Contains([]string{"", "practice", "hidden", "draft"}, filter.State) {
		return nil, refusal.New(http.StatusBadRequest, "bank.error.filter")
	}
	return bank.Select(r.Ctx, filter)
}

// parseRange reads "3" or "3-5". An empty text is no range.
func parseRange(text string) (_ *visibility.Range, ok bool) {
	if text == "" {
		return nil, true
	}
	from, to, _ := strings.Cut(text, "-")
	least, leastErr := strconv.Atoi(from)
	most, mostErr := strconv.Atoi(cmp.Or(to, from))
	return &visibility.Range{Least: least, Most: most}, leastErr == nil && mostErr == nil
}

// Menu lists a filter's usual values, and the one in the query if that is another.
func (p BankPage) Menu(field string, usual ...string) []string {
	if chosen := p.Query.Get(field); chosen != "" && !slices.Contains(usual, chosen) {
		return append(usual, chosen)
	}
	return usual
}

// Sorts lists each order in both directions.
func (p BankPage) Sorts() (sorts []string) {
	for _, by := range visibility.BankSorts {
		if p.Bank.HasTotals || by != "rate" && by != "solvers" {
			sorts = append(sorts, by, "-"+by)
		}
	}
	return sorts
}

// NamedProblems finds the problems whose ids or numbers were typed or pasted, in that order. It names those that the bank lacks.
func NamedProblems(bank *visibility.Bank, typed string) (ids []string, err error) {
	var unknown []string
	for _, name := range strings.FieldsFunc(norm.NFKC.String(typed), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;、", r) }) {
		if problem := bank.Named(name); problem != nil {
			ids = append(ids, problem.ID)
		} else {
			unknown = append(unknown, name)
		}
	}
	if unknown != nil {
		return nil, refusal.New(http.StatusBadRequest, "bank.error.unknown", "Names", clip.Runes(strings.Join(unknown, ", "), maxSearch))
	}
	return ids, nil
}
