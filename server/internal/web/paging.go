package web

import (
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	pageSize = 50
	maxPage  = 1_000_000
)

// paged is one page of a list. The "pager" template shows its links.
type paged[T any] struct {
	Items          []T
	Number         int
	Previous, Next string
	// First is set on a page past the end.
	First string
}

// loadPage loads the page that the query names.
func loadPage[T any](r *request, load func(store.Page) ([]T, error)) (paged[T], error) {
	number, _ := strconv.Atoi(r.gin.Query("page"))
	page := paged[T]{Number: min(max(number, 1), maxPage)}
	// One item more tells whether a next page exists.
	items, err := load(store.Page{Offset: (page.Number - 1) * pageSize, Limit: pageSize + 1})
	page.Items = items[:min(len(items), pageSize)]
	if page.Number > 1 && len(items) == 0 {
		page.First = r.pageLink(1)
	} else if page.Number > 1 {
		page.Previous = r.pageLink(page.Number - 1)
	}
	if len(items) > pageSize {
		page.Next = r.pageLink(page.Number + 1)
	}
	return page, err
}

// pageOf is loadPage for a list that is in memory.
func pageOf[T any](r *request, items []T) paged[T] {
	page, _ := loadPage(r, func(page store.Page) ([]T, error) { return items[min(page.Offset, len(items)):], nil })
	return page
}

func (r *request) pageLink(number int) string {
	query := r.gin.Request.URL.Query()
	query.Set("page", strconv.Itoa(number))
	return "?" + query.Encode()
}

// recentShown is the length of a short list beside a page's main content.
const recentShown = 5
