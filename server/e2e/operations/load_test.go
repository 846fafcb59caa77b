package operations_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/work"
)

func TestEveryViewerSeesEveryVerdictOfACrowd(t *testing.T) {
	sitetest.Slow(t, "puts a site under load")
	t.Parallel()
	const users, each, viewers = 8, 2, 40
	site := sitetest.Start(t, sitetest.Config(t, 2))
	site.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour}, "word-game")
	var streams []*sitetest.Updates
	for range viewers {
		streams = append(streams, site.Visitor().Updates(sitetest.CupBoard+"/events"))
	}
	var crowd sync.WaitGroup
	for i := range users {
		crowd.Go(func() {
			user := site.Contestant(fmt.Sprint("user", i))
			user.Post(sitetest.CupHome+"/join", nil).Redirect()
			for range each {
				user.Post(sitetest.CupHome+"/problems/word-game/submit", url.Values{"language": {"c"}, "source": {sitetest.WrongProgram}}).Redirect()
				user.Get(sitetest.CupBoard).Want(http.StatusOK, fmt.Sprintf("<bdi>user%d</bdi>", i), `class="own"`)
			}
		})
	}
	if crowd.Wait(); t.Failed() {
		return
	}
	for _, stream := range streams {
		update := stream.Next()
		for !strings.Contains(update.Body, fmt.Sprintf("<small>of %d</small>", users*each)) {
			update = stream.Next()
		}
		update.Want(http.StatusOK).Lacks("is pending", "are pending")
	}
}

func TestABacklogHoldsUpNobodyAndAFullQueueSaysWhenToComeBack(t *testing.T) {
	sitetest.Slow(t, "puts a site under load")
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada, bob := site.Contestant("ada"), site.Contestant("bob")
	for range 50 {
		ada.Submit(sitetest.WrongProgram)
	}
	bob.Submit(sitetest.RightProgram)
	if place, err := site.Store().PlaceInQueue(t.Context(), 51); err != nil || place > 3 || place < 1 {
		t.Errorf("behind 50 of another user's, a first submission is at place %d: %v", place, err)
	}
	db := sitetest.OpenDatabase(t, site)
	db.Run(`WITH RECURSIVE n (i) AS (SELECT 53 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
		INSERT INTO jobs (submission_id, user_id, turn, attempts, claim, postponements, not_before, obstacle)
		SELECT 1, 1, i, 0, '', 0, 0, '' FROM n`, work.MaxJobs)
	bob.Submit(sitetest.RightProgram)
	refused := bob.Post(sitetest.WordGame+"/submit", url.Values{"language": {"c"}, "source": {"// kept"}}).Want(http.StatusTooManyRequests, "// kept")
	if wait := refused.Header.Get("Retry-After"); wait != "30" {
		t.Errorf("Retry-After is %q, want 30", wait)
	}
	db.Run("DELETE FROM jobs WHERE submission_id = 51")
	bob.Submit(sitetest.RightProgram)
}
