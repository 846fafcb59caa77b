package manage

import (
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type auditPage struct {
	Entries   kit.Paged[store.AuditEntry]
	ContestID string
}

func auditEntries(r *kit.Request, contestID string, page store.Page) ([]store.AuditEntry, error) {
	entries, err := r.Store.AuditEntries(r.Ctx, contestID, page)
	for i, entry := range entries {
		key := "audit." + entry.Action
		if name, err := r.Translator.Translate(key); err == nil {
			entries[i].Action = name
		}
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
