package refusal_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"syscall"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

func TestRefusalsAreFoundInAFixedOrder(t *testing.T) {
	first, second := refusal.New(http.StatusConflict, "first").Saying("no %d", 1), refusal.New(http.StatusForbidden, "second")
	for _, c := range []struct {
		err         error
		status      int
		id, english string
	}{
		{fmt.Errorf("saving: %w", first), http.StatusConflict, "first", "no 1"},
		{errors.Join(second, first), http.StatusForbidden, "second", "second"},
		{errors.Join(judge.ErrEmptySource, first), http.StatusConflict, "first", "no 1"},
		{errors.Join(judge.ErrEmptySource, syscall.ENOSPC), http.StatusInsufficientStorage, "error.disk_full", syscall.ENOSPC.Error()},
	} {
		if got := refusal.Of(c.err); got == nil || got.Status != c.status || got.ID != c.id || got.Error() != c.english {
			t.Errorf("%v is refused as %+v", c.err, got)
		}
	}
	if got := refusal.Of(io.ErrUnexpectedEOF); got != nil {
		t.Errorf("the server's own error is refused as %+v", got)
	}
}
