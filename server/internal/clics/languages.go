package clics

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/store"
)

type language struct {
	identified
	Name               string   `json:"name"`
	Extensions         []string `json:"extensions"`
	EntryPointRequired bool     `json:"entry_point_required"`
}

// languageID also names the language that an imported feed left out.
func languageID(id string) string { return idOf(cmp.Or(id, "unknown")) }

// languages are those on offer, and those that the contest's submissions refer to.
func (v *view) languages(ctx context.Context) (listed []language, err error) {
	for _, offered := range v.service.Intake.Languages() {
		if !v.Contest.Takes(offered.ID) {
			continue
		}
		shown := language{identified: identified{languageID(offered.ID)}, Name: offered.Name}
		for _, extension := range offered.Extensions {
			if extension = strings.TrimPrefix(extension, "."); !slices.Contains(shown.Extensions, extension) {
				shown.Extensions = append(shown.Extensions, extension)
			}
		}
		listed = append(listed, shown)
	}
	key := fmt.Sprintf("languages %q %d", v.Contest.ID, v.Revisions.Submissions)
	used, err := store.Remember(ctx, v.service.Store, key, func(ctx context.Context) (*[]string, error) {
		ids, err := v.service.Store.LanguagesUsed(ctx, v.Contest)
		return &ids, err
	})
	if err != nil {
		return nil, err
	}
	for _, name := range *used {
		if id := languageID(name); !slices.ContainsFunc(listed, func(known language) bool { return known.ID == id }) {
			// The submit client gives up on a language without an extension.
			listed = append(listed, language{identified: identified{id}, Name: cmp.Or(name, id), Extensions: []string{id}})
		}
	}
	return listed, nil
}
