package manage

import (
	"encoding/json"
	"net/url"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// Medals lists the kinds, each of which has a field.
func (contestResultsPage) Medals() []standings.Medal { return standings.Medals[:] }

func (p contestResultsPage) TakesPrizes() bool { return contest.TakesPrizes(p.Contest) }

// PrizeFields is the form of the awards as it was refused, or else as it is saved.
func (p contestResultsPage) PrizeFields() (url.Values, error) {
	if p.Form.Has("gold") {
		return p.Form, nil
	}
	prizes := p.Contest.Prizes()
	seen, err := json.Marshal(prizes)
	fields := url.Values{"seen": {string(seen)}, "percent": {strconv.FormatBool(prizes.Percent)}, "categories": {strconv.FormatBool(prizes.Categories)}}
	for kind, medal := range standings.Medals {
		fields.Set(string(medal), strconv.Itoa(prizes.Medals[kind]))
	}
	return fields, err
}

func SavePrizes(r *kit.Request, c *store.Contest, posted kit.Form) error {
	prizes := standings.Prizes{Percent: posted.Get("percent") == "true", Categories: posted.Get("categories") == "true"}
	for kind, medal := range standings.Medals {
		prizes.Medals[kind] = posted.WholeNumber(string(medal), contest.MaxMedals)
	}
	var seen *standings.Prizes
	if json.Unmarshal([]byte(posted.Get("seen")), &seen) != nil {
		seen = nil
	}
	r.Audit("contest.awards", "medals", prizes.Medals, "percent", prizes.Percent, "categories", prizes.Categories)
	return r.Contests.SetPrizes(r.Ctx, c.ID, seen, prizes)
}
