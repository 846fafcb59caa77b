package board

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
)

// The projector has room for this many announcements, with this many characters in all.
const (
	maxAnnouncements     = 3
	maxAnnouncementRunes = 300
)

// announcement is a message to all, as one paragraph.
type announcement struct {
	visibility.Message
	Line string
	// Shortened is set if Line is only the start.
	Shortened bool
}

// latestAnnouncements takes a visitor's messages, and returns the newest that fit, newest first.
func latestAnnouncements(messages []visibility.Message) (shown []announcement) {
	room := maxAnnouncementRunes
	for _, message := range slices.Backward(messages) {
		line := message.Text
		if message.Quote != "" {
			line = clip.Runes(message.Quote, maxAnnouncementRunes/3) + " — " + line
		}
		line = strings.Join(strings.Fields(line), " ")
		room -= utf8.RuneCountInString(line)
		if len(shown) == maxAnnouncements || room < 0 && len(shown) > 0 {
			break
		}
		shown = append(shown, announcement{message, clip.Runes(line, maxAnnouncementRunes), room < 0})
	}
	return shown
}
