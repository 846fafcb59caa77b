package accountlist

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/locale"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/templates"
)

func read(raw string) (*List, error) {
	content, _, err := Decode([]byte(raw), "")
	if err != nil {
		return nil, err
	}
	return Parse(content)
}

func wantSlips(t *testing.T, raw string, want []auth.Slip) {
	t.Helper()
	list, err := read(raw)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.EqualFunc(list.Accounts, want, func(got Account, want auth.Slip) bool { return got.Slip == want }) {
		t.Errorf("got %+v", list.Accounts)
	}
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	const clean = "username,name,password\n007,李雷,secret\nann,\"Lee, Ann\",\n"
	gbk, _ := simplifiedchinese.GBK.NewEncoder().String("报名表,,\r\n学号,姓名,密码\r\n007,李雷,secret\r\nann,\"Lee, Ann\",\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, raw := range map[string]string{
		"clean": clean, "GBK": gbk, "UTF-16": wide, "fenced": "```csv\n" + clean + "```", "BOM": "\uFEFF" + clean,
		"semicolons":   "sep=;\nAccount;;;\n;;;\n User Name *;PASSWORD;Full_name;;\n=\"007\";secret;李雷;;\n;;;\nann\u00A0;;Lee,\u00A0Ann;;\n",
		"tabs":         "No.\t学号\tname\tlogin\tpwd\n1\t55\t李雷\t007\tsecret\n2\t56\t\"Lee,\nAnn\"\tann",
		"accounts.tsv": "accounts\t1\t\t\nteam\t李雷\t007\tsecret\t10.0.0.1\nteam\tLee, Ann\tann\n",
	} {
		t.Run(name, func(t *testing.T) {
			wantSlips(t, raw, []auth.Slip{{Username: "007", Name: "李雷", Password: "secret"}, {Username: "ann", Name: "Lee, Ann"}})
		})
	}
}

func TestGroupsComeFromTheirColumn(t *testing.T) {
	for _, heading := range []string{"group", "Class", "班级"} {
		raw, _ := simplifiedchinese.GBK.NewEncoder().String("学号," + heading + "\r\n007,高一(1)班、奥赛组\r\n")
		if list, err := read(raw); err != nil || !slices.Equal(list.Accounts[0].Groups, []string{"高一(1)班", "奥赛组"}) {
			t.Errorf("%s gives %+v: %v", heading, list, err)
		}
	}
}

func TestFaultsNameTheirRows(t *testing.T) {
	messages, err := locale.Load(templates.Files)
	if err != nil {
		t.Fatal(err)
	}
	for raw, want := range map[string][]string{
		"PK\x03\x04":                 {"save it as CSV"},
		"username\n":                 {"no accounts"},
		"ann,Ann\n":                  {"No column"},
		"username,Username\na,b":     {"Row 1: Two columns"},
		"accounts\t1\ncook\tA\ta\tp": {`Row 2: "cook"`},
		"username,name\n\n2.02E+11,A\n,B\na,\"open\nb,Lee, Bo\nc,\"C\"\nC,\na b,": {
			"Row 3: A spreadsheet has rounded", "Row 4: The username is missing", "Row 5: A quoted", "Row 6: The row has more", "also in row 7", "Row 9",
		},
		"username" + strings.Repeat("\na", MaxAccounts+1): {fmt.Sprint(MaxAccounts)},
	} {
		_, err := read(raw)
		faults, _ := errors.AsType[Notes](err)
		if got := faults.In(messages.Match("en")); !slices.EqualFunc(got, want, strings.Contains) {
			t.Errorf("%.40q gives %q, want %q", raw, got, want)
		}
	}
}

func TestCSVKeepsText(t *testing.T) {
	slips := []auth.Slip{{Username: "202300000001", Password: "-x", Name: "=1+1", Team: `@"A", B`, Organization: "1-2"}}
	file := string(CSV(slips))
	if !strings.HasSuffix(file, `"=""202300000001""",'-x,'=1+1,"'@""A"", B","=""1-2"""`+"\r\n") {
		t.Errorf("got %s", file)
	}
	wantSlips(t, file, slips)
}

func TestTeamsThatLookAlikeAreReported(t *testing.T) {
	list, err := read("username,team,school\na,Owls,X\nb,Owls,X\nc,owls.,X\nd,Owls,\ne,,X\nf,,Y\n")
	if err != nil || len(list.Warnings) != 2 || list.Warnings[0].Row != 4 || list.Warnings[1].Row != 5 {
		t.Errorf("got %+v, %v", list, err)
	}
}

func TestAnImportChangesNoRole(t *testing.T) {
	list, _ := read("accounts\t1\njudge\tAnn\tann\tpassword\nadmin\tBo\tbo\tpassword\n")
	plan, err := list.Plan([]store.User{{ID: 1, Username: "Ann", UsernameKey: "ann", Role: access.Contestant}})
	if err != nil || plan.Steps[0].Role != access.Contestant || plan.Steps[1].Role != access.Organizer || len(plan.Warnings) != 2 {
		t.Errorf("got %+v, %v", plan, err)
	}
}
