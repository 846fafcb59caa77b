package clics

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/store"
)

type clarification struct {
	identified
	FromTeamID  *string  `json:"from_team_id"`
	ToTeamIDs   []string `json:"to_team_ids"`
	ToGroupIDs  []string `json:"to_group_ids"`
	ReplyToID   *string  `json:"reply_to_id"`
	ProblemID   *string  `json:"problem_id"`
	Text        string   `json:"text"`
	Time        string   `json:"time"`
	ContestTime string   `json:"contest_time"`
}

func (v *view) clarifications(ctx context.Context) (listed []clarification, err error) {
	messages, err := v.Viewer.Messages(ctx, v.Contest)
	known := map[int64]bool{}
	for _, message := range messages {
		if entrantID := cmp.Or(message.FromEntrantID, message.ToEntrantID); entrantID != nil && v.Entrant(*entrantID) == nil {
			continue // The team came after the view was opened.
		}
		stored := message.Clarification
		if stored.CreatedAt = message.Released; stored.ReplyToID != nil && !known[*stored.ReplyToID] {
			stored.ReplyToID = nil
		}
		if !slices.ContainsFunc(v.Problems, func(entry store.ContestProblem) bool { return entry.ID == stored.ProblemID }) {
			stored.ProblemID = ""
		}
		listed, known[stored.ID] = append(listed, v.clarification(stored)), true
	}
	return listed, err
}

func (v *view) clarification(message store.Clarification) clarification {
	shown := clarification{
		identified: identified{number(message.ID)}, Text: message.Text, Time: timeOf(message.CreatedAt), ContestTime: v.contestTime(message.CreatedAt),
	}
	if message.Quote != "" {
		shown.Text = "> " + strings.ReplaceAll(message.Quote, "\n", "\n> ") + "\n\n" + message.Text
	}
	if message.FromEntrantID != nil {
		shown.FromTeamID = new(number(*message.FromEntrantID))
	}
	if message.ToEntrantID != nil {
		shown.ToTeamIDs = []string{number(*message.ToEntrantID)}
	}
	if message.ReplyToID != nil {
		shown.ReplyToID = new(number(*message.ReplyToID))
	}
	if message.ProblemID != "" {
		shown.ProblemID = new(idOf(message.ProblemID))
	}
	return shown
}

// letter is a clarification as it was sent.
type letter struct {
	serverSet
	From     string   `json:"from_team_id"`
	ToTeams  []string `json:"to_team_ids"`
	ToGroups []string `json:"to_group_ids"`
	ReplyTo  string   `json:"reply_to_id"`
	Problem  string   `json:"problem_id"`
	Text     string   `json:"text"`
	// ToTeam is from before 2026-01. Ignoring it would send a private answer to all.
	ToTeam string `json:"to_team_id"`
}

func postClarification(r *request) error {
	sent, err := r.readLetter()
	if err != nil {
		return err
	}
	send := r.ask
	if r.view.Can(access.AnswerQuestions) {
		send = r.sendForJury
	}
	stored, err := send(sent)
	r.Hub.Publish(changes.Contest(r.view.Contest.ID))
	if err != nil {
		return err
	}
	return r.created("clarifications", number(stored.ID), r.view.clarification(*stored))
}

func (r *request) readLetter() (sent letter, err error) {
	if !contest.HasJury(r.view.Contest) {
		return sent, refuse(http.StatusForbidden, "practice and imported contests take no clarifications")
	}
	if err := r.readJSON(&sent); err != nil {
		return sent, err
	}
	if sent.Text = contest.PlainText(sent.Text); sent.ToTeam != "" {
		sent.ToTeams = append(sent.ToTeams, sent.ToTeam)
	}
	if err := cmp.Or(sent.check(), r.view.checkSender(sent.From), contest.CheckMessage(sent.Text)); err != nil || sent.Problem == "" {
		return sent, err
	}
	topics, err := contest.Topics(r.ctx, r.viewer, r.view.Contest)
	if err != nil {
		return sent, err
	}
	topic, err := problemNamed(topics, sent.Problem)
	if err == nil {
		sent.Problem = topic.ID
	}
	return sent, err
}

func (r *request) ask(sent letter) (*store.Clarification, error) {
	if len(sent.ToTeams)+len(sent.ToGroups) > 0 || sent.ReplyTo != "" {
		return nil, refuse(http.StatusBadRequest, "a question goes to the organizers: leave out to_team_ids, to_group_ids and reply_to_id")
	}
	question, err := r.Contests.Ask(r.ctx, r.viewer, r.view.Contest, sent.Problem, sent.Text)
	switch {
	case errors.Is(err, store.ErrQuestionsClosed):
		err = refuse(http.StatusConflict, "the contest is finalized, and takes no more questions")
	case errors.Is(err, store.ErrTooManyQuestions):
		err = fmt.Errorf("an entrant can ask %d questions in %.0f minutes: %w",
			store.MaxQuestions, store.QuestionPeriod.Minutes(), &ratelimit.ExceededError{RetryAfter: store.QuestionPeriod})
	}
	return question, err
}

var errRecipients = refuse(http.StatusBadRequest, "a message goes to all, or as a reply to just the team that asked")

func (r *request) sendForJury(sent letter) (message *store.Clarification, err error) {
	message = &store.Clarification{ContestID: r.view.Contest.ID, UserID: r.viewer.User.ID, ProblemID: sent.Problem, Text: sent.Text}
	entry := store.AuditEntry{
		Username: r.viewer.User.Username, ContestID: message.ContestID, Path: r.gin.Request.URL.Path, Action: "announce", Details: "text: " + sent.Text,
	}
	switch {
	case len(sent.ToGroups) > 0 || sent.ReplyTo == "" && len(sent.ToTeams) > 0:
		err = errRecipients
	case sent.ReplyTo == "":
		err = r.Store.Announce(r.ctx, message)
	default:
		entry.Action, err = "answer", r.answer(sent, message)
	}
	if err != nil {
		return nil, err
	}
	// The deed is done, even if the caller has gone.
	if err := r.Store.AddAuditEntry(context.WithoutCancel(r.ctx), &entry); err != nil {
		r.Log.Error("cannot write the audit log", "route", entry.Path, "error", err)
	}
	return message, nil
}

func (r *request) answer(sent letter, message *store.Clarification) error {
	listed, err := r.view.clarifications(r.ctx)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(listed, func(each clarification) bool { return each.ID == sent.ReplyTo && each.FromTeamID != nil })
	switch {
	case i < 0:
		return refuse(http.StatusBadRequest, "the contest has no question %.60q to reply to", sent.ReplyTo)
	case len(sent.ToTeams) > 0 && !slices.Equal(sent.ToTeams, []string{*listed[i].FromTeamID}):
		return errRecipients
	}
	return r.Store.Answer(r.ctx, numberIn(sent.ReplyTo), message, len(sent.ToTeams) == 0)
}
