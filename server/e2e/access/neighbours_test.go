package access_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestTeachersCanGiveContestsTheSameName(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	li, wu := cup.Teacher("li"), cup.Teacher("wu")
	create := func(teacher *sitetest.Client) *sitetest.Response {
		return teacher.Post("/admin/contests/new", form("name", "Midterm", "start_now", "true", "hours", "1", "rule", "oi"))
	}
	create(li).Redirect()
	create(li).Want(http.StatusConflict)
	if got := create(wu).Redirect(); got != "/admin/contests/midterm-2/problems" {
		t.Errorf("the second teacher was sent to %s", got)
	}

	// The log of a deleted contest does not pass on with its id.
	li.Post("/admin/accounts/import", form("text", "username,class\nlis-pupil,7A", "confirm", "true")).Want(http.StatusOK)
	li.Post("/admin/contests/midterm/entrants", form("all", "true")).Redirect()
	li.Get("/admin/contests/midterm").Want(http.StatusOK, "lis-pupil")
	li.Post("/admin/contests/midterm/delete", nil).Redirect()
	create(wu).Redirect()
	wu.Get("/admin/contests/midterm").Want(http.StatusOK, "Midterm").Lacks("lis-pupil")
}

func TestAFormerTeacherIsNobodysStudent(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	li, owner, manager := cup.Teacher("li"), cup.Teacher("owner"), cup.Teacher("manager")
	owner.Post("/admin/problems/new", form("title", "Secret")).Redirect()
	manager.Post("/admin/contests/new", form("name", "Quiz", "start_now", "true", "hours", "1", "rule", "oi")).Redirect()
	group := li.Post("/admin/groups", form("name", "7A")).Redirect()
	cup.Admin.Post(group, form("do", "add", "usernames", "owner manager")).Redirect()
	for _, username := range []string{"owner", "manager"} {
		id := fmt.Sprint(cup.AccountID(username))
		cup.Admin.Post("/admin/accounts/"+id, form("do", "demote")).Redirect()
		li.Post("/admin/accounts/reset", form("account", id)).Want(http.StatusBadRequest)
	}
}

func TestStaffAreNotEnteredWithTheirTeamOrByAList(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	cup.Contest("next", sitetest.Times{Start: time.Hour, End: 2 * time.Hour})
	cup.Contestant("cy")
	imports := func(list string, more ...string) {
		cup.Admin.Post("/admin/accounts/import", form(append(more, "text", list, "confirm", "true")...)).Want(http.StatusOK)
	}
	imports("username,team\nada,Owls\nbob,Owls")
	for _, username := range []string{"bob", "cy"} {
		cup.Admin.Post("/admin/contests/next/staff", form("username", username, "duty", "jury")).Redirect()
	}
	cup.Ada.Post("/contests/next/join", nil).Redirect()
	imports("username,team\ncy,Owls")
	imports("username,team\nada,Owls\nbob,Owls", "contest", "next")
	entered, err := cup.Store().EnteredUsers(t.Context(), "next")
	if err != nil || len(entered) != 1 || entered[0].Username != "ada" {
		t.Errorf("%d accounts have entered, want ada alone (%v)", len(entered), err)
	}
}
