package hall

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/accountlist"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// noColour is what a colour field holds for a problem that has none, since such a field cannot be empty.
const noColour = "#000000"

// palette has colours in which balloons are sold. The message "colour.ID" names each.
var palette = []struct{ id, rgb string }{
	{"red", "#e02020"}, {"blue", "#1f5fdb"}, {"yellow", "#ffdd00"}, {"green", "#12913c"}, {"orange", "#ff8500"},
	{"purple", "#7d2fbd"}, {"pink", "#ff9ec7"}, {"white", "#ffffff"}, {"black", "#000000"}, {"sky", "#86d3ff"},
	{"brown", "#83502a"}, {"lime", "#a8e53a"}, {"silver", "#b9bec6"}, {"gold", "#c9a227"}, {"teal", "#009c9c"},
}

// colourIn reads a problem's fields. Without a name it is no colour, unless one has just been picked, which is refused later.
func colourIn(fields url.Values, problemID string, before store.Colour) store.Colour {
	if !fields.Has("colour."+problemID) && !fields.Has("rgb."+problemID) {
		return before
	}
	colour := store.Colour{RGB: strings.ToLower(fields.Get("rgb." + problemID)), ColourName: accountlist.Tidy(fields.Get("colour." + problemID))}
	if colour.ColourName == "" && (colour.RGB == before.RGB || cmp.Or(colour.RGB, noColour) == noColour) {
		return store.Colour{}
	}
	return colour
}

func saveColours(r *kit.Request, c *store.Contest, seen url.Values, posted kit.Form) error {
	aliases, err := r.Viewer.Aliases(r.Ctx, c)
	if err != nil {
		return err
	}
	return r.Contests.ChangeColours(r.Ctx, c, func(slots []store.Slot) error {
		for i, slot := range slots {
			id := cmp.Or(aliases[slot.ProblemID], slot.ProblemID)
			shown := colourIn(seen, id, slot.Colour)
			if err := stale.Merge(&slots[i].Colour, shown, colourIn(posted.Values, id, shown)); err != nil {
				return err
			}
		}
		if posted.Has("suggest") {
			suggestColours(r, slots)
		}
		var named []string
		for _, slot := range slots {
			named = append(named, slot.Label+"="+slot.ColourName)
		}
		r.Audit("contest.colours", "colours", named)
		return nil
	})
}

// suggestColours gives the palette's unused colours to the problems that have none.
func suggestColours(r *kit.Request, slots []store.Slot) {
	for _, offered := range palette {
		colour := store.Colour{RGB: offered.rgb, ColourName: r.Say("colour." + offered.id)}
		free := slices.IndexFunc(slots, func(slot store.Slot) bool { return slot.Colour == store.Colour{} })
		if free >= 0 && !slices.ContainsFunc(slots, func(slot store.Slot) bool {
			return slot.RGB == colour.RGB || strings.EqualFold(slot.ColourName, colour.ColourName)
		}) {
			slots[free].Colour = colour
		}
	}
}
