package manage

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/version"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/audit"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/remote"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/work"
)

// workersCard is the part of a dashboard that shows the remote workers.
type workersCard struct {
	Address, Trouble string
	Workers          []workerRow
	Unserved         []unservedRow
	Busy, Slots      int
}

type workerRow struct {
	remote.WorkerStatus
	Toolchains []workerToolchain
}

type workerToolchain struct {
	work.Language
	// Differs marks a version or commands other than those that contestants are shown.
	Differs bool
}

type unservedRow struct {
	Languages string
	Jobs      int64
}

// SecondsSilent is the time since the last contact.
func (w workerRow) SecondsSilent() int { return int(time.Since(w.LastContact).Seconds()) }

// OtherVersion marks a worker that does not run the server's version of Umpire.
func (w workerRow) OtherVersion() bool { return w.Version != version.String() }

// loadWorkersCard is nil without a broker, and for those who do not manage the site.
func loadWorkersCard(r *kit.Request) (*workersCard, error) {
	if r.Remote == nil || !r.Viewer.Can(access.ManageSite, access.Site()) {
		return nil, nil
	}
	card := &workersCard{Address: r.Remote.Link.Address}
	if trouble := r.Remote.Trouble(); trouble != nil {
		card.Trouble = trouble.Error()
	}
	shown := map[string]work.Language{}
	for _, help := range r.DescribeLanguages() {
		shown[help.ID] = help.Language
	}
	for _, worker := range r.Remote.Workers() {
		row := workerRow{WorkerStatus: worker}
		for _, language := range worker.Languages {
			usual, offered := shown[language.ID]
			row.Toolchains = append(row.Toolchains, workerToolchain{language, offered && usual.Version != "" && usual != language})
		}
		if card.Workers = append(card.Workers, row); worker.State == remote.Working {
			card.Busy, card.Slots = card.Busy+worker.Busy, card.Slots+worker.Slots
		}
	}
	unserved, err := r.Remote.Unserved(r.Ctx)
	for _, group := range unserved {
		names := make([]string, len(group.Languages))
		for i, id := range group.Languages {
			names[i] = r.LanguageName(id)
		}
		card.Unserved = append(card.Unserved, unservedRow{strings.Join(names, " + "), group.Jobs})
	}
	return card, err
}

func StreamWorkers(r *kit.Request) error {
	if r.Remote == nil {
		return store.ErrNotFound
	}
	return r.Stream(remote.Subject, func() (kit.Update, error) {
		card, err := loadWorkersCard(r)
		if err != nil {
			return kit.Update{}, err
		}
		html, err := r.Fragment("admin", "workers", card)
		return kit.Update{HTML: string(html)}, err
	})
}

func ShowMetrics(r *kit.Request) error {
	switch {
	case r.Viewer.Can(access.ManageSite, access.Site()) || bears(r, r.MetricsToken):
		r.Metrics.ServeHTTP(r.Gin.Writer, r.Gin.Request)
		return nil
	case r.Viewer.User != nil:
		return refusal.New(http.StatusForbidden, "error.organizers_only")
	}
	r.Gin.Header("WWW-Authenticate", "Bearer")
	return refusal.New(http.StatusUnauthorized, "error.organizers_only")
}

// bears compares hashes, so that the time it takes tells not even the token's length.
func bears(r *kit.Request, token string) bool {
	scheme, given, _ := strings.Cut(r.Gin.GetHeader("Authorization"), " ")
	want, got := sha256.Sum256([]byte(token)), sha256.Sum256([]byte(strings.TrimSpace(given)))
	return token != "" && strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare(want[:], got[:]) == 1
}

type auditPage struct {
	Entries   kit.Paged[store.AuditEntry]
	ContestID string
}

func auditEntries(r *kit.Request, contestID string, page store.Page) ([]store.AuditEntry, error) {
	entries, err := r.Store.AuditEntries(r.Ctx, contestID, page)
	for i, entry := range entries {
		if name, err := r.Translator.Translate("audit." + audit.ActionOf(entry)); err == nil {
			entries[i].Action = name
		}
		entries[i].Details = audit.Translate(entry.Details, r.Translator)
	}
	return entries, err
}

func ShowAudit(r *kit.Request) error {
	contestID := r.Gin.Query("contest")
	entries, err := kit.LoadPage(r, func(page store.Page) ([]store.AuditEntry, error) { return auditEntries(r, contestID, page) })
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, "admin_audit", auditPage{entries, contestID})
}
