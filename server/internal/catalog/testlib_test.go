package catalog_test

import (
	"testing"
	"testing/fstest"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/catalog"
)

func TestOnlyAHeaderThatRepliesAsTestlibIsOffered(t *testing.T) {
	for id, want := range map[string]bool{"testlib": true, "testlib-percent": true, "testlib-hydro": true, "package": false, "cms": false} {
		problem := &problems.Problem{
			Checker: &problems.Checker{Programs: []problems.Program{{Path: "c.cc", Convention: id, Headers: []string{"testlib.h"}}}},
			Files:   fstest.MapFS{"testlib.h": {Data: []byte("void registerTestlibCmd();\n")}},
		}
		if got := catalog.TestlibOf(problem) != ""; got != want {
			t.Errorf("%s: got %t", id, got)
		}
	}
}
