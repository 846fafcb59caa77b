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
var namesItsAction = regexp.MustCompile(`^/(password|tokens.*|admin/(contests/.*|homework/new|encoding|site|groups.*|problems/:problem/owner|accounts/(registration|login|:account.*)|submissions/:id/ignore))$`)

func TestEveryFormIsDescribedInTheAuditLog(t *testing.T) {
	engine, err := New(kit.Services{})
	if err != nil {
		t.Fatal(err)
	}
	messages, err := locale.Load(templates.Files)
	if err != nil {
		t.Fatal(err)
	}
	details := audit.Details("question", 3, "to all", true, "novel", 1, "text", "Mind it, name: Ada")
	for tag, want := range map[string]string{"en": details, "zh": "提问: 3, 发给所有人: true, novel: 1, 内容: Mind it, name: Ada"} {
		if got := audit.Translate(details, messages.Match(tag)); got != want {
			t.Errorf("the details are %q, want %q", got, want)
		}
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
