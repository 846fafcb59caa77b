package clics

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const zipType = "application/zip"

type submission struct {
	identified
	LanguageID  string `json:"language_id"`
	ProblemID   string `json:"problem_id"`
	TeamID      string `json:"team_id"`
	Time        string `json:"time"`
	ContestTime string `json:"contest_time"`
	// EntryPoint is always null: a program is one file.
	EntryPoint *string `json:"entry_point"`
	// Files is empty unless the caller may read the source.
	Files []file `json:"files"`
}

type file struct {
	Href     string `json:"href"`
	FileName string `json:"filename"`
	Mime     string `json:"mime"`
}

func (v *view) submissionID(result visibility.History) string {
	if v.Contest.Archived {
		return importedID(result.ExternalID, result.ID)
	}
	return number(result.ID)
}

// teamIDOf is empty if the team came after the view was opened.
func (v *view) teamIDOf(result visibility.History) string {
	if offBoard := result.EntrantID == 0 || result.Ignored; offBoard && v.OffBoard {
		return offBoardTeam
	} else if entrant := v.Entrant(result.EntrantID); !offBoard && entrant != nil {
		return v.teamID(entrant)
	}
	return ""
}

func (v *view) submission(result visibility.History) submission {
	shown := submission{
		identified: identified{v.submissionID(result)}, LanguageID: languageID(result.Language), ProblemID: idOf(result.ProblemID),
		TeamID: v.teamIDOf(result), Time: timeOf(result.CreatedAt), ContestTime: v.entrantTime(result.EntrantID, result.CreatedAt), Files: []file{},
	}
	if result.Readable {
		shown.Files = []file{{"contests/" + v.Contest.ID + "/submissions/" + shown.ID + "/files", "files.zip", zipType}}
	}
	return shown
}

// eachHistory holds no connection to the database while it visits.
func (v *view) eachHistory(ctx context.Context, filter store.HistoryFilter, visit func(visibility.History) error) error {
	for {
		results, next, err := v.Histories(ctx, filter)
		if err != nil {
			return err
		}
		for _, result := range results {
			if v.teamIDOf(result) == "" {
				continue
			}
			if err := visit(result); err != nil {
				return err
			}
		}
		if filter.After = next; next == 0 {
			return nil
		}
	}
}

// narrowTo selects the one submission that a property names, be it by its own id, a judgement's or a run's.
func (v *view) narrowTo(filters url.Values, properties ...string) store.HistoryFilter {
	i := slices.IndexFunc(properties, filters.Has)
	if i < 0 {
		return store.HistoryFilter{}
	}
	id := filters.Get(properties[i])
	switch {
	case !v.Contest.Archived:
		id, _, _ = strings.Cut(strings.ReplaceAll(id, ".", "-"), "-")
	case keptID.MatchString(id):
		return store.HistoryFilter{ExternalID: id}
	}
	return store.HistoryFilter{IDs: []int64{numberIn(strings.TrimPrefix(id, "_"))}}
}

func (v *view) listSubmissions(ctx context.Context, filters url.Values, emit func(object) error) error {
	filter := v.narrowTo(filters, "id")
	if id := filters.Get("team_id"); id != "" && id != offBoardTeam {
		entrants := v.Entrants()
		i := slices.IndexFunc(entrants, func(entrant *store.Entrant) bool { return v.teamID(entrant) == id })
		if i < 0 {
			return nil
		}
		filter.EntrantID = entrants[i].ID
	}
	return v.eachHistory(ctx, filter, func(result visibility.History) error { return emit(v.submission(result)) })
}

func downloadFiles(r *request) error {
	found, err := r.viewer.Submission(r.ctx, numberIn(r.gin.Param("id")))
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	} else if err != nil || found.ContestID != r.view.Contest.ID {
		return refuse(http.StatusNotFound, "there is no submission %.60q whose source you can read", r.gin.Param("id"))
	}
	source, err := r.Store.Source(r.ctx, found.ID)
	if err != nil {
		return err
	}
	// Writes to a buffer cannot fail.
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	content, _ := archive.CreateHeader(&zip.FileHeader{Name: found.FileName, Method: zip.Deflate, Modified: found.CreatedAt})
	_, _ = content.Write(source)
	_ = archive.Close()
	r.gin.Header("Content-Disposition", `attachment; filename="files.zip"`)
	r.gin.Data(http.StatusOK, zipType, packed.Bytes())
	return nil
}
