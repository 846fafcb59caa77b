package accountlist

import (
	"cmp"
	"net/http"
	"net/url"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// SeatingOf tidies a seat and a category, so that those which look the same are the same.
func SeatingOf(seat, category string) store.Seating {
	return store.Seating{Seat: Tidy(norm.NFC.String(seat)), Category: Tidy(norm.NFC.String(category))}
}

// CheckSeating refuses a seat or a category that is too long.
func CheckSeating(seating store.Seating) error {
	switch {
	case utf8.RuneCountInString(seating.Seat) > MaxSeatLength:
		return refusal.New(http.StatusBadRequest, "accountlist.long_seat", "Max", MaxSeatLength)
	case !NamesFit(seating.Category):
		return refusal.New(http.StatusBadRequest, "accountlist.long", "Max", MaxNameLength)
	}
	return nil
}

// MergeSeating saves what a form changed in its fields "seat" and "category", whose names end in the suffix. A field
// that the form leaves out stays as it is.
func MergeSeating(current *store.Seating, seen, sent url.Values, suffix string) error {
	seating := SeatingOf(sent.Get("seat"+suffix), sent.Get("category"+suffix))
	merge := func(current *string, field, value string) error {
		if !sent.Has(field) {
			return nil
		} else if !seen.Has(field) {
			*current = value
			return nil
		}
		return stale.Merge(current, seen.Get(field), value)
	}
	return cmp.Or(merge(&current.Seat, "seat"+suffix, seating.Seat), merge(&current.Category, "category"+suffix, seating.Category))
}

// splitSeatings warns of a team whose rows give two seats or two categories, since it has only one of each.
func splitSeatings(accounts []Account) (warnings Notes) {
	earlier := map[[2]string]store.Seating{}
	for _, account := range accounts {
		team := [2]string{account.Team, account.Organization}
		if account.Team != "" && account.Or(earlier[team]) != earlier[team].Or(account.Seating) {
			warnings = append(warnings, note(account.Row, "split_seating", "Value", account.Team))
		}
		earlier[team] = account.Or(earlier[team])
	}
	return warnings
}
