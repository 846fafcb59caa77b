package clics

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
)

// cursor is how far a reader has got in a journal. It has all up to the step from. Of the changes up to the step to, it
// has those that come before the submissions, and the submissions up to the id after, unless that is 0.
type cursor struct {
	epoch           string
	from, to, after int64
	// joined is the step at which the reader began. It is not told of what had gone by then.
	joined int64
}

// stepAt is the step up to which the reader has a submission. For the objects before them, the id is 1.
func (c cursor) stepAt(id int64) int64 {
	if id <= c.after {
		return c.to
	}
	return c.from
}

const cursorFormat = "%10s-%d-%d-%d-%d"

// token signs a cursor for one audience of one contest.
func (s *service) token(audience string, c cursor) string {
	text := fmt.Sprintf(cursorFormat, c.epoch, c.from, c.to, c.after, c.joined)
	mac := hmac.New(sha256.New, s.cursorKey)
	mac.Write([]byte(audience + " " + text))
	return fmt.Sprintf("%s.%.6x", text, mac.Sum(nil))
}

func (s *service) cursorOf(audience, token string) (c cursor, err error) {
	text, _, _ := strings.Cut(token, ".")
	_, err = fmt.Sscanf(text, cursorFormat, &c.epoch, &c.from, &c.to, &c.after, &c.joined)
	if err != nil || !hmac.Equal([]byte(token), []byte(s.token(audience, c))) {
		return c, refuse(http.StatusBadRequest, "the since_token is not from this contest's feed for your account: start again without it")
	}
	return c, nil
}
