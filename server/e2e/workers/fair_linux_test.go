package workers_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// slowEntry is a language whose compiler takes nearly its whole limit.
const slowEntry = "slow: {extensions: [.slow], compile: 'sleep 29', run: 'sh {main}'}\n"

const onServer, onWorker = true, false

func TestNoAccountHoldsUpAnother(t *testing.T) {
	sideBySide(t, map[string]func(*testing.T){
		"by sleeping on the server":                        func(t *testing.T) { sleepersGiveWay(hogged(t, onServer, 2), 2) },
		"by sleeping on a worker":                          func(t *testing.T) { sleepersGiveWay(hogged(t, onWorker, 1), 1) },
		"by compiling on the server":                       func(t *testing.T) { compilesGiveWay(hogged(t, onServer, 1), 1) },
		"by compiling on a worker":                         func(t *testing.T) { compilesGiveWay(hogged(t, onWorker, 2), 2) },
		"in an interactive problem":                        interactionsGiveWay,
		"between the passes of a test":                     passesGiveWay,
		"a guest goes to no busy worker while one is free": freeWorkersComeFirst,
		"a worker takes few guests":                        guestsAreBounded,
	})
}

// summedTests make a problem run all of its 20 tests, whatever their verdicts.
func summedTests(kind, limits string) sitetest.Files {
	files := sitetest.Files{
		"problem.yaml": fmt.Sprintf("problem_format_version: 2025-09\ntype: %s\nname: Echo\nuuid: e\nlimits: {time_limit: 1%s}\n", kind, limits),
	}
	for i := 1; i <= 20; i++ {
		files[fmt.Sprintf("data/secret/%d.in", i)], files[fmt.Sprintf("data/secret/%d.ans", i)] = fmt.Sprintln(i), fmt.Sprintln(i)
	}
	return files
}

func (f *farm) checkBy(kind, limits, checker string) {
	files := summedTests(kind, limits).With(sitetest.Files{"output_validator/check.sh": checker})
	sitetest.MustImportTrusted(f.t, f.Site, sitetest.ShellPackage().With(files))
}

func hogged(t *testing.T, local bool, slots int) *farm {
	f := newFarm(t, summedTests("scoring", ""))
	sitetest.OnlyLanguages(t, f.Config.DataDir, sitetest.ShellEntry+slowEntry)
	if local {
		f.Config.Broker.URL = ""
		f.Restart(slots)
	} else {
		f.Restart(0)
		f.addWorkerWith("one", slots, sitetest.ShellEntry+slowEntry)
	}
	return f
}

// hog sends more than the slots can take, and returns the submissions that are under way. A lone account gets every slot.
func (f *farm) hog(slots int, language, source string) (ids []string) {
	for range slots + 4 {
		ids = append(ids, f.submit(f.ada, language, source))
	}
	f.awaitText(f.ada, "/submissions/"+ids[slots], "Place in the queue: 1.")
	return ids[:slots]
}

func (f *farm) testsDone(ids []string) (sum int) {
	for _, id := range ids {
		for _, text := range sitetest.Captures(`(\d+) of 20 tests done`, f.ada.Get("/submissions/"+id).Want(http.StatusOK).Body) {
			done, _ := strconv.Atoi(text)
			sum += done
		}
	}
	return sum
}

func sleepersGiveWay(f *farm, slots int) {
	sleepers := f.hog(slots, "sh", "sleep 1000")
	f.awaitText(f.ada, "/submissions/"+sleepers[0], "of 20 tests done")
	before := f.testsDone(sleepers)
	f.organizer.AwaitVerdict("/submissions/"+f.submit(f.organizer, "sh", sitetest.ShellPrograms["AC"]), "AC")
	// Each slot ends the run that it had. A busy machine may add one more, and one on an idle core.
	if ran := f.testsDone(sleepers) - before; ran > 3*slots {
		f.t.Errorf("the other account waited for %d runs", ran)
	}
}

func interactionsGiveWay(t *testing.T) {
	f := hogged(t, onServer, 1)
	f.checkBy("[scoring, interactive]", "", `cat $1; read got; [ "$got" = "$(cat $2)" ] && exit 42; exit 43`)
	sleepersGiveWay(f, 1)
}

func guestsAreBounded(t *testing.T) {
	f := newFarm(t, nil)
	verdicts := map[string]string{}
	for i := range 5 {
		verdicts[f.submit(f.Contestant(fmt.Sprint("user", i)), "sh", slowEcho(1))] = "AC"
	}
	f.addWorker("one")
	most := 0
	sitetest.Await(t, "all are judged", func() bool {
		most = max(most, sitetest.AskDatabase[int](t, f.Site, "SELECT COUNT(*) FROM jobs WHERE claim <> ''"))
		return sitetest.AskDatabase[int](t, f.Site, "SELECT COUNT(*) FROM jobs") == 0
	})
	if f.wantJudgedOnce(verdicts); most != 3 {
		t.Errorf("%d submissions were under way at once, want 1 and 2 guests", most)
	}
}

func passesGiveWay(t *testing.T) {
	f := hogged(t, onServer, 1)
	f.checkBy("[scoring, multi-pass]", ", validation_passes: 50", `read got; [ "$got" = again ] && echo 1 > $3/nextpass.in; exit 42`)
	passers := f.hog(1, "sh", "sleep 2; echo again")
	f.organizer.AwaitVerdict("/submissions/"+f.submit(f.organizer, "sh", sitetest.ShellPrograms["AC"]), "AC")
	if judged := sitetest.AskDatabase[int](t, f.Site, "SELECT COUNT(*) FROM judgements"); judged != 1 || f.testsDone(passers) != 0 {
		t.Error("the other account waited for a whole test")
	}
}

func compilesGiveWay(f *farm, slots int) {
	f.hog(slots, "slow", sitetest.ShellPrograms["AC"])
	f.organizer.AwaitVerdict("/submissions/"+f.submit(f.organizer, "sh", sitetest.ShellPrograms["AC"]), "AC")
	if judged := sitetest.AskDatabase[int](f.t, f.Site, "SELECT COUNT(*) FROM judgements"); judged != 1 {
		f.t.Errorf("the other account waited for %d compiles", judged-1)
	}
}

func freeWorkersComeFirst(t *testing.T) {
	f := newFarm(t, patient)
	busy := f.addWorker("busy")
	f.submitAndCatch(slowEcho(1000))
	f.addWorker("free")
	for range 5 {
		f.organizer.AwaitVerdict("/submissions/"+f.submit(f.organizer, "sh", sitetest.ShellPrograms["AC"]), "AC")
	}
	if taken := strings.Count(busy.Log.String(), "judging submission="); taken != 1 {
		t.Errorf("the busy worker took %d jobs", taken)
	}
}
