package kit

import (
	"fmt"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	PageSize = 50
	maxPage  = 1_000_000
)

// Paged is one page of a list. The "pager" template shows its links.
type Paged[T any] struct {
	Items          []T
	Number         int
	Previous, Next string
	// First is set on a page past the end.
	First string
}

// LoadPage loads the page that the query names.
func LoadPage[T any](r *Request, load func(store.Page) ([]T, error)) (Paged[T], error) {
	number, _ := strconv.Atoi(r.Gin.Query("page"))
	page := Paged[T]{Number: min(max(number, 1), maxPage)}
	// One item more tells whether a next page exists.
	items, err := load(store.Page{Offset: (page.Number - 1) * PageSize, Limit: PageSize + 1})
	page.Items = items[:min(len(items), PageSize)]
	if page.Number > 1 && len(items) == 0 {
		page.First = r.PageLink(1)
	} else if page.Number > 1 {
		page.Previous = r.PageLink(page.Number - 1)
	}
	if len(items) > PageSize {
		page.Next = r.PageLink(page.Number + 1)
	}
	return page, err
}

// LoadPageByID is LoadPage for a list in falling order of id. Its links say at which id the next page starts, or the
// previous one ends, so that a deep page costs no more than the first.
func LoadPageByID[T any](r *Request, load func(store.Page) ([]T, error), id func(T) int64) (Paged[T], error) {
	page, err := LoadPage(r, func(rows store.Page) ([]T, error) {
		rows.Before, _ = strconv.ParseInt(r.Gin.Query("before"), 10, 64)
		rows.DownTo, _ = strconv.ParseInt(r.Gin.Query("downto"), 10, 64)
		if rows.Before != 0 || rows.DownTo != 0 {
			rows.Offset = 0
		}
		return load(rows)
	})
	if page.Next != "" {
		page.Next += fmt.Sprint("&before=", id(page.Items[PageSize-1]))
	}
	if page.Previous != "" && page.Number > 2 {
		page.Previous += fmt.Sprint("&downto=", id(page.Items[0]))
	}
	return page, err
}

// PageOf is LoadPage for a list that is in memory.
func PageOf[T any](r *Request, items []T) Paged[T] {
	page, _ := LoadPage(r, func(page store.Page) ([]T, error) { return items[min(page.Offset, len(items)):], nil })
	return page
}

func (r *Request) PageLink(number int) string {
	query := r.Gin.Request.URL.Query()
	query.Del("before")
	query.Del("downto")
	query.Set("page", strconv.Itoa(number))
	return "?" + query.Encode()
}

// RecentShown is the length of a short list beside a page's main content.
const RecentShown = 5
