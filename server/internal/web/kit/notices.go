package kit

import (
	"fmt"
	"strconv"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const seenLifetime = 30 * 24 * time.Hour

// Notices are what waits for the viewer: unread answers and announcements, or for an organizer open questions.
type Notices struct {
	ContestID string
	ForJury   bool
	Count     int
	Latest    visibility.Message
	// Version changes whenever the viewer's list of messages does.
	Version string
}

func IsUnread(message visibility.Message, seen time.Time) bool {
	return !message.IsQuestion() && message.Released.After(seen)
}

// seenCookie names the account, since people share computers, and the contest in a form that a cookie's name allows.
func (r *Request) seenCookie(contest *store.Contest) string {
	var userID int64
	if r.Viewer.User != nil {
		userID = r.Viewer.User.ID
	}
	return fmt.Sprintf("umpire_seen_%d_%x", userID, contest.ID)
}

func (r *Request) MessagesSeen(contest *store.Contest) time.Time {
	nanos, _ := strconv.ParseInt(r.Cookie(r.seenCookie(contest)), 10, 64)
	return time.Unix(0, nanos)
}

func (r *Request) MarkMessagesSeen(contest *store.Contest, shown []visibility.Message) {
	if len(shown) > 0 {
		r.SetCookie(r.seenCookie(contest), strconv.FormatInt(shown[len(shown)-1].Released.UnixNano(), 10), seenLifetime)
	}
}

func (r *Request) Notices(contest *store.Contest) (Notices, error) {
	waiting := Notices{ContestID: contest.ID, ForJury: r.Viewer.Can(access.AnswerQuestions, access.Contest(contest.ID))}
	messages, err := r.Viewer.Messages(r.Ctx, contest)
	seen, open := r.MessagesSeen(contest), 0
	for _, message := range messages {
		if message.IsOpen {
			open++
		}
		if waiting.ForJury && message.IsOpen || !waiting.ForJury && IsUnread(message, seen) {
			waiting.Count++
			waiting.Latest = message
		}
	}
	waiting.Version = fmt.Sprintf("%d.%d", len(messages), open)
	return waiting, err
}
