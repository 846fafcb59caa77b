package contests_test

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func TestHandInCollectedFolders(t *testing.T) {
	sitetest.Slow(t, "it starts a site")
	cup, ctx := sitetest.NewCup(t), t.Context()
	const path, source = "/admin/contests/cup/collected", "int main() {}\n"
	cup.Admin.Get(path).Want(http.StatusNotFound)
	sitetest.Must(t, cup.Store().ChangeContest(ctx, "cup", func(c *store.Contest) error { c.Ranking, cup.Record.Ranking = "oi", "oi"; return nil }))
	for username, name := range map[string]string{"s1": "张三", "s2": "Li Lei", "s3": "Wang", "s4": "Wang", "s5": "谢伟", "s6": "", "s7": "Eve", "a": ""} {
		user := &store.User{Username: username, Name: name, Role: "contestant"}
		sitetest.Must(t, cup.Store().CreateUser(ctx, user))
		_, err := cup.Store().Enter(ctx, "cup", user)
		sitetest.Must(t, err)
	}
	sitetest.Must(t, cup.Store().ChangeSlots(ctx, "cup", func(slots []store.Slot) ([]store.Slot, error) { slots[0].BaseName = "apple"; return slots, nil }))
	online := cup.Judged(cup.Record, "ada", "word-game", 119*time.Minute, judge.WrongAnswer)
	cup.Clock.Set(cup.Record.EndsAt.Add(time.Hour))

	placed := map[string]string{
		"ADA/word-game/word-game.c": "ada", "\xd5\xc5\xc8\xfd/A/A.CPP": "s1", "lilei/wordgame.cpp.txt": "s2", "s7 Eve/A/main.c": "s7", "a/A/a.c": "a",
	}
	unplaced := map[string]string{
		"ADA/word-game/brute.c": "The source for this problem is", "Wang/A.c": "Several entrants", "bob/A.c": "username or the name",
		"s5/A.c": "different sources", "s5/A/A.cpp": "different sources", "s6/Z/Z.c": "No problem is called", "s6/Z.c": "is not the label",
		"s6/A.docx": "No language", "s6/A.py": "file is empty", "nobody/A/A.c": "both an entrant and a problem",
	}
	files := sitetest.Files{"__MACOSX/exam/._A.c": "x", "exam/room 1/ADA/word-game/a.exe": "MZ", "exam/room 1/s5/A.in": "1", "exam/problem.yaml": ""}
	for _, name := range slices.Concat(slices.Collect(maps.Keys(placed)), slices.Collect(maps.Keys(unplaced))) {
		files["exam/room 1/"+name] = source
	}
	files["exam/room 1/s5/A.c"], files["exam/room 1/s6/A.py"] = source+"// other", ""
	send := func(fields ...string) *sitetest.Response {
		return cup.Admin.Upload(path, sitetest.Form(fields...), "exam.zip", files.Zip())
	}
	handedIn := func() (all []store.SubmissionSummary) {
		all, err := cup.Store().Submissions(ctx, store.SubmissionFilter{ContestID: "cup"}, store.Page{Limit: 100})
		sitetest.Must(t, err)
		return slices.DeleteFunc(all, func(s store.SubmissionSummary) bool { return !s.IsCollected() })
	}

	// The GBK of 谢伟 is valid UTF-8 too.
	inGBK := sitetest.Files{"s3/apple/apple.c": source, "s4/Apple.c": source, "\xd0\xbb\xce\xb0/A.c": source, "\xd5\xc5\xc8\xfd/A.c": source}
	cup.Admin.Upload(path, sitetest.Form(), "exam.zip", inGBK.Zip()).Want(http.StatusOK, "New sources: 4.", "谢伟/A.c")
	dry := send().Want(http.StatusOK, "dry run", "New sources: 5.", "Left out: 11.", "passed over: 2.", "张三/A/A.CPP", `id="absent"`).Lacks("MACOSX")
	for name, why := range unplaced {
		if row := regexp.MustCompile(regexp.QuoteMeta("room 1/"+name) + "</bdi>.*?</tr>").FindString(dry.Body); !strings.Contains(row, why) {
			t.Errorf("%s: want %q in %q", name, why, row)
		}
	}
	// The second of these finds the queue full.
	record := func() *store.Collected {
		return &store.Collected{Source: []byte(source), Submission: store.Submission{ContestID: "cup", ProblemID: "word-game", UserID: cup.AccountID("ada"), EntrantID: online.EntrantID}}
	}
	first := record()
	first.Token = store.CollectedToken("cup", "word-game", nil)
	if err := cup.Store().AddCollected(ctx, "cup", []*store.Collected{first, record()}, 1); !errors.Is(err, store.ErrQueueFull) || len(handedIn()) > 0 {
		t.Fatalf("a dry run and a refused zip have stored %d: %v", len(handedIn()), err)
	}

	send("store", "true").Want(http.StatusOK, "has been handed in", "New sources: 5.")
	send("store", "true").Want(http.StatusOK, "New sources: 0.", "before: 5.")
	var authors []string
	for _, submission := range handedIn() {
		authors = append(authors, submission.Username)
		cup.Finish(cup.Claim(), judge.Accepted)
	}
	if slices.Sort(authors); !slices.Equal(authors, slices.Sorted(maps.Values(placed))) {
		t.Errorf("the authors are %v", authors)
	}
	cup.Admin.Post("/admin/contests/cup/thaw", sitetest.Form()).Redirect()
	cup.Record, _ = cup.Store().Contest(ctx, "cup")
	solvers := 0
	for _, row := range cup.PublicRows() {
		if row.Solved > 0 {
			solvers++
		}
	}
	if solvers != len(placed) {
		t.Errorf("%d entrants have solved it: %+v", solvers, cup.PublicRows())
	}
	cup.Admin.Get("/admin/audit").Want(http.StatusOK, "Handed in collected folders", "added: 5")

	// A wrong zip is undone by sending the right one again.
	wrong := sitetest.Files{"ada/A.c": source + "// last week's"}.Zip()
	cup.Admin.Upload(path, sitetest.Form("store", "true"), "old.zip", wrong).Want(http.StatusOK, "New sources: 1.")
	send("store", "true").Want(http.StatusOK, "New sources: 1.", "before: 4.")
	send("store", "true").Want(http.StatusOK, "New sources: 0.")
	stored := handedIn()
	if last, err := cup.Store().Source(ctx, stored[0].ID); err != nil || string(last) != source || len(stored) != len(placed)+2 {
		t.Errorf("of %d sources the last is %q: %v", len(stored), last, err)
	}

	cup.Ada.Get(fmt.Sprint("/submissions/", stored[0].ID)).Want(http.StatusOK, "Handed in by staff")

	sitetest.Must(t, cup.Store().SetInContest(ctx, "cup", sitetest.StoneGame(), true))
	untidy := sitetest.Files{
		"s1/apple/apple/apple.c": source + "// new", "s1/apple/old.c": source, "s1/A.c.bak": source, "s1/.vscode/tasks.json": "{}",
		"s3/A/A/A.c": source, "s1/B/B": source, "s2.rar": "Rar!",
	}
	reply := cup.Admin.Upload(path, sitetest.Form(), "exam.zip", untidy.Zip()).Want(http.StatusOK, "New sources: 1.", "Left out: 3.", "passed over: 3.", "both an entrant")
	if !regexp.MustCompile(`(?s)Unpack this one.*old\.c.*id="gaps".*张三</bdi></small> <span class="badge">B</span></span>`).MatchString(reply.Body) {
		t.Errorf("want the archive before the spare source, and s1's missing B, in %s", reply.Body)
	}

	// Whoever was in an earlier zip is not absent.
	for list, want := range map[string]string{"absent": "s3 s4 s5 s6", "gaps": "a ada s1 s2 s7"} {
		section := sitetest.Captures(`(?s)id="`+list+`"(.*?)</section>`, reply.Body)[0]
		if got := strings.Join(sitetest.Captures(`<bdi>(a|ada|s\d)<`, section), " "); got != want {
			t.Errorf("the list %s has %q, want %q", list, got, want)
		}
	}
	cup.Admin.Upload(path, sitetest.Form(), "exam.zip", "Rar!").Want(http.StatusBadRequest, "not a zip")
	cup.Ada.Upload(path, sitetest.Form("store", "true"), "exam.zip", files.Zip()).Want(http.StatusForbidden)
	cup.Finalize()
	files["s3/A.c"] = source
	send("store", "true").Want(http.StatusConflict, "final")
	if err := cup.Store().AddCollected(ctx, "cup", []*store.Collected{first}, 9); !errors.Is(err, store.ErrResultFinal) || len(handedIn()) != len(stored) {
		t.Errorf("after finalizing there are %d: %v", len(handedIn()), err)
	}
}
