package store

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gorm.io/gorm"
)

// mentions finds a person in the audit log and in contests' messages, and puts a stand-in there.
type mentions struct {
	user    *User
	standIn string
	// entrants are the person alone, and the teams in which nobody else is known.
	entrants []Entrant
	// contests are those that the person has entered or written in. Only their free text is searched, since a username
	// may be a common word.
	contests []string
	// names match what free text may call the person, the longest first.
	names []*regexp.Regexp
}

// vague matches a name that is more likely to be part of a formula than to mean a person.
var vague = regexp.MustCompile(`^(.?|[[:ascii:]]{2}|\d{3,4})$`)

func mentionsOf(tx *gorm.DB, user *User, standIn string) (m *mentions, err error) {
	m = &mentions{user: user, standIn: standIn}
	values := map[string]any{"user": user.ID, "anonymous": anonymousPrefix + "*"}
	m.entrants, err = all[Entrant](tx.Where(`id IN (`+entrantsOfUser+`) AND NOT EXISTS (SELECT 1 FROM members JOIN users ON users.id = user_id
		WHERE entrant_id = entrants.id AND user_id <> @user AND username NOT GLOB @anonymous )`, values))
	if err != nil {
		return nil, err
	}
	m.contests, err = scan[[]string](tx.Raw(`SELECT contest_id FROM members WHERE user_id = @user
		UNION SELECT contest_id FROM clarifications WHERE user_id = @user`, values))
	names := []string{user.Username, user.Name}
	for _, entrant := range m.entrants {
		if !entrant.IsTeam { // It has the name that the account had then.
			names = append(names, entrant.Name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	for _, name := range slices.DeleteFunc(names, vague.MatchString) {
		m.names = append(m.names, regexp.MustCompile("(?i)"+regexp.QuoteMeta(strings.ToValidUTF8(name, "\uFFFD"))))
	}
	return m, err
}

func (m *mentions) replaceAll(tx *gorm.DB) error {
	messages, err := all[Clarification](tx.Select("id, text, quote").Where("contest_id IN ?", m.contests))
	for i := 0; err == nil && i < len(messages); i++ {
		if text, quote := m.inText(messages[i].Text), m.inText(messages[i].Quote); text != messages[i].Text || quote != messages[i].Quote {
			err = tx.Exec("UPDATE clarifications SET text = ?, quote = ? WHERE id = ?", text, quote, messages[i].ID).Error
		}
	}
	if err != nil {
		return err
	}
	entries, err := all[AuditEntry](tx.Where("details <> '' OR username = ?", m.user.Username))
	for i := 0; err == nil && i < len(entries); i++ {
		if entry := m.inAudit(entries[i]); entry.Username != entries[i].Username || entry.Details != entries[i].Details {
			err = tx.Exec("UPDATE audit_entries SET username = ?, details = ? WHERE id = ?", entry.Username, entry.Details, entry.ID).Error
		}
	}
	return err
}

// personalDetail matches the details of the audit log that can name a person. Each is the last of its entry.
var personalDetail = regexp.MustCompile(`(?s)^((?:.*?, )??(Username|author|usernames|entrant|text): )(.*)$`)

func (m *mentions) inAudit(entry AuditEntry) AuditEntry {
	if entry.Username == m.user.Username {
		if entry.Username = m.standIn; entry.Action == "token_created" {
			entry.Details = "" // Such as "Ann's laptop".
		}
	}
	parts := personalDetail.FindStringSubmatch(entry.Details)
	if parts == nil {
		return entry
	}
	label, value := parts[2], parts[3]
	isOwn := func(entrant Entrant) bool { return entrant.ContestID == entry.ContestID && entrant.Name == value }
	switch {
	case label == "usernames":
		listed := strings.Fields(strings.Trim(value, "[]"))
		if i := slices.Index(listed, m.user.Username); i >= 0 {
			listed[i] = m.standIn
			value = "[" + strings.Join(listed, " ") + "]"
		}
	case label == "text":
		if slices.Contains(m.contests, entry.ContestID) {
			value = m.inText(value)
		}
	case value == m.user.Username, label == "entrant" && (value == m.user.Name || slices.ContainsFunc(m.entrants, isOwn)):
		value = m.standIn
	}
	entry.Details = parts[1] + value
	return entry
}

// inText replaces each of the names that is not part of a longer word.
func (m *mentions) inText(text string) string {
	for _, name := range m.names {
		original := text
		for _, at := range slices.Backward(name.FindAllStringIndex(original, -1)) {
			if !isInsideWord(original, at[0]) && !isInsideWord(original, at[1]) {
				text = text[:at[0]] + m.standIn + text[at[1]:]
			}
		}
	}
	return text
}

// isInsideWord is never true in Chinese or Japanese, which have no spaces. The tilde keeps a stand-in whole.
func isInsideWord(text string, at int) bool {
	joins := func(r rune) bool {
		return r == '~' || unicode.In(r, unicode.Letter, unicode.Digit) && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
	}
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	return joins(before) && joins(after)
}
