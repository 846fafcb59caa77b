package kit

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"maps"
	"net/http"

	"github.com/gin-gonic/gin"
)

var errRepeated = errors.New("the form has been sent before")

// once lets a form with a token take effect once. Sent again with the same content, it gets the first reply, and waits
// for that if need be. A form that was refused is not remembered, and one with other content is a new action.
//
// A small form is recognized before its handler runs. A larger one is recognized while the handler reads it: the
// reading fails, and the first reply takes the place of what the handler makes of that.
func (r *Request) once(body *formBody, handle func() error) error {
	var own, first *sentForm
	key := formKey(sha256.Sum256([]byte(r.token.rendering + " " + r.Gin.Request.URL.RequestURI())))
	body.atEnd = func(content string) (err error) {
		own, first, err = r.claim(key, content)
		return err
	}
	defer func() {
		if own != nil {
			r.sent.settle(key, own, nil)
		}
	}()

	header := r.Gin.Writer.Header().Clone()
	held, err := r.holdReply(func() error {
		if err := body.watchForEnd(); err != nil {
			return err
		}
		return handle()
	})
	switch {
	case first != nil:
		return r.sendReply(first.reply)
	case r.question != nil:
		r.replaceHeader(header)
		return r.Render(http.StatusOK, "confirm", r.question)
	case err != nil:
		return err
	case own != nil && held.status < http.StatusBadRequest:
		r.sent.settle(key, own, held) // Before the sending, which may be slow.
		own = nil
	}
	return r.sendReply(held)
}

// claim returns either the record that this request must settle, or that of the request which it repeats.
func (r *Request) claim(key formKey, content string) (own, first *sentForm, err error) {
	for {
		form, isNew := r.sent.claim(key, content, r.Cookie(SessionCookie), first)
		if isNew {
			return form, nil, nil
		}
		if err := r.AllowWriting(TransferTime); err != nil {
			return nil, nil, err
		}
		select {
		case <-form.settled:
		case <-r.Gin.Request.Context().Done():
			return nil, nil, r.Gin.Request.Context().Err()
		}
		if first = form; first.reply != nil && r.isSenderOf(first) {
			return nil, first, errRepeated
		}
	}
}

// isSenderOf holds for the login that sent a form, and for the one that its reply began, which the browser may or may
// not have received. It ends with that login, since a reply can hold passwords.
func (r *Request) isSenderOf(form *sentForm) bool {
	session := form.session
	for _, cookie := range (&http.Response{Header: form.reply.header}).Cookies() {
		if cookie.Name == SessionCookie {
			session = cookie.Value
		}
	}
	if own := r.Cookie(SessionCookie); own != form.session && own != session {
		return false
	}
	if session == "" {
		return true
	}
	_, err := r.Auth.SessionUser(r.Ctx, session)
	return err == nil
}

// holdReply runs a handler to its end, and sends nothing. A browser drops the first request of a double click, so a lost
// connection stops the handler only if the server is stopping too.
func (r *Request) holdReply(handle func() error) (*reply, error) {
	connected, writer := r.Ctx, &heldWriter{ResponseWriter: r.Gin.Writer}
	lasting, cancel := context.WithCancel(context.WithoutCancel(connected))
	stopping := r.Hub.Stopping
	forget := context.AfterFunc(connected, func() {
		select {
		case <-stopping:
			cancel()
		case <-lasting.Done():
		}
	})
	r.Ctx, r.Gin.Writer = lasting, writer
	defer func() {
		r.Ctx, r.Gin.Writer = connected, writer.ResponseWriter
		forget()
		cancel()
	}()
	err := handle()
	return &reply{writer.Status(), writer.Header().Clone(), writer.body.Bytes()}, err
}

func (r *Request) sendReply(whole *reply) error {
	r.replaceHeader(whole.header)
	if r.Gin.Status(whole.status); len(whole.body) > 0 {
		_, _ = r.Gin.Writer.Write(whole.body) // It fails if the browser has gone.
	}
	return nil
}

func (r *Request) replaceHeader(header http.Header) {
	clear(r.Gin.Writer.Header())
	maps.Copy(r.Gin.Writer.Header(), header.Clone())
}

// heldWriter keeps a reply's body. Gin keeps the status and the header until something is written.
type heldWriter struct {
	gin.ResponseWriter
	body bytes.Buffer
}

func (w *heldWriter) Write(text []byte) (int, error)       { return w.body.Write(text) }
func (w *heldWriter) WriteString(text string) (int, error) { return w.body.WriteString(text) }
func (w *heldWriter) Written() bool                        { return w.body.Len() > 0 }
func (*heldWriter) WriteHeaderNow()                        {}
func (*heldWriter) Flush()                                 {}

// Unwrap lets handlers set deadlines.
func (w *heldWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
