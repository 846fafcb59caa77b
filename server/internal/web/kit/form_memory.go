package kit

import (
	"crypto/sha256"
	"math"
	"net/http"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const (
	// replyLifetime is short, since a reply may show a new token or passwords. None is ever written to disk.
	replyLifetime = 30 * time.Minute
	// maxReplyBytes bounds all remembered replies together. The oldest make room.
	maxReplyBytes = 64 << 20
	// replyOverhead is a generous guess at what a record takes beside the parts whose length varies.
	replyOverhead = 2 << 10
)

// formKey is the digest of a rendering and the address to which its form was sent.
type formKey [sha256.Size]byte

type reply struct {
	status int
	header http.Header
	body   []byte
}

// sentForm is a form that is being handled, or was handled with success.
type sentForm struct {
	// content is a digest, and session the sender's cookie.
	content, session string
	// settled is closed once the handler has ended. The reply is then set, unless the form had no effect.
	settled chan struct{}
	reply   *reply
	size    int
	expiry  *time.Timer
}

// sentForms remembers only the latest content under each key, so that going back to an earlier content counts again.
// The zero value is ready for use.
type sentForms struct {
	mutex sync.Mutex
	forms *simplelru.LRU[formKey, *sentForm]
	bytes int
}

// claim returns the form with this key and content, unless that is the useless one. Otherwise it adds one, which the
// caller must settle.
func (s *sentForms) claim(key formKey, content, session string, useless *sentForm) (form *sentForm, isNew bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.forms == nil {
		// Only a size below 1 fails.
		s.forms, _ = simplelru.NewLRU(math.MaxInt, func(_ formKey, dropped *sentForm) {
			if s.bytes -= dropped.size; dropped.expiry != nil {
				dropped.expiry.Stop()
			}
		})
	}
	if form, found := s.forms.Get(key); found && form.content == content && form != useless {
		return form, false
	}
	form = &sentForm{content: content, session: session, settled: make(chan struct{})}
	s.forms.Remove(key)
	s.forms.Add(key, form)
	return form, true
}

// settle gives a form its reply, or forgets it if that is nil.
func (s *sentForms) settle(key formKey, form *sentForm, result *reply) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	form.reply = result
	close(form.settled)
	if kept, _ := s.forms.Get(key); kept != form {
		return
	}
	if result == nil {
		s.forms.Remove(key)
		return
	}
	form.size = replyOverhead + len(form.session) + cap(result.body) + len(result.header.Get("Location"))
	form.expiry = time.AfterFunc(replyLifetime, func() {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		if kept, _ := s.forms.Peek(key); kept == form {
			s.forms.Remove(key)
		}
	})
	for s.bytes += form.size; s.bytes > maxReplyBytes; {
		s.forms.RemoveOldest()
	}
}
