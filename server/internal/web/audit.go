package web

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

const maxAuditRunes = 2000

// audit describes the request for the audit log. The message "audit.ACTION" names the action, if there is one.
// Details are pairs of name and value.
func (r *request) audit(action string, details ...any) {
	var parts []string
	for pair := range slices.Chunk(details, 2) {
		if name := fmt.Sprint(pair[0]); len(pair) == 1 {
			parts = append(parts, name)
		} else if !strings.EqualFold(name, "password") {
			parts = append(parts, fmt.Sprintf("%s: %v", name, pair[1]))
		}
	}
	r.audited.Action, r.audited.Details = action, fmt.Sprintf("%.*s", maxAuditRunes, strings.Join(parts, ", "))
}

// recordAudit logs a form that staff sent with success. It reads neither the form nor the query, where a
// password may be.
func (r *request) recordAudit() {
	if r.gin.Request.Method != http.MethodPost || !r.viewer.Role().IsStaff() || r.gin.Writer.Status() >= http.StatusBadRequest {
		return
	}
	entry := r.audited
	entry.Username, entry.Path = r.viewer.User.Username, r.gin.Request.URL.Path
	if entry.ContestID == "" {
		entry.ContestID = r.gin.Param("contest")
	}
	// The deed is done, even if the browser has gone.
	if err := r.Store.AddAuditEntry(context.WithoutCancel(r.ctx), &entry); err != nil {
		r.Log.Error("cannot write the audit log", "route", r.gin.FullPath(), "error", err)
	}
}
