package manage

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

type comparePage struct {
	*workshop.Comparison
	Problem  *store.Problem
	Old, New *store.Version
	Page     kit.Paged[workshop.Difference]
}

// Versions returns both, or the one if they are the same.
func (p comparePage) Versions() []*store.Version {
	return slices.CompactFunc([]*store.Version{p.Old, p.New}, func(a, b *store.Version) bool { return a.ID == b.ID })
}

// LinesOnlyIn returns the lines of a text that the other lacks.
func (comparePage) LinesOnlyIn(text, other string) (lines []string) {
	spare := map[string]int{}
	for line := range strings.SplitSeq(other, "\n") {
		spare[line]++
	}
	for line := range strings.SplitSeq(text, "\n") {
		if spare[line]--; spare[line] < 0 && line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func CompareVersions(r *kit.Request) (err error) {
	var page comparePage
	if page.Problem, err = r.Store.Problem(r.Ctx, r.Gin.Param("problem")); err != nil {
		return err
	}
	if page.Old, err = versionInQuery(r, "old"); err != nil {
		return err
	}
	if page.New, err = versionInQuery(r, "new"); err != nil {
		return err
	}
	if page.Comparison, err = r.Workshop.Compare(r.Ctx, page.Old, page.New); err != nil {
		return err
	}
	page.Page = kit.PageOf(r, page.Tests)
	return r.Render(http.StatusOK, "admin_compare", page)
}

func versionInQuery(r *kit.Request, name string) (*store.Version, error) {
	number, _ := strconv.ParseInt(r.Gin.Query(name), 10, 64) // No version has the number 0.
	return r.Store.VersionByNumber(r.Ctx, r.Gin.Param("problem"), number)
}
