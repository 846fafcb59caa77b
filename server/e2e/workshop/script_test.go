package workshop_test

import (
	"net/http"
	"net/url"
	"testing"
)

func TestAChecktestdataValidatorInTheWorkshop(t *testing.T) {
	t.Parallel()
	_, editor := newTwice(t, 1)
	const path = "input_validators/validator.ctd"
	editor.program("validator", "INT(1, 9 NEWLINE", "language", "ctd")
	editor.Get(twiceDraft+"/programs").Want(http.StatusOK, "Checktestdata script", "line 1, column 10")
	editor.Get(twiceDraft+"/programs/edit?path="+path).Want(http.StatusOK, `value="ctd" selected`)
	editor.program("validator", "INT(1, 9) NEWLINE", "language", "ctd", "replaces", path)
	editor.send("/tests", url.Values{"input": {"10"}, "answer": {"20"}}).Want(http.StatusOK, "10 is not between 1 and 9")
	editor.Header.Set("Accept-Language", "zh")
	editor.send("/tests", url.Values{"input": {"10"}, "answer": {"20"}}).Want(http.StatusOK, "第 1 行第 1 列：10 不在 1 到 9 之间")
}
