package web

import (
	"net/http"
	"regexp"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/audit"
	"github.com/umpire-judge/umpire/server/internal/locale"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/templates"
)

// namesItsAction matches the routes whose handlers call Request.Audit.
var namesItsAction = regexp.MustCompile(`^/(password|tokens.*|admin/(contests/.*|encoding|site|accounts/(registration|:account.*)|submissions/:id/ignore))$`)

func TestEveryFormIsDescribedInTheAuditLog(t *testing.T) {
	engine, err := New(kit.Services{})
	if err != nil {
		t.Fatal(err)
	}
	messages, err := locale.Load(templates.Files)
	if err != nil {
		t.Fatal(err)
	}
	for _, route := range engine.Routes() {
		if route.Method != http.MethodPost || namesItsAction.MatchString(route.Path) {
			continue
		}
		action := audit.ActionOf(store.AuditEntry{Path: route.Path})
		if _, err := messages.Match("en").Translate("audit." + action); err != nil || action == audit.UnknownForm {
			t.Errorf("%s needs a line in audit/forms.go, and a message: %v", route.Path, err)
		}
	}
}
