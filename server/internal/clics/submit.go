package clics

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/judge"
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
	_, closed := contest.FootingOf(v.Contest, v.Viewer.Person(), v.Own, v.Viewer.Now)
	switch {
	case errors.Is(closed, contest.ErrArchived) || errors.Is(closed, contest.ErrNotStarted) || errors.Is(closed, contest.ErrNotBegun):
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
	for _, each := range r.Intake.LanguagesFor(r.view.Contest, content) {
		offered = append(offered, each.ID)
	}
	return refuse(http.StatusBadRequest, "the language %.60q is not offered: the problem takes %s", id, strings.Join(offered, ", "))
}

// acknowledge reads nothing more, so that a submission that is on disk cannot end in an error.
func (r *request) acknowledge(stored *store.Submission) error {
	history := store.History{ID: stored.ID, ProblemID: stored.ProblemID, Language: stored.Language, CreatedAt: stored.CreatedAt}
	if stored.EntrantID != nil {
		history.EntrantID = *stored.EntrantID
	}
	shown := r.view.submission(visibility.History{History: history, Readable: true})
	if shown.TeamID = offBoardTeam; stored.EntrantID != nil && !stored.Ignored {
		shown.TeamID = cmp.Or(r.view.ownTeamID(), number(*stored.EntrantID))
	}
	return r.created("submissions", shown.ID, shown)
}

func oneFile(count int) error {
	if count > 1 {
		return refuse(http.StatusBadRequest, "a submission is one source file, and this has %d", count)
	}
	return nil
}

func (r *request) readJSONSubmission() (sent postedSubmission, err error) {
	if err := r.readJSON(&sent); err != nil {
		return sent, err
	}
	if len(sent.Files) != 1 || sent.Files[0].Data == "" || cmp.Or(sent.Files[0].Mime, zipType) != zipType {
		return sent, refuse(http.StatusBadRequest, "files must hold one object, whose data is an %s in base64", zipType)
	}
	packed, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(sent.Files[0].Data, "=\r\n"))
	if err != nil {
		return sent, refuse(http.StatusBadRequest, "the data of files is not base64: %v", err)
	}
	sent.fileName, sent.source, err = unzip(packed)
	return sent, err
}

// unzip unpacks one byte more than a source may have, whatever size the zip claims.
func unzip(packed []byte) (name string, source []byte, err error) {
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return "", nil, refuse(http.StatusBadRequest, "the data of files is not a zip: %v", err)
	}
	files := slices.DeleteFunc(archive.File, func(f *zip.File) bool {
		return f.FileInfo().IsDir() || strings.HasPrefix(f.Name, "__MACOSX/") || path.Base(f.Name) == ".DS_Store"
	})
	if len(files) == 0 {
		return "", nil, refuse(http.StatusBadRequest, "the zip holds no file")
	}
	if err := oneFile(len(files)); err != nil {
		return "", nil, err
	}
	content, err := files[0].Open()
	if err == nil {
		defer content.Close()
		source, err = io.ReadAll(io.LimitReader(content, judge.MaxSourceSize+1))
	}
	if err != nil {
		return "", nil, refuse(http.StatusBadRequest, "the file in the zip is damaged or encrypted: %v", err)
	}
	return files[0].Name, source, nil
}

// readFormSubmission reads what DOMjudge's submit client sends.
func (r *request) readFormSubmission() (sent postedSubmission, err error) {
	// All of a body fits in this much memory, so nothing goes to the disk.
	if err := r.gin.Request.ParseMultipartForm(maxBodyBytes); err != nil {
		return sent, unreadable(err)
	}
	form, field := r.gin.Request.MultipartForm, r.gin.Request.PostForm.Get
	sent = postedSubmission{
		Problem: cmp.Or(field("problem"), field("problem_id")), Language: cmp.Or(field("language"), field("language_id")),
		Team: field("team_id"), Style: field("style"),
	}
	if given := cmp.Or(field("id"), field("time"), field("contest_time")); given != "" {
		sent.Time = given
	}
	files := slices.Concat(form.File["code[]"], form.File["code"])
	if len(files) == 0 {
		return sent, refuse(http.StatusBadRequest, "the form has no file in the field code[]")
	}
	if err := oneFile(len(files)); err != nil {
		return sent, err
	}
	content, err := files[0].Open()
	if err != nil {
		return sent, err
	}
	defer content.Close()
	sent.fileName = files[0].Filename
	sent.source, err = io.ReadAll(content)
	return sent, err
}
