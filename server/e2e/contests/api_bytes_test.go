package contests_test

import (
	"fmt"
	"regexp"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// scoreboardClock is the present, with which a scoreboard starts.
var scoreboardClock = regexp.MustCompile(`^{"time":"[^"]*","contest_time":"[^"]*"`)

// apiBytes reads all that the API has of the contest "cup", with the feed's tokens.
func apiBytes(client *sitetest.Client) map[string]string {
	bodies := map[string]string{}
	for _, path := range append([]string{
		"", "access", "state", "scoreboard", "scoreboard?group_id=unofficial", "event-feed?stream=false",
		"submissions/5", "judgements/5", "judgements?submission_id=5", "runs?judgement_id=5", "runs/5.1",
	}, sitetest.APICollections...) {
		reply := client.Get(sitetest.CupAPI + "/" + path)
		reply.Header.Del("Date")
		bodies[sitetest.CupAPI+"/"+path] = fmt.Sprint(reply.Status, reply.Header, scoreboardClock.ReplaceAllString(reply.Body, ""))
	}
	return bodies
}
