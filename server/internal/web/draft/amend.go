package draft

import (
	"maps"
	"strconv"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

// AmendProblem changes titles and limits without a draft. A field that is left out stays as it is.
func AmendProblem(r *kit.Request, posted kit.Form) error {
	id := r.Gin.Param("problem")
	err := r.Workshop.Amend(r.Ctx, id, func(inUse *workshop.Draft) (titles map[string]string, limits problems.Limits, err error) {
		if seen := posted.Get("seen"); seen != "" && seen != strconv.Itoa(inUse.Base) {
			return nil, limits, stale.ErrChanged
		}
		values := settingsForm(inUse)
		maps.Copy(values, posted.Values)
		if titles, err = readTitles(inUse.Problem, values); err != nil {
			return nil, limits, err
		}
		limits, err = readLimits(r, inUse, values)
		return titles, limits, err
	})
	if err != nil {
		return err
	}
	return r.Redirect("/admin/problems/" + id)
}
