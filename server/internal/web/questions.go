package web

import (
	"net/http"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/intake"
	"github.com/umpire-judge/umpire/server/internal/live"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/visibility"
)

// messageFormBytes is roomy, so that a text that is too long comes back to be shortened.
const messageFormBytes = 256 << 10

func init() {
	get("/contests/:contest/questions", anyone, func(r *request) error { return showQuestions(r, messageForm{}, nil) })
	post("/contests/:contest/questions", loggedIn, askQuestion)
}

// messageForm is what was typed for a question, an answer or an announcement.
type messageForm struct {
	ProblemID, Text, Error string
	Problems               []store.ContestProblem
}

func (messageForm) Limit() int { return intake.MaxMessageRunes }

type questionsPage struct {
	Frame   contestFrame
	Threads paged[*thread]
	Form    messageForm
	// Obstacle is the key of the message that stands in place of the form, if the viewer cannot ask.
	Obstacle string
}

// thread is a question or an announcement, or an answer to all whose question is another entrant's.
type thread struct {
	visibility.Message
	Answers []visibility.Message
	Unread  bool
	latest  time.Time
}

// threadsOf puts the thread with the latest message first.
func threadsOf(messages []visibility.Message, seen time.Time) (threads []*thread) {
	byID := map[int64]*thread{}
	for _, message := range messages {
		var current *thread
		if message.ReplyToID != nil && byID[*message.ReplyToID] != nil {
			current = byID[*message.ReplyToID]
			current.Answers = append(current.Answers, message)
		} else {
			current = &thread{Message: message}
			byID[message.ID], threads = current, append(threads, current)
		}
		current.latest, current.Unread = message.Released, isUnread(message, seen)
	}
	slices.Reverse(threads)
	slices.SortStableFunc(threads, func(a, b *thread) int { return b.latest.Compare(a.latest) })
	return threads
}

// contestWithJury finds the contest that the path names, if it is one that has questions.
func (r *request) contestWithJury() (*store.Contest, error) {
	contest, err := r.contest()
	if err == nil && (contest.IsPractice() || contest.Archived) {
		return nil, store.ErrNotFound
	}
	return contest, err
}

// formStatus explains why a form is shown again, if it is.
func (r *request) formStatus(failure error) (status int, message string) {
	if failure == nil {
		return http.StatusOK, ""
	}
	return r.explain(failure)
}

func showQuestions(r *request, typed messageForm, failure error) error {
	contest, err := r.contestWithJury()
	if err != nil {
		return err
	}
	reader := r.viewer
	if reader.IsOrganizer() {
		reader = reader.Public()
	}
	messages, err := reader.Messages(r.ctx, contest)
	if err != nil {
		return err
	}
	page := questionsPage{Frame: r.contestFrame(contest, "questions"), Form: typed}
	page.Threads = pageOf(r, threadsOf(messages, r.messagesSeen(contest)))
	if page.Form.Problems, err = intake.Topics(r.ctx, r.viewer, contest); err != nil {
		return err
	}
	if err := intake.MayAsk(r.ctx, r.viewer, contest); err != nil {
		reason := refusal.Of(err)
		if reason == nil {
			return err
		}
		page.Obstacle = reason.ID
	}
	r.markMessagesSeen(contest, messages)
	var status int
	status, page.Form.Error = r.formStatus(failure)
	return r.render(status, "questions", page)
}

// readMessage returns what was typed even with an error.
func (r *request) readMessage(contest *store.Contest) (messageForm, error) {
	posted, err := r.readForm(messageFormBytes)
	typed := messageForm{ProblemID: posted.Get("problem"), Text: intake.PlainText(posted.Get("text"))}
	if err != nil {
		return typed, err
	}
	topics, err := intake.Topics(r.ctx, r.viewer, contest)
	if err != nil {
		return typed, err
	}
	if typed.ProblemID != "" && !slices.ContainsFunc(topics, func(problem store.ContestProblem) bool { return problem.ID == typed.ProblemID }) {
		return typed, refusal.New(http.StatusBadRequest, "questions.error.problem")
	}
	return typed, intake.CheckMessage(typed.Text)
}

func askQuestion(r *request) error {
	contest, err := r.contestWithJury()
	if err != nil {
		return err
	}
	typed, err := r.readMessage(contest)
	if err == nil {
		_, err = r.Intake.Ask(r.ctx, r.viewer, contest, typed.ProblemID, typed.Text)
		r.Hub.Publish(live.Contest(contest.ID))
	}
	if err != nil {
		return showQuestions(r, typed, err)
	}
	return r.redirect("/contests/" + contest.ID + "/questions")
}
