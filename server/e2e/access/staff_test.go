package access_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestATeacherReachesOnlyTheirOwnStudents(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	li, wu := cup.Teacher("li"), cup.Teacher("wu")
	imports := func(teacher *sitetest.Client, list string, more ...string) *sitetest.Response {
		return teacher.Post("/admin/accounts/import", form(append(more, "text", list, "confirm", "true")...))
	}
	imports(li, "学号,姓名,班级\ns1,李雷,七年级1班；奥赛组\ns2,韩梅梅,\n", "group", "七年级1班").Want(http.StatusOK, "s1", "s2")
	imports(wu, "username,class\ns3,\"Year 7, Class 2\"\n").Want(http.StatusOK)
	li.Get("/admin/groups").Want(http.StatusOK, "七年级1班", "奥赛组").Lacks("Class 2")
	li.Get("/admin/groups/1").Want(http.StatusOK, "李雷", "韩梅梅")
	li.Get("/admin/groups/3").Want(http.StatusNotFound)
	li.Get("/admin/accounts").Want(http.StatusOK, ">s1<", ">s2<").Lacks(">s3<", ">ada<", ">admin<", ">wu<")
	cup.Admin.Get("/admin/groups").Want(http.StatusOK, "奥赛组", "Year 7, Class 2")

	for list, cause := range map[string]string{
		"username,password,class\ns3,stolen-password,奥赛组":    "not among the accounts that you manage",
		"username,password,class\nADMIN,stolen-password,奥赛组": "not among the accounts that you manage",
		"username,class\nspy,\"year 7, class 2\"":            "is not yours",
		"username,class,team\nspy,奥赛组,Owls":                  "Only an organizer can set teams",
		"username\nspy": "is in no group",
		"accounts\t1\nadmin\tBoss\tboss\tsecret-password\t\n": "would be staff",
	} {
		imports(li, list).Want(http.StatusBadRequest, cause)
	}
	imports(li, "username,class\nspy,奥赛组", "contest", "cup").Want(http.StatusBadRequest)
	li.Post("/admin/groups/1", form("do", "add", "usernames", "s3")).Want(http.StatusBadRequest, "none of your groups")
	li.Post("/admin/groups/2", form("do", "add", "usernames", "S2")).Redirect()

	// Sharing a group gives no hold on staff, nor on a student who is trusted elsewhere.
	cup.Admin.Post("/admin/groups/1", form("do", "add", "usernames", "wu admin")).Redirect()
	cup.Admin.Post("/admin/contests/cup/staff", form("username", "s2", "duty", "jury")).Redirect()
	for _, username := range []string{"admin", "wu", "li", "s2", "s3", "ada"} {
		id := fmt.Sprint(cup.AccountID(username))
		li.Get("/admin/accounts/" + id).Want(http.StatusNotFound)
		li.Post("/admin/accounts/"+id, form("do", "promote")).Want(http.StatusNotFound)
		li.Post("/admin/accounts/reset", form("account", id)).Want(http.StatusBadRequest)
	}
	li.Post("/admin/groups/1", form("remove", fmt.Sprint(cup.AccountID("wu")))).Want(http.StatusNotFound)
	li.Post("/admin/accounts/reset", form("all", "true")).Want(http.StatusOK, "s1").Lacks(">s2<", ">wu<", ">ada<")
	student := fmt.Sprint("/admin/accounts/", cup.AccountID("s1"))
	for _, fields := range [][]string{{"do", "promote"}, {"do", "make_teacher"}, {"do", "disable"}, {"do", "edit", "team", "Owls"}} {
		li.Post(student, form(fields...)).Want(http.StatusForbidden)
	}
	li.Post(student, form("do", "edit", "name", "Li Lei")).Redirect()

	li.Post("/admin/contests/new", form("name", "Quiz", "start_now", "true", "hours", "1", "rule", "icpc")).Redirect()
	li.Post("/admin/contests/quiz/entrants", form("usernames", "ada")).Want(http.StatusBadRequest)
	li.Post("/admin/contests/quiz/entrants", form("group", "3")).Want(http.StatusNotFound)
	li.Post("/admin/contests/quiz/entrants", form("group", "1")).Redirect()
	li.Get("/contests/quiz/scoreboard").Want(http.StatusOK, "Li Lei", "韩梅梅").Lacks(">wu<")
	wu.Get("/contests/quiz").Want(http.StatusNotFound)
	wu.Get("/admin/contests").Want(http.StatusOK).Lacks("Quiz", "/admin/contests/cup")
	wu.Get("/admin/contests/quiz").Want(http.StatusForbidden)
	appoints := func(username, duty string) *sitetest.Response {
		return li.Post("/admin/contests/quiz/staff", form("username", username, "duty", duty))
	}
	for _, username := range []string{"s3", "ada", "admin", "nobody"} {
		for _, duty := range []string{"jury", "runner", "manager"} {
			appoints(username, duty).Want(http.StatusBadRequest, "only your own students")
		}
	}
	wu.Get(cup.AccountPath("s3")).Want(http.StatusOK)
	imports(li, "username,class\nmonitor,奥赛组").Want(http.StatusOK)
	appoints("monitor", "manager").Want(http.StatusBadRequest, "Only a teacher")
	appoints("Monitor", "jury").Redirect()
	cup.Admin.Post(cup.AccountPath("bob"), form("do", "make_assistant")).Redirect()
	appoints("bob", "jury").Redirect()
	li.Post("/admin/contests/quiz/staff", form("username", "s1", "duty", "jury")).Want(http.StatusConflict)
	li.Post("/admin/contests/quiz/staff", form("username", "wu", "duty", "manager")).Redirect()
	wu.Get("/admin/contests/quiz").Want(http.StatusOK)
	cup.Admin.Post(fmt.Sprint("/admin/accounts/", cup.AccountID("wu")), form("do", "demote")).Redirect()
	wu.Get("/contests/quiz").Want(http.StatusNotFound)
}

func TestAnImportedJudgeServesOnOneJury(t *testing.T) {
	t.Parallel()
	cup, secret, _ := examCup(t)
	other := cup.Contest("other", sitetest.Times{Start: -1e12, End: 1e12}, sitetest.StoneGame())
	elsewhere := cup.Judged(other, "ada", sitetest.StoneGame(), 0, "AC")
	list := "accounts\t1\njudge\tJudge\tjudge-1\t" + sitetest.Password + "\njudge\tJudge\tbob\t\n"
	cup.Admin.Post("/admin/accounts/import", form("text", list, "jury", "true", "confirm", "true")).Want(http.StatusBadRequest)
	cup.Admin.Post("/admin/accounts/import", form("text", list, "jury", "true", "contest", "cup", "confirm", "true")).Want(http.StatusOK)
	cup.Bob.Get("/admin/contests/cup/questions").Want(http.StatusForbidden)
	jury := cup.Visitor()
	jury.Post("/login", sitetest.Account("judge-1", sitetest.Password)).Redirect()

	secret.Post("/contests/cup/questions", form("text", "Is the word empty?")).Redirect()
	jury.Get("/admin/contests/cup/questions").Want(http.StatusOK, "Is the word empty?")
	jury.Post("/admin/contests/cup/questions/1/answer", form("text", "Never.", "to", "asker")).Redirect()
	jury.Get("/submissions?contest=cup").Want(http.StatusOK, "secret-pupil")
	jury.Get("/submissions/2/source").Want(http.StatusOK)
	jury.Post("/admin/contests/cup/rejudge", form("verdict", "WA")).Redirect()
	sitetest.CallerOf(cup.Site, "judge-1").Get("/api/contests/cup/submissions/2/files").Want(http.StatusOK)
	cup.Admin.Get("/admin/audit?contest=cup").Want(http.StatusOK, "judge-1")

	jury.Get(fmt.Sprint("/submissions/", elsewhere.ID)).Want(http.StatusNotFound)
	jury.Get("/submissions").Want(http.StatusOK).Lacks("secret-pupil")
	for _, path := range strings.Fields("/admin /admin/accounts /admin/contests/cup /admin/contests/other/questions /admin/problems/word-game") {
		jury.Get(path).Want(http.StatusForbidden)
	}
	jury.Post("/contests/cup/join", nil).Want(http.StatusForbidden)

	watching := jury.Updates("/contests/cup/scoreboard/events")
	watching.Next()
	cup.Admin.Post(fmt.Sprintf("/admin/contests/cup/staff/%d/dismiss", cup.AccountID("judge-1")), nil).Redirect()
	cup.Admin.Post("/admin/contests/cup/entrants", form("usernames", "bob")).Redirect()
	if rest := watching.Rest(); strings.Contains(rest, "bob") {
		t.Errorf("the stream went on without the duty: %s", rest)
	}
	jury.Get("/submissions/2").Want(http.StatusNotFound)
}
