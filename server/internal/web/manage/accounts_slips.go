package manage

import (
	"cmp"
	"encoding/base64"
	"html/template"
	"net"
	"net/http"
	"net/url"

	"github.com/umpire-judge/umpire/server/internal/accountlist"
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type slipsPage struct {
	Slips   []auth.Slip
	Address string
	// Plan and Contest are set after an import.
	Plan    *accountlist.Plan
	Contest *store.Contest
}

// CSV is a link that holds the file itself, since the passwords are not kept for a second request.
func (p slipsPage) CSV() template.URL {
	return template.URL("data:text/csv;charset=utf-8;base64," + base64.StdEncoding.EncodeToString(accountlist.CSV(p.Slips))) //nolint:gosec // Base64.
}

func showSlips(r *kit.Request, page slipsPage) error {
	// A loopback address would lead contestants to their own computers.
	host := (&url.URL{Host: r.Gin.Request.Host}).Hostname()
	if host != "localhost" && !net.ParseIP(host).IsLoopback() {
		page.Address = cmp.Or(r.Gin.GetHeader("Origin"), r.Gin.Request.Host)
	}
	return r.Render(http.StatusOK, "admin_accounts_slips", page)
}
