package locale_test

import (
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/locale"
	"github.com/umpire-judge/umpire/templates"
)

func load(t *testing.T) *locale.Bundle {
	t.Helper()
	bundle, err := locale.Load(templates.Files)
	if err != nil {
		t.Fatal(err)
	}
	return bundle
}

func TestMatch(t *testing.T) {
	t.Parallel()
	bundle := load(t)
	for _, c := range []struct{ chosen, header, want string }{
		{"", "zh", "zh"}, {"", "zh-CN,zh;q=0.9,en;q=0.8", "zh"}, {"", "zh-Hans", "zh"}, {"", "zh-TW,en;q=0.5", "zh"},
		{"", "zh-Hant-HK", "zh"}, {"", "de,zh;q=0.5,en;q=0.4", "zh"}, {"", "en;q=0.2,zh;q=0.8", "zh"},
		{"", "en-GB,zh;q=0.9", "en"}, {"", "zh;q=0", "en"}, {"", "ja", "en"}, {"", "*", "en"}, {"", "", "en"}, {"", ";;=", "en"},
		{"en", "zh-CN", "en"}, {"zh", "en-US", "zh"}, {"nonsense!", "zh-CN", "zh"},
	} {
		if got := bundle.Match(c.chosen, c.header).Tag; got != c.want {
			t.Errorf("the choice %q and the header %q give %s, want %s", c.chosen, c.header, got, c.want)
		}
	}
}

func TestRecognize(t *testing.T) {
	t.Parallel()
	bundle := load(t)
	for english, want := range map[string]string{
		"line 1: the word's length is 1, not from 2 to 15":                                        "第 1 行：单词长度为 1，不在 2 到 15 之间",
		"row 2, test 1: the generator g.c does not compile:\nRandom {{.}}":                        "第 2 行，第 1 个测试点：生成器 g.c 编译失败：\nRandom {{.}}",
		"the generator g.c printed more than allowed (the limit is 9 MiB), given the arguments 5": "生成器 g.c 的输出超出了限制（限制为 9 MiB），参数为 5",
		`line 3: expected "Random", got the end of the output`:                                    `第 3 行：期望 "Random"，实际为 输出结束`,
		"Move 3: there is no stone in that place.\n":                                              "第 3 步：该位置没有石子。",
		"line 1: a package's own reason\n":                                                        "line 1: a package's own reason\n",
		"":                                                                                        "",
	} {
		if got := bundle.Match("zh").Recognize(english); got != want {
			t.Errorf("%q became %q, want %q", english, got, want)
		}
		if got := bundle.Match("en").Recognize(english); got != english {
			t.Errorf("%q became %q in English", english, got)
		}
	}
}

func TestEveryHintHasAMessage(t *testing.T) {
	t.Parallel()
	english := messagesIn(t, "en")
	for _, kind := range []judge.AdviceKind{
		judge.OddSpace, judge.InvisibleCharacter, judge.LookAlike, judge.OnlyFunction, judge.NotFunction,
		judge.OlderLanguage, judge.NewerLanguage, judge.VoidMain, judge.UseStreams, judge.UseInputFile, judge.UseOutputFile, judge.OtherFile,
	} {
		if english["hint."+string(kind)] == "" {
			t.Errorf("the hint %s has no message", kind)
		}
	}
}

func TestBuiltinProblemsSpeakChinese(t *testing.T) {
	t.Parallel()
	chinese := load(t).Match("zh")
	for _, id := range problems.Builtins() {
		said := validatorReasons(t, id)
		for _, generator := range problems.BuiltinGenerators(id) {
			said = append(said, generator.Message)
			for _, param := range generator.Params {
				said = append(said, param.Message)
			}
		}
		for _, row := range problems.DefaultPlan(id, 1) {
			said = append(said, row.Message)
		}
		for _, english := range said {
			if english.ID == "" || chinese.Say(english.Text, english) == english.Text {
				t.Errorf("%s: %q has no Chinese", id, english)
			}
		}
	}
}

func validatorReasons(t *testing.T, id string) (reasons []message.Message) {
	t.Helper()
	for _, input := range []string{
		"", "\n", "a\n", "abc\n", "bA\n", "ba", "ba\nba\n", "b\ta\n", "b  a\n", "b a\n", "0\n", "2", "2\n", "2\n\n", "2\n1\n",
		"2\n1 1\n", "2\n1 x\n", "3\n1 1 1\n", "2\n1 2\n1 2\n1 2\n", "2\n1 2\n1\n",
	} {
		reason, err := problems.BuiltinTools(id).ValidateMessage(strings.NewReader(input))
		if err != nil {
			t.Fatal(err)
		}
		if reason.Text != "" {
			reasons = append(reasons, reason)
		}
	}
	return reasons
}
