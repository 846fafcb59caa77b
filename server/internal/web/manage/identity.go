package manage

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/server/internal/accountlist"
	"github.com/umpire-judge/umpire/server/internal/logo"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// Limits in characters.
const (
	maxSiteName = 60
	maxNotice   = 2000
)

type identityPage struct {
	kit.Identity
	// Seen is what the form started from.
	Seen, Error string
	Saved       bool
}

func (identityPage) MaxName() int   { return maxSiteName }
func (identityPage) MaxNotice() int { return maxNotice }
func (identityPage) LogoMiB() int   { return logo.MaxBytes >> 20 }

// fieldsOf has a digest in the place of the logo.
func fieldsOf(identity store.Identity) url.Values {
	return url.Values{"name": {identity.Name}, "notice": {identity.Notice}, "logo": {fmt.Sprintf("%x", sha256.Sum256([]byte(identity.Logo)))}}
}

func newIdentityPage(r *kit.Request) identityPage {
	identity := r.Identity()
	return identityPage{Identity: identity, Seen: fieldsOf(identity.Identity).Encode()}
}

func ShowIdentity(r *kit.Request) error {
	page := newIdentityPage(r)
	page.Saved = r.Gin.Query("saved") != ""
	return r.Render(http.StatusOK, "admin_site", page)
}

func SaveIdentity(r *kit.Request) error {
	posted, err := r.ReadForm(logo.MaxBytes + 4*kit.SmallFormBytes)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge && posted.Has("notice") {
		err = logo.ErrSize // The file comes last.
	} else if err == nil {
		err = saveIdentity(r, posted)
	}
	if err == nil {
		return r.Redirect("/admin/site?saved=1")
	}
	page := newIdentityPage(r)
	if !errors.Is(err, stale.ErrChanged) {
		page.Name, page.Notice, page.Seen = posted.Get("name"), posted.Get("notice"), cmp.Or(posted.Get("seen"), page.Seen)
	}
	status, message := r.Explain(err)
	page.Error = message
	return r.Render(status, "admin_site", page)
}

// saveIdentity keeps whatever the form has no field for.
func saveIdentity(r *kit.Request, posted kit.Form) (err error) {
	name := accountlist.Tidy(posted.Get("name"))
	notice := strings.TrimSpace(kit.TypedText(strings.ToValidUTF8(posted.Get("notice"), "\uFFFD")))
	if utf8.RuneCountInString(name) > maxSiteName || utf8.RuneCountInString(notice) > maxNotice {
		return refusal.New(http.StatusBadRequest, "identity.error.long", "Name", maxSiteName, "Notice", maxNotice)
	}
	var picture []byte
	file, uploaded := posted.Files["file"]
	if uploaded {
		if picture, err = logo.FromUpload(file.Content); err != nil {
			return err
		}
	}
	return r.ChangeIdentity(func(identity *store.Identity) error {
		current := fieldsOf(*identity)
		seen, _ := url.ParseQuery(cmp.Or(posted.Get("seen"), current.Encode())) // A damaged field counts as empty.
		if uploaded || posted.Get("remove_logo") == "true" {
			if seen.Get("logo") != current.Get("logo") {
				return stale.ErrChanged
			}
			identity.Logo = string(picture)
		}
		merge := func(stored *string, field, sent string) error {
			if !posted.Has(field) {
				return nil
			}
			return stale.Merge(stored, seen.Get(field), sent)
		}
		if err := cmp.Or(merge(&identity.Name, "name", name), merge(&identity.Notice, "notice", notice)); err != nil {
			return err
		}
		r.Audit("identity", "name", identity.Name, "logo", identity.Logo != "")
		return nil
	})
}

// SendLogo lets browsers keep the logo for good if the address names its version.
func SendLogo(r *kit.Request) error {
	identity := r.Identity()
	if identity.Logo == "" {
		return store.ErrNotFound
	}
	if r.Gin.Request.URL.RequestURI() == identity.LogoPath {
		r.Gin.Header("Cache-Control", "public, max-age=31536000, immutable")
		r.Gin.Header("Vary", "")
	}
	r.Gin.Data(http.StatusOK, "image/png", []byte(identity.Logo))
	return nil
}
