package clics

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/intake"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// postedSubmission is a submission as it was sent, in either form.
type postedSubmission struct {
	serverSet
	Problem  string `json:"problem_id"`
	Language string `json:"language_id"`
	Team     string `json:"team_id"`
	Style    string `json:"style"`
	Files    []struct {
		Data string `json:"data"`
		Mime string `json:"mime"`
	} `json:"files"`

	fileName string
	source   []byte
}

func postSubmission(r *request) error {
	v := r.view
	read := r.readJSONSubmission
	if r.bodyType() == "multipart/form-data" {
		read = r.readFormSubmission
	}
	sent, err := read()
	if err != nil {
		return err
	}
	if err := v.checkSubmission(sent); err != nil {
		return err
	}
	content, err := r.problemToSubmit(sent.Problem)
	if err != nil {
		return err
	}
	stored, err := r.Intake.Submit(r.ctx, intake.Entry{
		User: r.viewer.User, Contest: v.Contest, Problem: content, Language: sent.Language, FileName: sent.fileName,
		Source: sent.source, Encoding: r.Catalog.Encoding(), Function: sent.Style == "function", Token: r.gin.GetHeader("Idempotency-Key"),
	})
	switch {
	case errors.Is(err, intake.ErrTooLarge):
		return refuse(http.StatusRequestEntityTooLarge, "the source is larger than the problem's limit of %d KiB", intake.MaxSourceKiB(content))
	case errors.Is(err, intake.ErrUnknownLanguage):
		return r.unknownLanguage(sent.Language, content)
	case err != nil:
		return err
	}
	return r.acknowledge(stored)
}

func (v *view) checkSubmission(sent postedSubmission) error {
	// Intake checks this too, but a contest that is not open lists no problems, and "no such problem" would mislead.
	_, closed := contest.FootingOf(v.Contest, v.Viewer.Role(), v.Own, v.Viewer.Now)
	switch {
	case errors.Is(closed, contest.ErrArchived) || errors.Is(closed, contest.ErrNotStarted):
		return closed
	case sent.Problem == "":
		return refuse(http.StatusBadRequest, "the problem is missing: send problem_id, or in a form problem")
	case sent.Style != "" && sent.Style != "program" && sent.Style != "function":
		return refuse(http.StatusBadRequest, "the style is program or function, not %.60q", sent.Style)
	}
	return cmp.Or(sent.check(), v.checkSender(sent.Team))
}

func (v *view) checkSender(teamID string) error {
	if teamID != "" && teamID != v.ownTeamID() {
		return refuse(http.StatusForbidden, "%.60q is not your team, and nobody can act for another", teamID)
	}
	return nil
}

func (r *request) problemToSubmit(name string) (*problems.Problem, error) {
	listed, err := problemNamed(r.view.Problems, name)
	if err != nil {
		return nil, err
	}
	entry, err := r.viewer.Problem(r.ctx, r.view.Contest, listed.ID)
	if errors.Is(err, store.ErrNotFound) {
		return nil, refuse(http.StatusForbidden, "the problem %.60q is not available for now", name)
	} else if err != nil {
		return nil, err
	}
	return r.Catalog.Load(r.ctx, entry.VersionID)
}

func (r *request) unknownLanguage(id string, content *problems.Problem) error {
	var offered []string
	for _, each := range r.Intake.LanguagesFor(content) {
		offered = append(offered, each.ID)
	}
	return refuse(http.StatusBadRequest, "the language %.60q is not offered: the problem takes %s", id, strings.Join(offered, ", "))
}

// acknowledge reads nothing more, so that a submission that is on disk cannot end in an error.
func (r *request) acknowledge(stored *store.Submission) error {
	shown := r.view.submission(visibility.History{
		History: store.History{ID: stored.ID, ProblemID: stored.ProblemID, Language: stored.Language, CreatedAt: stored.CreatedAt}, Readable: true,
	})
	if shown.TeamID = offBoardTeam; stored.EntrantID != nil && !stored.Ignored {
		shown.TeamID = cmp.Or(r.view.ownTeamID(), number(*stored.EntrantID))
	}
	return r.created("submissions", shown.ID, shown)
}
