// Package audit records what staff do, on the pages and through the API.
package audit

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/locale"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const maxDetailRunes = 2000

// Details formats pairs of name and value. It leaves out a password. A value that can name a person must come last, and
// be called Username, usernames, author, entrant or text, so that erasing an account finds it.
func Details(pairs ...any) string {
	var parts []string
	for pair := range slices.Chunk(pairs, 2) {
		if name := fmt.Sprint(pair[0]); len(pair) == 1 {
			parts = append(parts, name)
		} else if !strings.EqualFold(name, "password") {
			parts = append(parts, fmt.Sprintf("%s: %v", name, pair[1]))
		}
	}
	return fmt.Sprintf("%.*s", maxDetailRunes, strings.Join(parts, ", "))
}

// detailName matches a name in what Details wrote. A text is someone's own words, and comes last, so it is matched too.
var detailName = regexp.MustCompile(`(?s)(^|, )(text: .*|[A-Za-z_ ]+: )`)

// Translate gives the names in an entry's details in a reader's language, by the messages "audit.detail.NAME".
func Translate(details string, translator *locale.Translator) string {
	return detailName.ReplaceAllStringFunc(details, func(found string) string {
		name, _, _ := strings.Cut(strings.TrimPrefix(found, ", "), ": ")
		translated, _ := translator.Translate("audit.detail." + strings.ReplaceAll(name, " ", "_")) // An unknown name stays.
		return strings.Replace(found, name, cmp.Or(translated, name), 1)
	})
}

// Record stores an entry for an action that has succeeded, even if its client has gone. A failure is only logged.
func Record(ctx context.Context, records *store.Store, log *slog.Logger, entry store.AuditEntry) {
	if err := records.AddAuditEntry(context.WithoutCancel(ctx), &entry); err != nil {
		log.Error("cannot write the audit log", "action", entry.Action, "error", err)
	}
}
