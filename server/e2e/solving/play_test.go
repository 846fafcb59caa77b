package solving_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestACounterexamplesGameGivesTheLearnerATurn(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 1))
	ada := site.Contestant("ada")
	const play = sitetest.WordGame + "/play?start=aa&"
	alwaysZero := ada.Submit(strings.Replace(alwaysOne, `"1"`, `"0"`, 1))
	ada.AwaitVerdict(alwaysZero, "WA")
	searchToItsEnd(ada, alwaysZero).Want(http.StatusOK, "amp;first=you", "Make the winning move yourself").Lacks("cannot win")
	ada.Get(play+"first=you").Want(http.StatusOK, "Your turn")
	ada.Get(play+"first=solver").Want(http.StatusOK, "The solver wins", "you had no turn", play+"amp;first=you").Lacks("Restart")
	ada.Get(sitetest.WordGame+"/play?start=aaa&moves=0").Want(http.StatusOK, "The solver wins", "Restart").Lacks("no turn")
}
