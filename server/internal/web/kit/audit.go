package kit

import (
	"cmp"
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/audit"
)

// Audit describes the request for the audit log. The message "audit.ACTION" names the action, if there is one.
// Details are pairs of name and value.
func (r *Request) Audit(action string, details ...any) {
	r.Audited.Action, r.Audited.Details = action, audit.Details(details...)
}

// recordAudit logs a form that staff sent with success. It reads neither the form nor the query, where a
// password may be.
func (r *Request) recordAudit() {
	who := r.Viewer.Person()
	isStaff := who.Role.IsStaff() || who.IsStaffOf(cmp.Or(r.Audited.ContestID, r.Gin.Param("contest")))
	if r.Gin.Request.Method != http.MethodPost || !isStaff || r.Gin.Writer.Status() >= http.StatusBadRequest {
		return
	}
	entry := r.Audited
	entry.Username, entry.Path = r.Viewer.User.Username, r.Gin.Request.URL.Path
	if entry.ContestID == "" {
		entry.ContestID = r.Gin.Param("contest")
	}
	audit.Record(r.Ctx, r.Store, r.Log, entry)
}
