// Package accountlist imports lists of accounts: CSV, TSV, .xlsx workbooks and ICPC's accounts.tsv.
package accountlist

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/locale"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Limits of a list. MaxNameLength is for names, teams, organizations, groups and categories, in characters.
const (
	MaxBytes      = 2 << 20
	MaxAccounts   = 5000
	MaxNameLength = 200
	MaxSeatLength = 30
	maxColumns    = 100
	maxQuoted     = 60
	// maxRows leaves room for titles and repeated headers.
	maxRows = 2 * MaxAccounts
)

// Note is a fault or a warning, about one row unless Row is 0.
type Note struct {
	Row       int
	Key       string
	Arguments []any
}

func note(row int, key string, arguments ...any) Note {
	return Note{row, "accountlist." + key, arguments}
}

// Notes are, as an error, all that is wrong with a list.
type Notes []Note

func (n Notes) Error() string { return "the list of accounts is refused: " + n[0].Key }

// In words the notes.
func (n Notes) In(translator *locale.Translator) []string {
	sentences := make([]string, len(n))
	for i, note := range n {
		sentence, err := translator.Translate(note.Key, note.Arguments...)
		if err == nil && note.Row > 0 {
			sentence, err = translator.Translate("accountlist.row", "Row", note.Row, "Text", sentence)
		}
		if sentences[i] = sentence; err != nil {
			sentences[i] = note.Key
		}
	}
	return sentences
}

// Account is one row.
type Account struct {
	auth.Slip
	Row  int
	Role access.Role
	// Competes is false for the staff of an accounts.tsv.
	Competes bool
	// Groups are added to those that the account is in.
	Groups []string
	// Duty is for the import's contest. MakeJury sets it to listDuty.
	Duty, listDuty access.Duty
}

// List is a file without faults.
type List struct {
	Accounts []Account
	Warnings Notes
	// teacherID is set if a teacher imports the list.
	teacherID int64
}

// Decode returns a file's text, or a workbook's list as CSV. It warns of what it had to guess. Its error is Notes.
func Decode(raw []byte, encoding text.Encoding) (content string, warnings Notes, err error) {
	switch {
	case len(raw) > MaxBytes:
		return "", nil, Notes{note(0, "size", "MiB", MaxBytes>>20)}
	case bytes.HasPrefix(raw, []byte("PK\x03\x04")):
		return decodeWorkbook(raw)
	case bytes.HasPrefix(raw, []byte("\xD0\xCF\x11\xE0")):
		return "", nil, Notes{note(0, "old_workbook")}
	}
	content, guessed, err := encoding.Decode(raw)
	switch {
	case errors.Is(err, text.ErrEncoding):
		return "", nil, Notes{note(0, "encoding", "Value", encoding)}
	case err != nil:
		return "", nil, Notes{note(0, "binary")}
	case guessed != "":
		warnings = Notes{note(0, "guessed", "Value", guessed)}
	}
	return content, warnings, nil
}

// Parse reads a list. Its error is Notes.
func Parse(content string) (*List, error) {
	layout := findLayout(content)
	switch {
	case strings.TrimSpace(content) == "":
		return nil, Notes{note(0, "empty")}
	case layout.found == 0:
		return nil, Notes{note(0, "no_header")}
	case layout.twice != "":
		return nil, Notes{note(layout.header.line, "column_twice", "Value", layout.twice)}
	}
	rows := split(content, layout.separator, maxRows)
	cutShort := len(rows) == maxRows
	rows = slices.DeleteFunc(rows, func(row record) bool {
		fence := len(row.cells) == 1 && row.cells[0] == "```" // Pasted from a chat.
		return row.line <= layout.header.line || fence || slices.Equal(row.cells, layout.header.cells)
	})
	switch {
	case len(rows) == 0:
		return nil, Notes{note(0, "empty")}
	case len(rows) > MaxAccounts || cutShort:
		return nil, Notes{note(0, "count", "Max", MaxAccounts)}
	}
	return layout.read(rows)
}

func (l layout) read(rows []record) (*List, error) {
	list, seen := &List{}, map[string]int{}
	var faults Notes
	short := 0
	for _, row := range rows {
		account, wrong := l.account(row)
		key := store.UsernameKey(account.Username)
		if earlier, repeated := seen[key]; repeated && key != "" {
			wrong = append(wrong, note(row.line, "repeated", "Value", clip.Runes(account.Username, maxQuoted), "Earlier", earlier))
		} else {
			seen[key] = row.line
		}
		if account.Password != "" && utf8.RuneCountInString(account.Password) < auth.MinPasswordLength {
			short++
		}
		faults, list.Accounts = append(faults, wrong...), append(list.Accounts, account)
	}
	if len(faults) > 0 {
		return nil, faults
	}
	if unused := l.unused(); len(unused) > 0 {
		list.Warnings = append(list.Warnings, note(0, "unused", "Value", strings.Join(unused, ", ")))
	}
	list.Warnings = append(list.Warnings, splitTeams(list.Accounts)...)
	list.Warnings = append(list.Warnings, splitSeatings(list.Accounts)...)
	if short > 0 {
		list.Warnings = append(list.Warnings, note(0, "short", "Count", short, "Min", auth.MinPasswordLength))
	}
	return list, nil
}

// splitTeams warns of teams that look like one, but would enter a contest as two.
func splitTeams(accounts []Account) (warnings Notes) {
	first := map[string]Account{}
	for _, account := range accounts {
		key := lettersOf(account.Team)
		if earlier, seen := first[key]; !seen {
			first[key] = account
		} else if key != "" && (earlier.Team != account.Team || earlier.Organization != account.Organization) {
			warnings = append(warnings, note(account.Row, "split_team", "Value", account.Team, "Earlier", earlier.Row))
		}
	}
	return warnings
}

// rounded matches a long number whose digits a spreadsheet has dropped.
var rounded = regexp.MustCompile(`^\d([.,]\d+[eE]\+?|[eE]\+)\d+$`)

func (l layout) account(row record) (account Account, faults Notes) {
	if row.broken {
		return account, Notes{note(row.line, "quote")}
	}
	cell := func(f field) string { return row.cell(l.columns[f]) }
	check := func(wrong bool, key string, arguments ...any) {
		if wrong {
			faults = append(faults, note(row.line, key, arguments...))
		}
	}
	account = Account{Row: row.line, Role: access.Contestant, Competes: true, Groups: GroupsIn(cell(groups)), Slip: auth.Slip{
		Username: norm.NFC.String(cell(username)), Password: cell(password),
		Name: Tidy(norm.NFC.String(cell(name))), Team: Tidy(norm.NFC.String(cell(team))), Organization: Tidy(norm.NFC.String(cell(organization))),
		Seating: SeatingOf(cell(seat), cell(category)),
	}}
	if l.icpc {
		kind := strings.ToLower(cell(accountType))
		account.Role, account.Competes = access.RoleOfListType(kind), kind == "team"
		account.listDuty = access.DutyOfListType(kind)
		check(account.Role == access.Visitor, "type", "Value", clip.Runes(kind, maxQuoted))
	}
	check(l.overflows(row), "overflow")
	if account.Username == "" || rounded.MatchString(account.Username) {
		check(account.Username == "", "no_username")
		check(account.Username != "", "rounded", "Value", clip.Runes(account.Username, maxQuoted))
	} else {
		check(!auth.ValidUsername(account.Username), "username", "Value", clip.Runes(account.Username, maxQuoted), "Max", auth.MaxUsernameLength)
	}
	check(rounded.MatchString(account.Password), "rounded", "Value", clip.Runes(account.Password, maxQuoted))
	check(utf8.RuneCountInString(account.Password) > auth.MaxPasswordLength || strings.ContainsFunc(account.Password, unicode.IsControl),
		"password", "Max", auth.MaxPasswordLength)
	check(!NamesFit(account.Name, account.Team, account.Organization, account.Category) || !NamesFit(account.Groups...), "long", "Max", MaxNameLength)
	check(utf8.RuneCountInString(account.Seat) > MaxSeatLength, "long_seat", "Max", MaxSeatLength)
	check(len(account.Groups) > maxGroups, "group_count", "Max", maxGroups)
	return account, faults
}

// NamesFit reports whether none is longer than MaxNameLength.
func NamesFit(names ...string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return utf8.RuneCountInString(name) > MaxNameLength })
}
