package manage

import (
	"errors"
	"net/http"
	"net/url"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// testlibForm is what the "site-testlib" template shows.
type testlibForm struct {
	Present bool
	Error   string
}

func SaveSiteTestlib(r *kit.Request) error {
	posted, err := r.ReadForm(2 * catalog.MaxTestlibKiB << 10)
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case tooLarge:
		err = catalog.ErrNotTestlib
	case err != nil:
	case posted.Get("remove") == "true":
		err = r.Catalog.RemoveTestlib(r.Ctx)
	default:
		err = r.Catalog.SetTestlib(r.Ctx, posted.Files["file"].Content)
	}
	if err != nil {
		status, message := r.Explain(err)
		return renderAdmin(r, status, adminPage{Testlib: testlibForm{Error: message}})
	}
	return r.Redirect("/admin#testlib")
}

// keepTestlib makes an uploaded problem's testlib.h the site's, if the form says so. Other people's checkers
// will include it, so the choice is only for those who manage the site.
func keepTestlib(r *kit.Request, fields url.Values, problem *problems.Problem) error {
	if fields.Get("keep_testlib") != "true" || !keepsTestlib(r) {
		return nil
	}
	_, err := r.Catalog.AdoptTestlib(r.Ctx, problem)
	return err
}
