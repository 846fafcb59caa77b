package workshop_test

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func blobPath(site *sitetest.Site, content string) string {
	return filepath.Join(site.Config.DataDir, "blobs", fmt.Sprintf("%x", sha256.Sum256([]byte(content))))
}

func isStored(site *sitetest.Site, content string) bool {
	_, err := os.Stat(blobPath(site, content))
	return err == nil
}

func wantWhole(t *testing.T, site *sitetest.Site) {
	t.Helper()
	sitetest.Must(t, server.Check(t.Context(), server.CheckOptions{DataDir: site.Config.DataDir}, func(found server.Finding) { t.Error(found) }))
}

func TestDiscardedDraftLeavesOnlyWhatOthersHave(t *testing.T) {
	t.Parallel()
	site, editor := newTwice(t, 1)
	sitetest.MustImport(t, site, sitetest.EchoPackage(), false)
	editor.Post(sitetest.AdminEcho+"/draft", url.Values{"from": {"1"}}).Redirect()
	// The echo's solution contradicts this answer, which is then not among its draft's files.
	sitetest.AfterTask(editor.Client, sitetest.AdminEcho+"/draft/tests", url.Values{"input": {"7001"}, "answer": {"7002"}})
	editor.send("/tests", url.Values{"input": {"7001"}, "answer": {"7002"}})
	editor.send("/tests", url.Values{"input": {"424242"}, "answer": {"7003"}})
	if !isStored(site, "7003\n") {
		t.Fatal("the draft's own file is not stored")
	}
	editor.Post(twiceDraft+"/discard", nil).Redirect()
	sitetest.Await(t, "the draft's own file is removed", func() bool { return !isStored(site, "7003\n") })
	wantWhole(t, site)
	if !isStored(site, "7002\n") {
		t.Error("the other draft's supplied answer is gone")
	}

	sitetest.Must(t, os.WriteFile(blobPath(site, "left by a crash"), []byte("left by a crash"), 0o600))
	site.Restart(0)
	sitetest.Await(t, "a start removes what a crash left", func() bool { return !isStored(site, "left by a crash") })
	wantWhole(t, site)
}
