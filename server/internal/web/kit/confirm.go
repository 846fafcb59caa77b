package kit

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"net/url"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

const confirmedField = "_confirmed"

var errUnconfirmed = refusal.New(http.StatusConflict, "confirm.unconfirmed")

// confirmPage asks a question, and sends the form again with the answer.
type confirmPage struct {
	Title, Effect, Button string
	Action, Back          string
	// InHistory is as on the error page.
	InHistory bool
	Fields    url.Values
}

// Confirm asks before a grave step, whose form has no files. It returns nil once the person has agreed, and for a
// script, which sends no token. Otherwise the handler must stop as for any refusal, and the question takes the place
// of its reply. The question has the messages ID.title, ID.effect and ID.button. If their arguments have changed by the
// time of the answer, it is asked again.
func (r *Request) Confirm(posted Form, id string, arguments ...any) error {
	asked := fmt.Sprintf("%x", sha256.Sum256(fmt.Appendln(nil, id, arguments)))
	if r.token.rendering == "" || posted.Get(confirmedField) == asked {
		return nil
	}
	r.question = &confirmPage{
		Title: r.Say(id+".title", arguments...), Effect: r.Say(id+".effect", arguments...), Button: r.Say(id+".button", arguments...),
		Action: r.Gin.Request.URL.RequestURI(), Back: LocalPath(r.postedFrom()), InHistory: r.isFormInHistory(), Fields: maps.Clone(posted.Values),
	}
	r.question.Fields.Del(r.tokenField())
	r.question.Fields.Set(confirmedField, asked)
	return errUnconfirmed
}
