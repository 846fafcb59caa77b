package clics

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
)

// cursor is how far a reader has got in a journal. A feed sends changes in batches, each of which leads from one step to a
// later one: first the objects that submissions refer to, then the submissions in order of id, then the rest.
type cursor struct {
	// epoch names the journal.
	epoch string
	// The reader has every change up to the step from, and is being sent those up to the step to.
	from, to int64
	// after is the last submission of that batch which the reader has, or 0 if it has none yet.
	after int64
	// joined is the step at which the reader began. It is not told of objects that were deleted before.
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

// token makes an event's token from the cursor and the event's name. Clients such as ICPC Live drop an event whose token
// they have seen, even on an earlier connection, so two events may share a token only if they are the same.
func (s *service) token(audience string, c cursor, eventName string) string {
	return s.sign(audience, fmt.Sprintf(cursorFormat, c.epoch, c.from, c.to, c.after, c.joined)+"_"+eventName)
}

// sign keeps a token to one audience of one contest.
func (s *service) sign(audience, text string) string {
	mac := hmac.New(sha256.New, s.tokenKey)
	mac.Write([]byte(audience + " " + text))
	return fmt.Sprintf("%s.%.6x", text, mac.Sum(nil))
}

// readToken also takes the tokens of earlier releases, which have no event's name.
func (s *service) readToken(audience, token string) (c cursor, eventName string, err error) {
	text := token[:max(0, strings.LastIndex(token, "."))]
	position, eventName, _ := strings.Cut(text, "_")
	_, err = fmt.Sscanf(position, cursorFormat, &c.epoch, &c.from, &c.to, &c.after, &c.joined)
	if err != nil || !hmac.Equal([]byte(token), []byte(s.sign(audience, text))) {
		return c, "", refuse(http.StatusBadRequest, "the since_token is not from this contest's feed for your account: start again without it")
	}
	return c, eventName, nil
}
