// Package questions serves a contest's questions, answers and announcements, to entrants and to the jury.
package questions

import (
	"net/http"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// messageFormBytes is roomy, so that a text that is too long comes back to be shortened.
const messageFormBytes = 256 << 10

// messageForm is what was typed for a question, an answer or an announcement.
type messageForm struct {
	ProblemID, Text, Error string
	Problems               []store.ContestProblem
}

func (messageForm) Limit() int { return contest.MaxMessageRunes }

type questionsPage struct {
	Frame   kit.ContestFrame
	Threads kit.Paged[*thread]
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
		current.latest, current.Unread = message.Released, kit.IsUnread(message, seen)
	}
	slices.Reverse(threads)
	slices.SortStableFunc(threads, func(a, b *thread) int { return b.latest.Compare(a.latest) })
	return threads
}

// OpenContest finds the contest that the path names, if it is one that has questions.
func OpenContest(r *kit.Request) (kit.ContestFrame, error) {
	frame, err := r.OpenContest("questions")
	if err == nil && !contest.HasJury(frame.Contest) {
		err = store.ErrNotFound
	}
	return frame, err
}

func ShowQuestions(r *kit.Request, frame kit.ContestFrame) error {
	return renderQuestions(r, frame, messageForm{}, nil)
}

func renderQuestions(r *kit.Request, frame kit.ContestFrame, typed messageForm, failure error) error {
	reader := r.Viewer
	if reader.Can(access.AnswerQuestions, access.Contest(frame.Contest.ID)) {
		reader = reader.Public()
	}
	messages, err := reader.Messages(r.Ctx, frame.Contest)
	if err != nil {
		return err
	}
	page := questionsPage{Frame: frame, Form: typed}
	page.Threads = kit.PageOf(r, threadsOf(messages, r.MessagesSeen(frame.Contest)))
	if page.Form.Problems, err = contest.Topics(r.Ctx, r.Viewer, frame.Contest); err != nil {
		return err
	}
	if err := contest.MayAsk(r.Ctx, r.Viewer, frame.Contest); err != nil {
		reason := refusal.Of(err)
		if reason == nil {
			return err
		}
		page.Obstacle = reason.ID
	}
	r.MarkMessagesSeen(frame.Contest, messages)
	var status int
	status, page.Form.Error = r.Explain(failure)
	return r.Render(status, "questions", page)
}

// readMessage returns what was typed even with an error.
func readMessage(r *kit.Request) (messageForm, error) {
	posted, err := r.ReadForm(messageFormBytes)
	return messageForm{ProblemID: posted.Get("problem"), Text: contest.PlainText(posted.Get("text"))}, err
}

func AskQuestion(r *kit.Request, frame kit.ContestFrame) error {
	typed, err := readMessage(r)
	if err == nil {
		_, err = r.Contests.Ask(r.Ctx, r.Viewer, frame.Contest, typed.ProblemID, typed.Text)
	}
	if err != nil {
		return renderQuestions(r, frame, typed, err)
	}
	return r.Redirect("/contests/" + frame.Contest.ID + "/questions")
}

// SendNotices is polled, so that it holds none of a browser's six connections and reaches hidden tabs too.
func SendNotices(r *kit.Request, frame kit.ContestFrame) error {
	waiting, err := r.Notices(frame.Contest)
	if err != nil {
		return err
	}
	html, err := r.Fragment("questions", "notice", waiting)
	if err != nil {
		return err
	}
	r.Gin.JSON(http.StatusOK, map[string]any{"count": waiting.Count, "version": waiting.Version, "html": string(html)})
	return nil
}
