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
	"github.com/umpire-judge/umpire/server/internal/audit"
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
			continue // The team has been removed, or came after the view was opened.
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

type postedMessage struct {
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
	sent, err := r.readMessage()
	if err != nil {
		return err
	}
	send := r.ask
	if r.view.Can(access.AnswerQuestions) {
		send = r.sendForJury
	}
	stored, err := send(sent)
	if err != nil {
		return err
	}
	return r.created("clarifications", number(stored.ID), r.view.clarification(*stored))
}

func (r *request) readMessage() (sent postedMessage, err error) {
	if !contest.HasJury(r.view.Contest) {
		return sent, refuse(http.StatusForbidden, "practice and imported contests take no clarifications")
	}
	if err := r.readJSON(&sent); err != nil {
		return sent, err
	}
	if sent.Text = contest.PlainText(sent.Text); sent.ToTeam != "" {
		sent.ToTeams = append(sent.ToTeams, sent.ToTeam)
	}
	if err := cmp.Or(sent.check(), r.view.checkSender(sent.From)); err != nil || sent.Problem == "" {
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

func (r *request) ask(sent postedMessage) (*store.Clarification, error) {
	if len(sent.ToTeams)+len(sent.ToGroups) > 0 || sent.ReplyTo != "" {
		return nil, refuse(http.StatusBadRequest, "a question goes to the organizers: leave out to_team_ids, to_group_ids and reply_to_id")
	}
	question, err := r.Contests.Ask(r.ctx, r.viewer, r.view.Contest, sent.Problem, sent.Text)
	if errors.Is(err, store.ErrTooManyQuestions) {
		err = fmt.Errorf("an entrant can ask %d questions in %.0f minutes: %w",
			store.MaxQuestions, store.QuestionPeriod.Minutes(), &ratelimit.ExceededError{RetryAfter: store.QuestionPeriod})
	}
	return question, err
}

var errRecipients = refuse(http.StatusBadRequest, "a message goes to all, or as a reply to just the team that asked")

// sendForJury stores an announcement or an answer.
func (r *request) sendForJury(sent postedMessage) (message *store.Clarification, err error) {
	action := "announce"
	switch {
	case len(sent.ToGroups) > 0 || sent.ReplyTo == "" && len(sent.ToTeams) > 0:
		err = errRecipients
	case sent.ReplyTo == "":
		message, err = r.Contests.Announce(r.ctx, r.viewer, r.view.Contest, sent.Problem, sent.Text)
	default:
		action = "answer"
		message, err = r.answer(sent)
	}
	if err == nil {
		audit.Record(r.ctx, r.Store, r.Log, store.AuditEntry{
			Username: r.viewer.User.Username, ContestID: message.ContestID, Path: r.gin.Request.URL.Path,
			Action: action, Details: audit.Details("text", sent.Text),
		})
	}
	return message, err
}

func (r *request) answer(sent postedMessage) (*store.Clarification, error) {
	listed, err := r.view.clarifications(r.ctx)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(listed, func(each clarification) bool { return each.ID == sent.ReplyTo && each.FromTeamID != nil })
	switch {
	case i < 0:
		return nil, refuse(http.StatusBadRequest, "the contest has no question %.60q to reply to", sent.ReplyTo)
	case len(sent.ToTeams) > 0 && !slices.Equal(sent.ToTeams, []string{*listed[i].FromTeamID}):
		return nil, errRecipients
	}
	return r.Contests.Answer(r.ctx, r.viewer, r.view.Contest, contest.Answer{QuestionID: numberIn(sent.ReplyTo), Text: sent.Text, ToAll: len(sent.ToTeams) == 0})
}
