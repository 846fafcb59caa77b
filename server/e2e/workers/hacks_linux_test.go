package workers_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func hacksOnWorkers(t *testing.T) {
	f := newFarm(t, withTools.With(sitetest.Files{"input_validators/lines.ctd": "WHILE(!ISEOF) INT(0, 99) NEWLINE END"}))
	f.addWorkerWith("both", 1, sitetest.ShellEntry+bashEntry)
	f.organizer.Post(sitetest.AdminEcho+"/hacks", sitetest.Form("open", "true")).Redirect()
	f.ada.Post(sitetest.EchoPage+"/hacks", sitetest.Form("consent", "agreed")).Redirect()
	id := f.submit(f.ada, "sh", "tail -n 1")
	f.ada.AwaitVerdict("/submissions/"+id, "AC")
	invalid := f.ada.Post(sitetest.EchoPage+"/hack/"+id, sitetest.Form("input", "100")).Redirect()
	f.ada.Get(invalid + "/events")
	f.ada.Get(invalid).Want(http.StatusOK, `data-state="invalid"`, "100 is not between 0 and 99")
	// The input is larger than a message of the broker, and only its last line breaks the program.
	input := strings.Repeat("12\n", 600_000) + "34\n"
	hack := f.ada.Upload(sitetest.EchoPage+"/hack/"+id, nil, "large.in", input).Redirect()
	f.ada.Get(hack + "/events")
	f.ada.Get(hack).Want(http.StatusOK, `data-state="successful"`, ">34\n<")
}
