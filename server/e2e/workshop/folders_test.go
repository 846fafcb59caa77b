package workshop_test

import (
	"encoding/json"
	"net/url"
	"slices"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

func TestZipFoldersGoIntoTheirSubtasks(t *testing.T) {
	t.Parallel()
	site, editor := newTwice(t, 0)
	editor.send("/settings", twiceSettings(url.Values{"subtask": {"sub1", "sub10", "examples", "rest"}, "points": {"1", "2", "3", "4"}}))
	for _, stems := range [][]string{
		{"sub1/1", "data/secret/SUB10/in/2", "sub1/sub10/3", "sub1/sample4", "examples/5", "xsub1/6", "7"},
		{"wrapped/sub10/8"},
	} {
		files := sitetest.Files{}
		for _, stem := range stems {
			files[stem+".in"], files[stem+".ans"] = stem+"\n", "0\n"
		}
		editor.Upload(twiceDraft+"/tests/upload", url.Values{"group": {"secret/rest"}}, "tests.zip", files.Zip()).Redirect()
		editor.Get(twiceDraft + "/task")
	}
	var draft workshop.Draft
	content, err := site.Store().Draft(t.Context(), "twice")
	sitetest.Must(t, err)
	sitetest.Must(t, json.Unmarshal(content, &draft))
	var got []string
	for _, test := range draft.Problem.Tests {
		got = append(got, test.Name+" "+test.Description)
	}
	want := []string{
		"sample/1 sub1/sample4.in", "secret/sub1/01 sub1/1.in", "secret/sub10/01 data/secret/SUB10/in/2.in", "secret/sub10/02 sub1/sub10/3.in",
		"secret/sub10/03 8.in", "secret/examples/01 examples/5.in", "secret/rest/01 7.in", "secret/rest/02 xsub1/6.in",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the tests are\n%q, want\n%q", got, want)
	}
}
