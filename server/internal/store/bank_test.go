package store_test

import (
	"fmt"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/storetest"
)

func TestTheBankKeepsNumbersAndDescriptions(t *testing.T) {
	t.Parallel()
	c, ctx := storetest.NewCup(t), t.Context()
	add := func(id, digest string, stated store.Description) {
		c.Must(c.AddVersion(ctx, &store.Version{ProblemID: id, Digest: digest}, store.VersionContent{Definition: []byte("{}"), Stated: stated}, store.InPractice))
	}
	want := func(what string, got any, want string) {
		t.Helper()
		if fmt.Sprint(got) != want {
			t.Errorf("%s: %v, want %s", what, got, want)
		}
	}
	practice := func() (listed []string) {
		problems, err := c.ContestProblems(ctx, &store.Contest{ID: store.PracticeID}, storetest.Start.Add(storetest.End))
		c.Must(err)
		for _, problem := range problems {
			listed = append(listed, problem.Caption+problem.Label+":"+problem.ID)
		}
		return listed
	}
	bank := func() *store.Bank {
		bank, err := c.Bank(ctx)
		c.Must(err)
		return bank
	}

	add("b", "first", store.Description{Tags: []string{" DP ", "", "ｄｐ，two  words"}, Source: "Cup", Difficulty: 3})
	add("1", "", store.Description{})
	want("from a package", bank().Find("b").Description, "{[DP two words] Cup 3}")
	c.Must(c.Describe(ctx, []string{"b"}, func(d *store.Description) error { d.RemoveTags([]string{"dp"}); d.Difficulty = 0; return nil }))
	add("b", "", store.Description{Tags: []string{"DP"}, Difficulty: 3})
	want("after a draft", bank().Find("b").Description, "{[two words] Cup 0}")
	add("b", "second", store.Description{Tags: []string{"图论"}, Difficulty: 4})
	want("after another package", bank().Find("b").Description, "{[two words 图论] Cup 4}")
	want("numbered", []any{bank().Numbered("#1").ID, bank().Numbered("2").ID, bank().Numbered("4")}, "[sum b <nil>]")

	c.Must(c.SetInPractice(ctx, []string{"b", "sum"}, false))
	c.Must(c.SetInPractice(ctx, []string{"b", "sum"}, true))
	want("after hiding", practice(), "[1A:sum 2B:b 3C:1]")

	id, err := c.ChangeTopicList(ctx, 0, func(list *store.TopicList) error { list.ProblemIDs = []string{"sum", "1", "b", "sum"}; return nil })
	c.Must(err)
	c.Must(c.CreateDraft(ctx, "1", []byte("{}")))
	deleted, err := c.DeleteProblems(ctx, []string{"sum", "1"})
	c.Must(err)
	want("deleted while sum is in a contest", deleted, "[1]")
	c.Judged(c.Ada, judge.WrongAnswer)
	c.Must(c.SetInContest(ctx, "cup", "sum", false))
	deleted, err = c.DeleteProblems(ctx, []string{"sum"})
	c.Must(err)
	want("deleted while sum has a submission", deleted, "[]")
	add("1", "", store.Description{})
	want("after deleting", practice(), "[2B:b 4D:1]")
	list, err := c.TopicList(ctx, id)
	c.Must(err)
	want("the list", list.ProblemIDs, "[sum b]")
}
