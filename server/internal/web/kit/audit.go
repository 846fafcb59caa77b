package kit

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

const maxAuditRunes = 2000

// Audit describes the request for the audit log. The message "audit.ACTION" names the action, if there is one.
// Details are pairs of name and value.
func (r *Request) Audit(action string, details ...any) {
	var parts []string
	for pair := range slices.Chunk(details, 2) {
		if name := fmt.Sprint(pair[0]); len(pair) == 1 {
			parts = append(parts, name)
		} else if !strings.EqualFold(name, "password") {
			parts = append(parts, fmt.Sprintf("%s: %v", name, pair[1]))
		}
	}
	r.Audited.Action, r.Audited.Details = action, fmt.Sprintf("%.*s", maxAuditRunes, strings.Join(parts, ", "))
}

// recordAudit logs a form that staff sent with success. It reads neither the form nor the query, where a
// password may be.
func (r *Request) recordAudit() {
	if r.Gin.Request.Method != http.MethodPost || !r.Viewer.Role().IsStaff() || r.Gin.Writer.Status() >= http.StatusBadRequest {
		return
	}
	entry := r.Audited
	entry.Username, entry.Path = r.Viewer.User.Username, r.Gin.Request.URL.Path
	if entry.ContestID == "" {
		entry.ContestID = r.Gin.Param("contest")
	}
	// The deed is done, even if the browser has gone.
	if err := r.Store.AddAuditEntry(context.WithoutCancel(r.Ctx), &entry); err != nil {
		r.Log.Error("cannot write the audit log", "route", r.Gin.FullPath(), "error", err)
	}
}
