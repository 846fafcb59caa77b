package web

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/intake"
	"github.com/umpire-judge/umpire/server/internal/live"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func init() {
	const path = "/admin/contests/:contest/questions"
	get(path, organizers, func(r *request) error { return showJury(r, messageForm{}, answerForm{}, nil) })
	post(path, organizers, postAnnouncement)
	post(path+"/:id/answer", organizers, answerQuestion)
	post(path+"/:id/close", organizers, closeQuestion)
}

// stockAnswers name the messages "questions.stock.NAME".
var stockAnswers = []string{"yes", "no", "statement", "no_comment"}

type juryPage struct {
	Frame contestFrame
	// Open has the question that has waited longest first.
	Open    []*thread
	Settled paged[*thread]
	Form    messageForm
	refused answerForm
}

type answerForm struct {
	Path               string
	QuestionID         int64
	Text, Quote, Error string
	ToAll, IsOpen      bool
}

func (answerForm) Stock() []string { return stockAnswers }

// AnswerTo returns a question's form, with what was typed if it was refused.
func (p juryPage) AnswerTo(question *thread) answerForm {
	answer := answerForm{QuestionID: question.ID, Quote: question.Text}
	if p.refused.QuestionID == question.ID {
		answer = p.refused
	}
	answer.Path, answer.IsOpen = juryPath(p.Frame.Contest), question.IsOpen
	return answer
}

func juryPath(contest *store.Contest) string { return "/admin/contests/" + contest.ID + "/questions" }

func showJury(r *request, announcement messageForm, answer answerForm, failure error) error {
	contest, err := r.contestWithJury()
	if err != nil {
		return err
	}
	messages, err := r.viewer.Messages(r.ctx, contest)
	if err != nil {
		return err
	}
	page := juryPage{Frame: r.contestFrame(contest, "questions"), Form: announcement, refused: answer}
	var settled []*thread
	for _, thread := range threadsOf(messages, time.Now()) {
		if thread.IsOpen || thread.ID == answer.QuestionID {
			page.Open = append(page.Open, thread)
		} else {
			settled = append(settled, thread)
		}
	}
	slices.Reverse(page.Open)
	page.Settled = pageOf(r, settled)
	if page.Form.Problems, err = intake.Topics(r.ctx, r.viewer, contest); err != nil {
		return err
	}
	status, message := r.formStatus(failure)
	if page.refused.Error = message; answer.QuestionID == 0 {
		page.Form.Error = message
	}
	return r.render(status, "admin_questions", page)
}

func (r *request) returnToJury(contest *store.Contest) error {
	r.Hub.Publish(live.Contest(contest.ID))
	return r.redirect(juryPath(contest))
}

func postAnnouncement(r *request) error {
	contest, err := r.contestWithJury()
	if err != nil {
		return err
	}
	typed, err := r.readMessage(contest)
	if err == nil {
		err = r.Store.Announce(r.ctx, &store.Clarification{
			ContestID: contest.ID, UserID: r.viewer.User.ID, ProblemID: typed.ProblemID, Text: typed.Text,
		})
	}
	if err != nil {
		return showJury(r, typed, answerForm{}, err)
	}
	r.audit("announce", "text", typed.Text)
	return r.returnToJury(contest)
}

func answerQuestion(r *request) error {
	contest, err := r.contestWithJury()
	if err != nil {
		return err
	}
	id, err := r.number("id")
	if err != nil {
		return err
	}
	posted, err := r.readForm(messageFormBytes)
	if err != nil {
		return err
	}
	typed := answerForm{QuestionID: id, Text: intake.PlainText(posted.Get("text")), Quote: intake.PlainText(posted.Get("quote")), ToAll: posted.Get("to") == "all"}
	if err := r.answer(contest, typed, posted.Get("stock")); errors.Is(err, store.ErrNotFound) {
		return err
	} else if err != nil {
		return showJury(r, messageForm{}, typed, err)
	}
	return r.returnToJury(contest)
}

// answer puts a stock answer before whatever was typed.
func (r *request) answer(contest *store.Contest, typed answerForm, stock string) error {
	if slices.Contains(stockAnswers, stock) {
		key := "questions.stock." + stock
		opening, err := r.translator.Translate(key)
		if err != nil {
			return err
		}
		typed.Text = intake.PlainText(opening + "\n" + typed.Text)
	}
	if err := cmp.Or(intake.CheckMessage(typed.Text), intake.CheckMessage(cmp.Or(typed.Quote, typed.Text))); err != nil {
		return err
	}
	r.audit("answer", "question", typed.QuestionID, "to all", typed.ToAll, "text", typed.Text)
	return r.Store.Answer(r.ctx, typed.QuestionID,
		&store.Clarification{ContestID: contest.ID, UserID: r.viewer.User.ID, Text: typed.Text, Quote: typed.Quote}, typed.ToAll)
}

func closeQuestion(r *request) error {
	contest, err := r.contestWithJury()
	if err != nil {
		return err
	}
	id, err := r.number("id")
	if err != nil {
		return err
	}
	if err := r.Store.CloseQuestion(r.ctx, contest.ID, id); err != nil {
		return err
	}
	r.audit("close_question", "question", id)
	return r.returnToJury(contest)
}
