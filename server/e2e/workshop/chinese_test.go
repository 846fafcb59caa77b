package workshop_test

import (
	"net/http"
	"net/url"
	"regexp"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestBuiltinProblemsDraftSpeaksChinese(t *testing.T) {
	t.Parallel()
	_, organizer := emptyWordGame(t)
	organizer.Header.Set("Accept-Language", "zh")
	organizer.Get("/admin").Want(http.StatusOK, "cgroup", "的 uid")
	page := uploadTests(organizer, wordGameTests, "1.in", "ba\n", "1.ans", "0\n", "2.in", "a\n").Want(http.StatusOK, "第 1 行：单词长度为 1")
	contradicted := regexp.MustCompile(`href="([^"]*/tests/view[^"]*)">测试点 `).FindStringSubmatch(page.Body)
	if contradicted == nil {
		t.Fatalf("no test is linked in %s", page.Body)
	}
	organizer.Get(contradicted[1]).Want(http.StatusOK, "第 1 行：期望")

	row := url.Values{"generator": {"word"}, "param.length": {"2"}, "param.answer": {"0"}, "count": {"1"}, "seed": {"1"}, "run": {"1"}}
	page = sitetest.AfterTask(organizer, wordGamePlan, row).Want(http.StatusOK, "第 1 行，第 1 个测试点：找不到形态为 random")
	organizer.Post(wordGamePlan+"/remove", url.Values{"row": {lastRowKey(page)}}).Redirect()
	organizer.Get(organizer.Post(wordGamePlan+"/default", nil).Redirect()).Want(http.StatusOK, "最短的对局，2 个字母", "指定形态的随机单词", "单词的字母数")
	sitetest.AfterTask(organizer, wordGamePlan+"/run", nil)
	organizer.Get(wordGameTests).Want(http.StatusOK, "最短的对局，2 个字母")
}

func TestWrongAnswersDifferenceIsInChinese(t *testing.T) {
	t.Parallel()
	organizer := sitetest.Start(t, sitetest.Config(t, 1)).Organizer()
	submission := organizer.Submit(sitetest.WrongProgram)
	organizer.AwaitVerdict(submission, "WA").Want(http.StatusOK, "line 1: expected")
	organizer.Header.Set("Accept-Language", "zh")
	organizer.Get(submission).Want(http.StatusOK, "第 1 行：期望").Lacks("line 1: expected")
}

func TestFailingGeneratorIsDescribedInChinese(t *testing.T) {
	t.Parallel()
	_, organizer := sitetest.DraftOfEcho(t, 1, sitetest.EchoPackage())
	organizer.Header.Set("Accept-Language", "zh")
	addEchoProgram(organizer, "generator", "fails.c", "#include <stdio.h>\nint main(void) { fputs(\"Random\", stderr); return 3; }\n")
	row := url.Values{"generator": {"fails"}, "args": {"8"}, "count": {"1"}, "seed": {"1"}, "group": {"secret/small"}, "run": {"1"}}
	sitetest.AfterTask(organizer, sitetest.AdminEcho+"/draft/plan", row).
		Want(http.StatusOK, "第 1 行，第 1 个测试点：生成器 ", "fails.c 退出，退出码为 3，参数为 8 ", "\nRandom")
}
