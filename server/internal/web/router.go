package web

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// router adds routes below a path. No route can be added without an action.
type router struct {
	group *gin.RouterGroup
	pages *kit.Site
}

func (r router) below(path string) router { return router{r.group.Group(path), r.pages} }

func (r router) get(path string, needs access.Action, handle kit.Handler) {
	r.group.Match([]string{http.MethodGet, http.MethodHead}, path, r.pages.Serve(needs, handle))
}

func (r router) post(path string, needs access.Action, handle kit.Handler) {
	r.group.POST(path, r.pages.Serve(needs, handle))
}

// repeatable is post for a form that changes nothing, and may well be sent again as it is.
func (r router) repeatable(path string, needs access.Action, handle kit.Handler) {
	r.group.POST(path, r.pages.ServeRepeatable(needs, handle))
}

// form is post for a small form, which is read before the handler is called.
func (r router) form(path string, needs access.Action, handle func(*kit.Request, kit.Form) error) {
	with(r, func(r *kit.Request) (kit.Form, error) { return r.ReadForm(kit.SmallFormBytes) }).post(path, needs, handle)
}

// finder is a router whose handlers are given what the path names, such as a problem. It is looked for only once the
// action is allowed.
type finder[T any] struct {
	routes router
	find   func(*kit.Request) (T, error)
}

func with[T any](routes router, find func(*kit.Request) (T, error)) finder[T] {
	return finder[T]{routes, find}
}

func (f finder[T]) get(path string, needs access.Action, handle func(*kit.Request, T) error) {
	f.routes.get(path, needs, f.before(handle))
}

func (f finder[T]) post(path string, needs access.Action, handle func(*kit.Request, T) error) {
	f.routes.post(path, needs, f.before(handle))
}

func (f finder[T]) form(path string, needs access.Action, handle func(*kit.Request, T, kit.Form) error) {
	f.post(path, needs, func(r *kit.Request, found T) error {
		posted, err := r.ReadForm(kit.SmallFormBytes)
		if err != nil {
			return err
		}
		return handle(r, found, posted)
	})
}

func (f finder[T]) before(handle func(*kit.Request, T) error) kit.Handler {
	return func(r *kit.Request) error {
		found, err := f.find(r)
		if err != nil {
			return err
		}
		return handle(r, found)
	}
}
