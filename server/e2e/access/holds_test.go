package access_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// school has the teacher li with the pupil ada, and the teacher wu with both ada and bob. Practice has the problem echo.
type school struct {
	*sitetest.Site
	t                                *testing.T
	admin, li, wu, ada, bob, visitor *sitetest.Client
}

func newSchool(t *testing.T) *school {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	// An import goes by the real time, by which the contests must have started.
	site.Clock.Set(site.Clock.Now().Truncate(time.Minute).Add(-12 * time.Hour))
	s := &school{site, t, site.Organizer(), site.Teacher("li"), site.Teacher("wu"), site.Contestant("ada"), site.Contestant("bob"), site.Visitor()}
	s.publish("Say it again.")
	for i, usernames := range []string{"li ada", "wu ada bob"} {
		group := s.admin.Post("/admin/groups", form("name", fmt.Sprint("Class-", i+1))).Redirect()
		s.admin.Post(group, form("do", "add", "usernames", usernames)).Redirect()
	}
	return s
}

func (s *school) publish(statement string) {
	sitetest.MustImport(s.t, s.Site, sitetest.EchoPackage().With(sitetest.Files{"statement/problem.en.md": statement + "\n"}), false)
}

func (s *school) wait(span time.Duration) { s.Clock.Set(s.Clock.Now().Add(span)) }

func (s *school) wall(after time.Duration) string {
	return s.Clock.Now().Add(after).UTC().Format(contest.WallLayout)
}

// plan makes a contest with one problem, which starts in an hour, and returns the address at which it is managed.
func (s *school) plan(manager *sitetest.Client, id, rule, hours, problem, entrants string) string {
	s.t.Helper()
	manager.Post("/admin/contests/new", form("name", id, "start", s.wall(time.Hour), "zone", "UTC", "hours", hours, "rule", rule)).Redirect()
	manager.Post("/admin/contests/"+id+"/problems", form("problems", problem)).Redirect()
	manager.Post("/admin/contests/"+id+"/entrants", form("usernames", entrants)).Redirect()
	return "/admin/contests/" + id
}

// assign returns the id of a homework for li's class.
func (s *school) assign(problems string, more ...string) string {
	s.t.Helper()
	fields := form(append(more, "name", "Week one", "group", "1", "problems", problems, "zone", "UTC", "deadline", s.wall(900*time.Hour), "offers_help", "true")...)
	return path.Base(path.Dir(s.li.Post("/admin/homework/new", fields).Redirect()))
}

// solve returns the address of an accepted submission.
func (s *school) solve(pupil *sitetest.Client, contestID, problemID string) string {
	s.t.Helper()
	address := pupil.Post("/contests/"+contestID+"/problems/"+problemID+"/submit", form("language", "c", "source", sitetest.RightProgram)).Redirect()
	job, err := s.Store().ClaimJob(s.t.Context(), store.Claimant{})
	sitetest.Must(s.t, err)
	sitetest.Must(s.t, s.Store().FinishJob(s.t.Context(), job, *store.NewJudgement(judge.Result{Verdict: judge.Accepted, Score: 100})))
	return address
}

// ownProblem gives li a published problem that is not in practice.
func (s *school) ownProblem(id string) {
	files := sitetest.Files{"1.in": "1\n", "1.out": "1\n", "domjudge-problem.ini": "timelimit=1\n"}
	s.li.Post(s.li.Upload("/admin/problems", nil, id+".zip", files.Zip()).Redirect()+"/publish", nil).Redirect()
}

func TestABorrowedProblemLeavesPracticeOnlyWhileTheExamRuns(t *testing.T) {
	s := newSchool(t)
	const editorial = sitetest.WordGame + "/editorial"
	old := s.solve(s.ada, "practice", "word-game")
	s.admin.Post("/admin/problems/word-game/hacks", form("open", "true")).Redirect()
	exam := s.plan(s.li, "exam", "oi", "2", "word-game", "ada")
	s.li.Get(exam+"/problems").Want(http.StatusOK, "borrowed from practice", "one that a teacher borrows")
	s.ada.Get(sitetest.WordGame + "/hacks").Want(http.StatusOK).Lacks("paused")
	homework := s.assign("word-game")
	elsewhere := []string{sitetest.WordGame, editorial, old, old + "/source", "/contests/" + homework + "/problems/word-game"}
	adaGets := func(status int) {
		t.Helper()
		for _, address := range elsewhere {
			s.ada.Get(address).Want(status)
		}
	}
	adaGets(http.StatusOK)
	s.ada.Get("/").Want(http.StatusOK, sitetest.WordGame)

	s.wait(time.Hour)
	adaGets(http.StatusNotFound)
	s.visitor.Get(editorial).Want(http.StatusNotFound)
	s.visitor.Get("/").Lacks(sitetest.WordGame)
	sent := s.solve(s.ada, "exam", "word-game")

	// Until the release, only the entrants go without it.
	s.wait(2 * time.Hour)
	s.visitor.Get("/").Want(http.StatusOK, sitetest.WordGame)
	s.bob.Get(editorial).Want(http.StatusOK)
	s.li.Get("/admin/contests/"+homework+"/marks").Want(http.StatusOK, "holds problem A")
	adaGets(http.StatusNotFound)
	s.ada.Get(sitetest.WordGame).Want(http.StatusNotFound, "a contest of yours")
	s.ada.Get("/contests/exam/problems/word-game/editorial").Want(http.StatusForbidden)
	s.ada.Get(sent).Want(http.StatusOK).Lacks(`data-verdict="AC"`)
	s.ada.Post(sitetest.WordGame+"/submit", form("language", "c", "source", "int main;")).Want(http.StatusNotFound, "int main;")
	s.ada.Get("/contests/" + homework + "/booklet").Want(http.StatusNotFound)
	sitetest.CallerOf(s.Site, "ada").Do(http.MethodPost, "/api/contests/practice/submissions", "application/json", strings.NewReader(fmt.Sprintf(
		`{"problem_id": "word-game", "language_id": "c", "files": [{"data": %q}]}`, base64.StdEncoding.EncodeToString([]byte(sitetest.Files{"a.c": "int main;"}.Zip())),
	))).Want(http.StatusForbidden, "not available")
	sitetest.CallerOf(s.Site, "ada").Get("/api/contests/practice" + old + "/files").Want(http.StatusNotFound)
	for _, below := range []string{"/play", "/hacks"} {
		s.ada.Get(sitetest.WordGame+below).Want(http.StatusNotFound, "a contest of yours")
	}
	s.ada.Post(sitetest.WordGame+"/run", form("language", "c", "source", "int main;")).Want(http.StatusNotFound, "a contest of yours", "int main;")
	s.ada.Get(old).Want(http.StatusNotFound, "come back afterwards")
	s.li.Post(exam+"/thaw", form("confirm", "true")).Redirect()
	adaGets(http.StatusOK)
	s.li.Get("/admin/contests/" + homework + "/marks").Want(http.StatusOK).Lacks("holds problem")
}

func TestADueHomeworkGivesWayOnlyWhereItMust(t *testing.T) {
	s := newSchool(t)
	homework := s.assign("echo word-game")
	echo, game, marks := "/contests/"+homework+"/problems/echo", "/contests/"+homework+"/problems/word-game", "/admin/contests/"+homework+"/marks"
	s.plan(s.wu, "theirs", "oi", "1", "word-game", "bob")
	s.plan(s.wu, "term", "icpc", "500", "echo", "ada")
	s.wait(time.Hour)

	// Neither another class's exam nor a long contest of her own keeps ada from her homework, but both keep its help.
	s.visitor.Get(sitetest.WordGame).Want(http.StatusNotFound)
	s.ada.Get(s.solve(s.ada, homework, "word-game")).Want(http.StatusOK)
	s.ada.Get(game + "/editorial").Want(http.StatusForbidden)
	s.bob.Get(game).Want(http.StatusNotFound)
	sent := s.solve(s.ada, homework, "echo")
	s.ada.Get(sent).Want(http.StatusOK)
	s.li.Get(marks).Want(http.StatusOK).Lacks("cannot open")

	// If she could still enter the exam, she could try her solutions here first.
	sitetest.Must(t, s.Store().ChangeContest(t.Context(), "theirs", func(theirs *store.Contest) error { theirs.OpenEntry = true; return nil }))
	s.ada.Get(game).Want(http.StatusNotFound)

	// In a short quiz of her own, she must not have her old solution.
	s.plan(s.wu, "quiz", "icpc", "1", "echo", "ada")
	s.wait(time.Hour)
	s.ada.Get(echo).Want(http.StatusNotFound, "a contest of yours")
	s.ada.Get(sent).Want(http.StatusNotFound)
	s.li.Get(marks).Want(http.StatusOK, "holds problem A.")

	// An organizer's contest takes a problem at once, and the refusal does not tell which.
	s.plan(s.admin, "round", "icpc", "1", "word-game", "bob")
	s.ada.Post(game+"/submit", form("language", "c", "source", "int main;")).Want(http.StatusNotFound, "Another contest may hold it", "int main;")
	s.ada.Get(game+"-2").Want(http.StatusNotFound, "Another contest may hold it")
	s.li.Get(marks).Want(http.StatusOK, "Problems A, B are held")
}

func TestAnUnreleasedExamAffectsItsEntrantsAloneInAnyRole(t *testing.T) {
	s := newSchool(t)
	exam := s.plan(s.li, "exam", "oi", "1", "word-game", "ada")
	s.wait(3 * time.Hour)
	s.li.Post(exam+"/access", form("audience", "", "board_audience", "")).Redirect()
	s.admin.Post(exam+"/hacks", form("open", "true")).Redirect()
	s.admin.Post("/admin/problems/word-game/hacks", form("open", "true")).Redirect()
	s.bob.Get(sitetest.WordGame + "/hacks").Want(http.StatusOK).Lacks("paused")
	s.bob.Get("/contests/exam/problems/word-game/hacks").Want(http.StatusOK, "paused")
	s.admin.Post(s.AccountPath("ada"), form("do", "make_assistant")).Redirect()
	s.ada.Get(sitetest.WordGame).Want(http.StatusNotFound, "a contest of yours")
}

func TestPuttingOffAStartGivesATeacherNoSecretVersion(t *testing.T) {
	s := newSchool(t)
	quiz := s.plan(s.li, "quiz", "icpc", "1", "echo", "ada")
	s.wait(3 * time.Hour)
	s.admin.Post("/admin/problems/echo/practice", form("included", "false")).Redirect()
	s.publish("A secret twist.")
	s.li.Post(quiz+"/settings", form("name", "quiz", "start", s.wall(5*time.Hour), "zone", "UTC", "hours", "1", "rule", "icpc")).Redirect()
	s.li.Get("/contests/quiz/problems/echo").Want(http.StatusOK, "Say it again.")
}

func TestAComingContestFollowsABorrowedProblemOnlyInPublic(t *testing.T) {
	s := newSchool(t)
	s.wait(13 * time.Hour) // By the real time too, these contests must be still to come.
	s.plan(s.li, "quiz", "icpc", "1", "echo", "ada")
	homework := s.assign("echo", "start", s.wall(time.Hour))
	reads := func(statement string) {
		t.Helper()
		s.li.Get("/contests/quiz/problems/echo").Want(http.StatusOK, statement)
		s.li.Get("/contests/"+homework+"/problems/echo").Want(http.StatusOK, statement)
	}
	s.publish("A public correction.")
	reads("A public correction.")
	s.admin.Post("/admin/problems/echo/practice", form("included", "false")).Redirect()
	s.publish("A secret twist.")
	reads("A public correction.")

	// A problem that practice lists, but a contest holds, is as secret. The contest that holds it follows.
	s.admin.Post("/admin/problems/echo/practice", form("included", "true")).Redirect()
	s.plan(s.wu, "drill", "icpc", "1", "echo", "bob")
	s.plan(s.admin, "final", "icpc", "1", "echo", "bob")
	s.publish("A last twist.")
	s.wu.Get("/contests/drill/problems/echo").Want(http.StatusOK, "A secret twist.")
	s.admin.Get("/contests/final/problems/echo").Want(http.StatusOK, "A last twist.")
}

func TestATeacherCannotReopenAContestOverAnOrganizers(t *testing.T) {
	s := newSchool(t)
	s.ownProblem("lis-sum")
	quiz := s.plan(s.li, "quiz", "icpc", "1", "lis-sum", "ada")
	s.admin.Post(quiz+"/problems", form("problems", "echo")).Redirect()
	s.wait(3 * time.Hour)
	s.plan(s.li, "resit", "icpc", "1", "lis-sum", "ada")
	final := s.plan(s.admin, "final", "icpc", "1", "echo", "bob")
	s.li.Post(quiz+"/extend", form("minutes", "600")).Want(http.StatusConflict, "problem B")
	s.admin.Post(final+"/problems/remove", form("problem", "echo")).Redirect()
	s.li.Post(quiz+"/extend", form("minutes", "600")).Redirect()
}

func TestALongContestKeepsABorrowedProblemFromItsEntrantsAlone(t *testing.T) {
	s := newSchool(t)
	s.Contest("old", sitetest.Times{Start: -2 * time.Hour, End: -time.Hour}, "echo")
	s.plan(s.li, "term", "icpc", "25", "echo", "ada")
	s.wu.Post(s.plan(s.wu, "windows", "oi", "5", "word-game", "ada bob")+"/exam", form("hours", "1")).Redirect()
	s.wait(time.Hour)
	s.ada.Get(sitetest.EchoPage).Want(http.StatusNotFound)
	s.ada.Get("/contests/term/problems/echo").Want(http.StatusOK)
	s.ada.Post("/contests/old/virtual", nil).Want(http.StatusConflict, "withheld")
	s.bob.Get(sitetest.EchoPage).Want(http.StatusOK)

	// Whoever has yet to press Start cannot tell the problems from what is missing.
	s.ada.Post("/contests/windows/start", form("confirm", "true")).Redirect()
	s.ada.Get(sitetest.WordGame).Want(http.StatusNotFound)
	s.bob.Get(sitetest.WordGame + "/editorial").Want(http.StatusOK)
}

func TestWhoeverMayEditAProblemOrRunsTheSiteHoldsItFromAll(t *testing.T) {
	s := newSchool(t)
	s.ownProblem("lis-sum")
	quiz := s.plan(s.li, "quiz", "icpc", "1", "lis-sum", "ada")
	s.li.Post("/admin/problems/lis-sum/practice", form("included", "true")).Redirect()
	s.admin.Post(quiz+"/problems", form("problems", "echo")).Redirect()
	s.li.Post(quiz+"/problems", form("problems", sitetest.StoneGame())).Redirect()
	round := s.plan(s.admin, "round", "icpc", "1", "lis-sum", "bob")
	s.admin.Post(round+"/staff", form("username", "wu", "duty", "manager")).Redirect()
	s.wu.Get(round+"/problems").Want(http.StatusOK, "hidden everywhere else").Lacks("one that a teacher borrows")
	s.wu.Post(round+"/problems", form("problems", "word-game")).Redirect()
	s.admin.Post(round+"/problems/remove", form("problem", "lis-sum")).Redirect()
	s.li.Post(quiz+"/problems/arrange", form("reletter", "true", "position.lis-sum", "3", "position.echo", "2", "position."+sitetest.StoneGame(), "1")).Redirect()
	s.visitor.Get("/").Want(http.StatusOK, "/problems/"+sitetest.StoneGame()+`"`).Lacks("lis-sum", sitetest.EchoPage, sitetest.WordGame)
}

func TestATeachersEndedContestIsNoWayIntoAnothersProblem(t *testing.T) {
	s := newSchool(t)
	quiz := s.plan(s.li, "quiz", "icpc", "1", "echo", "ada")
	s.wait(time.Hour)
	sent := s.solve(s.ada, "quiz", "echo")
	s.wait(2 * time.Hour)
	s.li.Post(quiz+"/access", form("audience", "")).Redirect()
	s.bob.Post("/contests/quiz/virtual", form("confirm", "true")).Redirect()

	// A version that practice has never shown is not the teacher's to take.
	s.publish("A secret twist.")
	s.admin.Post("/admin/problems/echo/practice", form("included", "false")).Redirect()
	move := form("problem", "echo", "version", "2")
	s.li.Post(quiz+"/problems/version", move).Want(http.StatusForbidden)
	s.li.Get("/contests/quiz/problems/echo").Want(http.StatusOK, "Say it again.")

	s.plan(s.admin, "final", "icpc", "1", "echo", "bob")
	s.admin.Post("/admin/problems/echo/practice", form("included", "true")).Redirect()
	for _, reader := range []*sitetest.Client{s.li, s.bob} {
		for _, address := range []string{"quiz/problems/echo", "quiz/booklet", "quiz~virtual/problems/echo"} {
			reader.Get("/contests/" + address).Want(http.StatusNotFound)
		}
	}
	s.li.Post(quiz+"/problems/version", move).Want(http.StatusNotFound)
	entrant, err := s.Store().EntrantOf(t.Context(), "quiz", s.AccountID("ada"))
	sitetest.Must(t, err)
	s.li.Post(quiz+"/extend", form("minutes", "600")).Want(http.StatusConflict, "problem A")
	s.li.Post(fmt.Sprint(quiz, "/entrants/", entrant.ID, "/extra"), form("minutes", "600")).Want(http.StatusConflict, "problem A")
	s.ada.Get("/contests/quiz/problems/echo").Want(http.StatusNotFound)

	// The teacher goes on managing it, and keeps the pupils' work.
	for _, tab := range []string{"", "/problems", "/hacks", "/hall", "/exam", "/rejudge", "/results", "/similarity", "/balloons"} {
		s.li.Get(quiz + tab).Want(http.StatusOK)
	}
	s.li.Post(quiz+"/hall", form("rgb.-A", "#112233", "colour.-A", "Navy")).Redirect()
	s.li.Get(quiz+"/hall").Want(http.StatusOK, "Navy")
	s.li.Get(sent + "/source").Want(http.StatusOK)
	s.wait(3 * time.Hour)
	s.li.Post(quiz+"/problems/version", move).Redirect()
	s.li.Post(quiz+"/extend", form("minutes", "600")).Redirect()
}

func TestAnOldRunShowsNothingOfAContestThatIsHeldAgain(t *testing.T) {
	s := newSchool(t)
	quiz := s.plan(s.li, "quiz", "icpc", "1", "echo", "ada")
	s.wait(3 * time.Hour)
	s.ada.Post("/contests/quiz/virtual", form("confirm", "true")).Redirect()
	s.li.Post(quiz+"/settings", form("name", "quiz", "start", s.wall(5*time.Hour), "zone", "UTC", "hours", "1", "rule", "icpc")).Redirect()
	s.li.Post(quiz+"/problems", form("problems", "word-game")).Redirect()
	s.ada.Get("/contests/quiz~virtual").Want(http.StatusOK).Lacks("word-game")
	s.ada.Get("/contests/quiz~virtual/problems/word-game").Want(http.StatusNotFound)
}

func TestNoOtherContestTellsAnEntrantTheVerdictsOfAnExam(t *testing.T) {
	s := newSchool(t)
	s.plan(s.li, "exam", "oi", "1", "echo", "ada")
	s.plan(s.li, "resit", "oi", "9", "echo", "ada")
	s.plan(s.wu, "drill", "icpc", "9", "echo", "ada bob")
	other := s.plan(s.wu, "other", "oi", "9", "echo", "bob")
	s.wu.Post(other+"/staff", form("username", "ada", "duty", "jury")).Redirect()
	s.plan(s.admin, "round", "icpc", "9", "echo", "ada")
	s.plan(s.admin, "olympiad", "oi", "1", "word-game", "ada")
	s.plan(s.admin, "mirror", "icpc", "9", "word-game", "ada bob")
	s.wait(3 * time.Hour)
	for address, status := range map[string]int{
		"drill/problems/echo": http.StatusNotFound, "other/problems/echo": http.StatusNotFound, "mirror/problems/word-game": http.StatusNotFound,
		// An exam tells nothing, and no teacher can keep a pupil from an organizer's contest.
		"resit/problems/echo": http.StatusOK, "round/problems/echo": http.StatusOK,
	} {
		s.ada.Get("/contests/" + address).Want(status)
	}
	s.wu.Get("/admin/contests/drill/problems").Want(http.StatusOK, "holds problem A")
	s.admin.Get("/admin/contests/round/problems").Want(http.StatusOK).Lacks("holds problem")
	s.bob.Get("/contests/mirror/problems/word-game").Want(http.StatusOK)
	s.ada.Get(s.solve(s.bob, "other", "echo")).Want(http.StatusNotFound)
	s.ada.Get(other + "/marks.zip").Want(http.StatusOK).Lacks("/A_1.c")
	s.wu.Get(other+"/marks.zip").Want(http.StatusOK, "/A_1.c")
}

func TestPracticeShowsNoMoreOfAHomeworkThanASolve(t *testing.T) {
	s := newSchool(t)
	s.ownProblem("lis-sum")
	s.li.Post(s.AccountPath("ada"), form("do", "edit", "name", "Ada Lovelace")).Redirect()
	homework := s.assign("echo lis-sum")
	public := []string{"/", "/contests", "/users/ada", sitetest.EchoPage}
	for _, below := range boardPaths {
		public = append(public, "/contests/practice"+below)
	}
	for _, below := range apiPaths() {
		public = append(public, "/api/contests/practice"+below)
	}
	once(s.visitor)

	// Work on a problem that practice lacks does not even tell that the account exists.
	s.solve(s.ada, homework, "lis-sum")
	s.visitor.Get("/users/ada").Want(http.StatusNotFound)
	s.visitor.Get("/contests/practice/scoreboard.csv").Want(http.StatusOK).Lacks("ada")

	sent := s.solve(s.ada, homework, "echo")
	s.li.Post("/admin/contests/"+homework+sent+"/comment", form("comment", "Neatly done")).Redirect()
	s.visitor.Get("/users/ada").Want(http.StatusOK, sitetest.EchoPage)
	entrant, err := s.Store().EntrantOf(t.Context(), "practice", s.AccountID("ada"))
	sitetest.Must(t, err)
	for _, address := range append(public, fmt.Sprint("/contests/practice/scoreboard?entrant=", entrant.ID)) {
		s.visitor.Get(address).Want(http.StatusOK).Lacks("Lovelace", "Class-1", "Week one", homework, "lis-sum", "Neatly", sent+`"`)
	}
	s.bob.Get(sent).Want(http.StatusNotFound)
	s.wu.Get(sent).Want(http.StatusNotFound)
}
