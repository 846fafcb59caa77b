package clics

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gin-gonic/gin"
	"golang.org/x/text/encoding/charmap"

	"github.com/umpire-judge/umpire/internal/panics"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/capacity"
	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	jsonType     = "application/json"
	maxBodyBytes = 1 << 20
	// writeTimeout is for each part of a long reply, so that only a reader who has stopped is cut off.
	writeTimeout = time.Minute
)

var crossOrigin = http.NewCrossOriginProtection()

// request is one HTTP request. Its caller is nil without credentials.
type request struct {
	*service
	gin    *gin.Context
	ctx    context.Context
	caller *auth.Caller
	viewer visibility.Viewer
	// view is set below contests/ID.
	view *view
}

func (s *service) newRequest(c *gin.Context) *request {
	return &request{service: s, gin: c, ctx: c.Request.Context()}
}

// serve makes a route of a handler. The action is asked about the contest that the path names.
func (s *service) serve(action access.Action, handle func(*request) error) gin.HandlerFunc {
	return func(c *gin.Context) {
		r := s.newRequest(c)
		if err := r.run(action, handle); err != nil {
			r.showError(err)
		}
	}
}

func (r *request) run(action access.Action, handle func(*request) error) (err error) {
	defer panics.Recover(&err, "the request")
	if err := r.identify(); err != nil {
		return err
	}
	release, err := r.Limits.AdmitBody(r.gin.Writer, r.gin.Request, capacity.ClientOf(r.viewer, r.gin.ClientIP()))
	if err != nil {
		return err
	}
	defer release()
	contestID := r.gin.Param("contest")
	closed := r.viewer.CheckLogin(r.ctx)
	switch allowed := closed == nil && r.viewer.Can(action, access.Contest(contestID)); {
	case closed != nil && !errors.Is(closed, visibility.ErrLoginRequired):
		return closed
	case !allowed && r.caller == nil:
		return refuse(http.StatusUnauthorized, "this needs a username and password, or a token")
	case !allowed:
		return refuse(http.StatusForbidden, "your account may not do this")
	case r.gin.Request.Method == http.MethodPost:
		if err := r.admitPost(); err != nil {
			return err
		}
	}
	if contestID != "" {
		if r.view, err = r.open(r.ctx, r.viewer, contestID); err != nil {
			return err
		}
	}
	return handle(r)
}

// identify finds the caller. Wrong credentials are an error, not a visitor.
func (r *request) identify() (err error) {
	var user *store.User
	if username, password, ok := r.gin.Request.BasicAuth(); ok {
		r.caller, err = r.Auth.Basic(r.ctx, auth.Login{Username: asUTF8(username), Password: asUTF8(password), Address: r.gin.ClientIP()})
	} else if token, ok := r.bearerToken(); ok {
		r.caller, err = r.Auth.Bearer(r.ctx, token, r.gin.ClientIP())
	} else if r.gin.GetHeader("Authorization") != "" {
		err = refuse(http.StatusUnauthorized, "the Authorization header is neither Basic credentials nor a Bearer token")
	}
	if r.caller != nil {
		user = r.caller.User
	}
	r.viewer = visibility.For(r.Store, user).At(visibility.Place{Address: r.gin.ClientIP(), Agent: r.gin.Request.UserAgent()})
	return err
}

// asUTF8 allows for Python's requests, and so the submit client, which send credentials in Latin-1.
func asUTF8(text string) string {
	if !utf8.ValidString(text) {
		text, _ = charmap.ISO8859_1.NewDecoder().String(text) // Every byte is a character there.
	}
	return text
}

func (r *request) bearerToken() (string, bool) {
	scheme, token, _ := strings.Cut(r.gin.GetHeader("Authorization"), " ")
	return strings.TrimSpace(token), strings.EqualFold(scheme, "Bearer")
}

// admitPost keeps another site's form from posting with a password that the browser has remembered. JSON and tokens
// need a preflight, which such credentials fail.
func (r *request) admitPost() error {
	if _, bears := r.bearerToken(); !bears && r.bodyType() != jsonType && crossOrigin.Check(r.gin.Request) != nil {
		return refuse(http.StatusForbidden, "a page of another site must send %s, or a Bearer token", jsonType)
	}
	r.gin.Request.Body = http.MaxBytesReader(r.gin.Writer, r.gin.Request.Body, maxBodyBytes)
	return nil
}

func (r *request) bodyType() string {
	kind, _, _ := mime.ParseMediaType(r.gin.GetHeader("Content-Type"))
	return kind
}

func (r *request) readJSON(target any) error {
	body, err := io.ReadAll(r.gin.Request.Body)
	if err != nil {
		return unreadable(err)
	}
	err = json.Unmarshal([]byte(strings.TrimPrefix(string(body), "\ufeff")), target)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return refuse(http.StatusBadRequest, "%s cannot be a JSON %.60s", wrong.Field, wrong.Value)
	} else if ok {
		return refuse(http.StatusBadRequest, "the body must be one JSON object")
	} else if err != nil {
		return refuse(http.StatusBadRequest, "the body is not JSON: %v", err)
	}
	return nil
}

// serverSet are the properties that no client may give.
type serverSet struct {
	ID          any `json:"id"`
	Time        any `json:"time"`
	ContestTime any `json:"contest_time"`
}

func (s serverSet) check() error {
	if s.ID != nil || s.Time != nil || s.ContestTime != nil {
		return refuse(http.StatusBadRequest, "the server sets id, time and contest_time: leave them out")
	}
	return nil
}

func (r *request) reply(status int, value any) error {
	body, err := json.Marshal(value)
	if err == nil {
		r.gin.Data(status, jsonType, append(body, '\n'))
	}
	return err
}

func (r *request) created(collection, id string, value any) error {
	r.gin.Header("Location", "/api/contests/"+r.view.Contest.ID+"/"+collection+"/"+id)
	return r.reply(http.StatusCreated, value)
}

// Write sends a part of a long reply.
func (r *request) Write(part []byte) (int, error) {
	if err := http.NewResponseController(r.gin.Writer).SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return 0, err
	}
	return r.gin.Writer.Write(part)
}

// refuse returns a refusal without a message id, since the API speaks only English.
func refuse(status int, format string, arguments ...any) error {
	return (&refusal.Error{Status: status}).Saying(format, arguments...)
}

func (r *request) showError(err error) {
	status, message := http.StatusInternalServerError, "the server failed, and its log has the cause"
	if exceeded, ok := errors.AsType[*ratelimit.ExceededError](err); ok {
		status, message = http.StatusTooManyRequests, err.Error()
		r.gin.Header("Retry-After", strconv.Itoa(exceeded.Seconds()))
	} else if reason := refusal.Of(err); reason != nil {
		status, message = reason.Status, reason.Error()
	} else if r.ctx.Err() == nil {
		r.Log.Error("request failed", "method", r.gin.Request.Method, "route", r.gin.Request.URL.Path, "error", err)
	}
	if r.gin.Writer.Written() {
		panic(http.ErrAbortHandler) // Breaks the connection, so that the client does not take the reply for complete.
	}
	if status == http.StatusUnauthorized {
		r.gin.Header("WWW-Authenticate", `Basic realm="Umpire", charset="UTF-8"`)
	}
	r.gin.Header("Content-Type", jsonType)
	_ = r.reply(status, gin.H{"code": status, "message": message}) // A number and a string cannot fail.
}

func unreadable(err error) error {
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refuse(http.StatusRequestEntityTooLarge, "the request is larger than the limit of %d KiB", maxBodyBytes>>10)
	}
	return refuse(http.StatusBadRequest, "the body is cut short or damaged: %v", err)
}
