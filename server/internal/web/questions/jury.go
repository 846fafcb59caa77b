package questions

import (
	"errors"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// stockAnswers name the messages "questions.stock.NAME".
var stockAnswers = []string{"yes", "no", "statement", "no_comment"}

type juryPage struct {
	Frame kit.ContestFrame
	// Open has the question that has waited longest first.
	Open    []*thread
	Settled kit.Paged[*thread]
	Form    messageForm
	refused answerForm
}

type answerForm struct {
	contest.Answer
	Path, Error string
	IsOpen      bool
}

func (answerForm) Stock() []string { return stockAnswers }

// AnswerTo returns a question's form, with what was typed if it was refused.
func (p juryPage) AnswerTo(question *thread) answerForm {
	answer := answerForm{Answer: contest.Answer{QuestionID: question.ID, Quote: question.Text}}
	if p.refused.QuestionID == question.ID {
		answer = p.refused
	}
	answer.Path, answer.IsOpen = juryPath(p.Frame.Contest), question.IsOpen
	return answer
}

func juryPath(c *store.Contest) string { return "/admin/contests/" + c.ID + "/questions" }

func ShowJury(r *kit.Request, frame kit.ContestFrame) error {
	return renderJury(r, frame, messageForm{}, answerForm{}, nil)
}

func renderJury(r *kit.Request, frame kit.ContestFrame, announcement messageForm, answer answerForm, failure error) error {
	messages, err := r.Viewer.Messages(r.Ctx, frame.Contest)
	if err != nil {
		return err
	}
	page := juryPage{Frame: frame, Form: announcement, refused: answer}
	var settled []*thread
	for _, thread := range threadsOf(messages, r.Store.Now()) {
		if thread.IsOpen || thread.ID == answer.QuestionID {
			page.Open = append(page.Open, thread)
		} else {
			settled = append(settled, thread)
		}
	}
	slices.Reverse(page.Open)
	page.Settled = kit.PageOf(r, settled)
	if page.Form.Problems, err = contest.Topics(r.Ctx, r.Viewer, frame.Contest); err != nil {
		return err
	}
	status, message := r.Explain(failure)
	if page.refused.Error = message; answer.QuestionID == 0 {
		page.Form.Error = message
	}
	return r.Render(status, "admin_questions", page)
}

func PostAnnouncement(r *kit.Request, frame kit.ContestFrame) error {
	typed, err := readMessage(r)
	if err == nil {
		_, err = r.Contests.Announce(r.Ctx, r.Viewer, frame.Contest, typed.ProblemID, typed.Text)
	}
	if err != nil {
		return renderJury(r, frame, typed, answerForm{}, err)
	}
	r.Audit("announce", "text", typed.Text)
	return r.Redirect(juryPath(frame.Contest))
}

func AnswerQuestion(r *kit.Request, frame kit.ContestFrame) error {
	posted, err := r.ReadForm(messageFormBytes)
	if err != nil {
		return err
	}
	typed := contest.Answer{QuestionID: r.Number("id"), Text: contest.PlainText(posted.Get("text")), Quote: contest.PlainText(posted.Get("quote")), ToAll: posted.Get("to") == "all"}
	if err := answer(r, frame, typed, posted.Get("stock")); errors.Is(err, store.ErrNotFound) {
		return err
	} else if err != nil {
		return renderJury(r, frame, messageForm{}, answerForm{Answer: typed}, err)
	}
	return r.Redirect(juryPath(frame.Contest))
}

// answer puts a stock answer before whatever was typed.
func answer(r *kit.Request, frame kit.ContestFrame, typed contest.Answer, stock string) error {
	if slices.Contains(stockAnswers, stock) {
		opening, err := r.Translator.Translate("questions.stock." + stock)
		if err != nil {
			return err
		}
		typed.Text = contest.PlainText(opening + "\n" + typed.Text)
	}
	r.Audit("answer", "question", typed.QuestionID, "to all", typed.ToAll, "text", typed.Text)
	_, err := r.Contests.Answer(r.Ctx, r.Viewer, frame.Contest, typed)
	return err
}

func CloseQuestion(r *kit.Request, frame kit.ContestFrame) error {
	id := r.Number("id")
	if err := r.Store.CloseQuestion(r.Ctx, frame.Contest.ID, id); err != nil {
		return err
	}
	r.Audit("close_question", "question", id)
	return r.Redirect(juryPath(frame.Contest))
}
