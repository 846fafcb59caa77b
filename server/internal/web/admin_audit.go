package web

import (
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/store"
)

type auditPage struct {
	Entries   paged[store.AuditEntry]
	ContestID string
}

func (r *request) auditEntries(contestID string, page store.Page) ([]store.AuditEntry, error) {
	entries, err := r.Store.AuditEntries(r.ctx, contestID, page)
	for i, entry := range entries {
		key := "audit." + entry.Action
		if name, err := r.translator.Translate(key); err == nil {
			entries[i].Action = name
		}
	}
	return entries, err
}

func showAudit(r *request) error {
	contestID := r.gin.Query("contest")
	entries, err := loadPage(r, func(page store.Page) ([]store.AuditEntry, error) { return r.auditEntries(contestID, page) })
	if err != nil {
		return err
	}
	return r.render(http.StatusOK, "admin_audit", auditPage{entries, contestID})
}
