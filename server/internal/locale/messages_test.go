package locale_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/umpire-judge/umpire/internal/message"
)

// messagesInGo returns the English format of every message that the module's source makes, by id.
func messagesInGo(t *testing.T) map[string]string {
	t.Helper()
	module, english := os.DirFS("../../.."), map[string]string{}
	err := fs.WalkDir(module, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(module, path)
		if err != nil || !strings.Contains(string(source), `/internal/message"`) {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, source, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			call, isCall := node.(*ast.CallExpr)
			if !isCall || types.ExprString(call.Fun) != "message.New" && types.ExprString(call.Fun) != "message.Errorf" {
				continue
			}
			id, format := constant(t, path, call.Args[0]), constant(t, path, call.Args[1])
			if _, twice := english[id]; twice {
				t.Errorf("%s: the English of %s is written elsewhere too", path, id)
			}
			english[id] = format
		}
		return nil
	})
	if err != nil || len(english) == 0 {
		t.Fatalf("found %d messages: %v", len(english), err)
	}
	return english
}

func constant(t *testing.T, path string, expression ast.Expr) string {
	t.Helper()
	switch expression := expression.(type) {
	case *ast.BinaryExpr:
		return constant(t, path, expression.X) + constant(t, path, expression.Y)
	case *ast.BasicLit:
		if text, err := strconv.Unquote(expression.Value); err == nil {
			return text
		}
	}
	t.Errorf("%s: a message's id and format must be written out, unlike %s", path, types.ExprString(expression))
	return ""
}

func TestEveryMessageHasEnglishAndChinese(t *testing.T) {
	t.Parallel()
	content, err := os.ReadFile("release.yaml")
	var released map[string]string
	if err = errors.Join(err, yaml.Unmarshal(content, &released)); err != nil {
		t.Fatal(err)
	}
	chinese, used := messagesIn(t, "zh"), map[string]bool{}
	check := func(key string, arguments int) {
		used[key] = true
		values := make([]any, arguments)
		for i := range values {
			values[i] = fmt.Sprintf("<%d>", i)
		}
		said := fmt.Sprintf(chinese[key], values...)
		if said == "" || isEnglish(said) || strings.Contains(said, "%!") || strings.Count(said, "<") != arguments {
			t.Errorf("%s needs Chinese with %d arguments, and gives %q", key, arguments, said)
		}
	}
	plainVerb := regexp.MustCompile(`%[.0-9]*[a-z]`)
	for id, english := range messagesInGo(t) {
		if english == "" || strings.Contains(plainVerb.ReplaceAllString(english, ""), "%") {
			t.Errorf("%s needs English with plain verbs, and has %q", id, english)
		}
		check("phrase."+id, strings.Count(english, "%"))
	}
	for key, english := range released {
		check(key, strings.Count(english, "{{"))
	}
	for key := range chinese {
		if strings.HasPrefix(key, "phrase.") && !used[key] {
			t.Errorf("%s is only in Chinese", key)
		}
	}
}

func TestSayGoesByIDAndNotByWords(t *testing.T) {
	t.Parallel()
	bundle := load(t)
	failure := message.Errorf("task.row", "at row no. %d, %w", 2, errors.Join(message.New("task.no_generator", "%.3q is unknown", "abcdef"), io.EOF))
	if !errors.Is(failure, io.EOF) {
		t.Error("the message hides the error that it wraps")
	}
	for said, want := range map[message.Message]string{
		message.Of(fmt.Errorf("x: %w", failure)):                  "x: 第 2 行：本题没有生成器 \"abc\"\nEOF",
		message.New("purpose.mistake", "Aims at %s", "Small %s"):  "暴露错误 Small %s",
		message.New("from.a.newer.worker", "Something %s", "new"): "Something new",
		message.Of(errors.New("Random")):                          "Random",
	} {
		var stored message.Message
		encoded, err := json.MarshalIndent(said, "", " ")
		if err = errors.Join(err, json.Unmarshal(encoded, &stored)); err != nil || stored != said {
			t.Errorf("%#v came back as %#v: %v", said, stored, err)
		}
		if got := bundle.Match("zh").Say(stored.Text, stored); got != want {
			t.Errorf("%q became %q, want %q", said.Text, got, want)
		}
		if got := bundle.Match("en").Say(stored.Text, stored); got != said.Text {
			t.Errorf("%q became %q in English", said.Text, got)
		}
	}
	if got := bundle.Match("zh").Say("Random, size 4", message.Message{}); got != "随机，规模 4" {
		t.Errorf("a purpose that the release stored became %q", got)
	}
}

// The interactor is a C program among the problem's files, so its sentences can carry no id.
func TestStoneRowsInteractorSpeaksChinese(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile("../../../problems/internal/builtin/stonerow/_programs/interactor.c")
	reasons := regexp.MustCompile(`(?:reject\(|ACCEPTED, )"(.*?)"`).FindAllSubmatch(source, -1)
	if err != nil || len(reasons) == 0 {
		t.Fatalf("found %d reasons: %v", len(reasons), err)
	}
	chinese := load(t).Match("zh")
	for _, reason := range reasons {
		if said := fmt.Sprintf("Move 1: %s.", reason[1]); chinese.Recognize(said) == said {
			t.Errorf("%q has no Chinese", said)
		}
	}
}
