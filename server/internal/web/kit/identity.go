package kit

import (
	"context"
	"crypto/sha256"
	"fmt"
	"html/template"
	"sync"

	"github.com/umpire-judge/umpire/server/internal/markup"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Identity is the site's name, logo and notice, ready for pages.
type Identity struct {
	store.Identity
	// LogoPath changes with the logo, and is empty without one.
	LogoPath   string
	NoticeHTML template.HTML
}

// keptIdentity spares every page a query. Only this process changes the identity.
type keptIdentity struct {
	mutex  sync.Mutex
	loaded *Identity
}

// Identity is empty while it cannot be read, so that an error page can still be shown.
func (r *Request) Identity() Identity {
	r.identity.mutex.Lock()
	defer r.identity.mutex.Unlock()
	if r.identity.loaded != nil {
		return *r.identity.loaded
	}
	ctx := context.WithoutCancel(r.Ctx)
	stored, err := r.Store.Identity(ctx)
	if err != nil {
		r.logFailure(err)
		return Identity{}
	}
	loaded := Identity{Identity: stored}
	if stored.Logo != "" {
		loaded.LogoPath = fmt.Sprintf("/logo.png?v=%.6x", sha256.Sum256([]byte(stored.Logo)))
	}
	if loaded.NoticeHTML, _, err = markup.Markdown(ctx, stored.Notice, markup.Files{}); err != nil {
		loaded.NoticeHTML = template.HTML(template.HTMLEscapeString(stored.Notice)) //nolint:gosec // Escaped just here.
	}
	r.identity.loaded = &loaded
	return loaded
}

// ChangeIdentity is Store.ChangeIdentity, for all pages from now on.
func (r *Request) ChangeIdentity(change func(*store.Identity) error) error {
	err := r.Store.ChangeIdentity(r.Ctx, change)
	r.identity.mutex.Lock()
	defer r.identity.mutex.Unlock()
	r.identity.loaded = nil
	return err
}
