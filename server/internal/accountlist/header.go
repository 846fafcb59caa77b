package accountlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/umpire-judge/umpire/server/internal/store"
)

type field int

const (
	username field = iota
	name
	password
	team
	organization
	groups
	seat
	category
	accountType
	fieldCount
)

// headings has each field's headings. Where a file has several, the earliest here is used.
var headings = [fieldCount][]string{
	username: strings.Fields("username usernames 用户名 用戶名 login loginname loginid 登录名 account accountname 账号 帐号 帳號 账户 " +
		"user userid handle 用户 studentid studentnumber studentno 学号 准考证号 考号"),
	name:         strings.Fields("name fullname 姓名 realname 真实姓名 displayname studentname 名字 nickname 昵称"),
	password:     strings.Fields("password passwords 密码 密碼 passwd pwd pass initialpassword 初始密码 登录密码 口令"),
	team:         strings.Fields("team teamname 队名 队伍 队伍名 队伍名称 团队 隊名"),
	organization: strings.Fields("organization organisation org institution affiliation school university 学校 學校 单位 组织 机构 院校 company college 学院"),
	groups:       strings.Fields("group groups class classes classname 班级 班級 班 班级名称 分组 小组"),
	seat:         strings.Fields("seat seats seatnumber seatno 座位 座位号 座位號 座号 座號 机位 机位号 desk location"),
	category:     strings.Fields("category categories teamcategory 类别 類別 组别 組別 队伍类别 参赛类别 参赛组别 division"),
}

// maxTitleRows is how far down the header is looked for.
const maxTitleRows = 20

// layout says how a file is read.
type layout struct {
	separator rune
	header    record
	// columns has each field's column, or -1.
	columns [fieldCount]int
	found   int
	// twice is a heading that two columns have.
	twice string
	icpc  bool
}

var remark = regexp.MustCompile(`\(.*\)`)

// heading reduces "User Name *" and "username (required)" to "username".
func heading(cell string) string {
	return lettersOf(remark.ReplaceAllString(store.UsernameKey(cell), ""))
}

// lettersOf keeps the letters and digits, in one case and width.
func lettersOf(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, store.UsernameKey(text))
}

// findLayout takes the separator and the row that give the most known columns. It has found none if there is no header.
func findLayout(content string) (best layout) {
	for _, separator := range ",\t;|，" {
		for _, row := range split(content, separator, maxTitleRows+1) {
			if candidate := layoutOf(row); candidate.found > best.found {
				best, best.separator = candidate, separator
			}
		}
	}
	return best
}

func layoutOf(row record) layout {
	keys := make([]string, min(len(row.cells), maxColumns))
	for i := range keys {
		keys[i] = heading(row.cells[i])
	}
	if len(keys) > 1 && (keys[0] == "accounts" || keys[0] == "fileversion") && row.cells[1] == "1" {
		columns := [fieldCount]int{accountType: 0, name: 1, username: 2, password: 3, team: -1, organization: -1, groups: -1, seat: -1, category: -1}
		return layout{header: row, columns: columns, found: int(fieldCount), icpc: true}
	}
	result := layout{header: row}
	for field, known := range headings {
		result.columns[field] = -1
		first := slices.IndexFunc(known, func(key string) bool { return slices.Contains(keys, key) })
		if first < 0 {
			continue
		}
		column := slices.Index(keys, known[first])
		result.columns[field] = column
		result.found++
		if slices.Contains(keys[column+1:], known[first]) {
			result.twice = row.cells[column]
		}
	}
	if result.columns[username] < 0 {
		return layout{}
	}
	return result
}

// unused lists the headings of the columns that are not read.
func (l layout) unused() (names []string) {
	for i, cell := range l.header.cells {
		if cell != "" && !l.icpc && !slices.Contains(l.columns[:], i) {
			names = append(names, cell)
		}
	}
	return names
}

// width counts the columns up to the last heading.
func (l layout) width() int {
	width := len(l.header.cells)
	for width > 0 && l.header.cells[width-1] == "" {
		width--
	}
	if l.icpc {
		width = 5 // The fifth is an address, which some systems add.
	}
	return width
}

// overflows reports whether a row has something to the right of the last heading.
func (l layout) overflows(row record) bool {
	width := l.width()
	return len(row.cells) > width && strings.Join(row.cells[width:], "") != ""
}
