package kit

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/capacity"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/storetest"
)

func newTestSite(t *testing.T) *Site {
	cup := storetest.NewCup(t)
	logins, err := auth.New(t.Context(), cup.Store)
	cup.Must(err)
	site, err := NewSite(Services{Store: cup.Store, Auth: logins, Hub: &changes.Hub{}, Limits: capacity.New(1), Log: slog.Default()})
	cup.Must(err)
	return site
}

// serveForm returns the address of one route. Arrived gets each request's own context.
func serveForm(t *testing.T, site *Site, arrived chan<- context.Context, handle Handler) string {
	gin.SetMode(gin.ReleaseMode)
	engine := gin.New()
	engine.POST("/", func(c *gin.Context) { arrived <- c.Request.Context() }, site.Serve(access.Browse, handle))
	server := httptest.NewServer(engine)
	t.Cleanup(server.Close)
	return server.URL
}

// sendFile uploads with a new boundary each time, as browsers do, and returns the reply or the error.
func sendFile(ctx context.Context, address, content string) string {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	_ = parts.WriteField("_form.0", "RENDERING")
	file, _ := parts.CreateFormFile("file", "a.zip")
	_, _ = io.WriteString(file, content)
	_ = parts.Close()
	request, _ := http.NewRequestWithContext(ctx, http.MethodPost, address, &body)
	request.Header.Set("Content-Type", parts.FormDataContentType())
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return err.Error()
	}
	defer reply.Body.Close()
	text, _ := io.ReadAll(reply.Body)
	return string(text)
}

// readFile stops at the end of the file, and so before the end of the form.
func readFile(r *Request) (int64, error) {
	parts, err := r.LargeForm()
	for err == nil {
		var part *multipart.Part
		if part, err = parts.NextPart(); err == nil && part.FileName() != "" {
			return io.Copy(io.Discard, part)
		}
	}
	return 0, err
}

func TestSecondClickGetsTheReplyOfTheDroppedFirst(t *testing.T) {
	site := newTestSite(t)
	for _, size := range []int{10, lookAhead - 350, lookAhead, 5 << 20} {
		var effects atomic.Int64
		arrived, begun, proceed := make(chan context.Context, 9), make(chan bool, 9), make(chan bool)
		address := serveForm(t, site, arrived, func(r *Request) error {
			read, err := readFile(r)
			if err != nil {
				return UploadFailure(err)
			}
			begun <- true
			if <-proceed; r.Ctx.Err() != nil {
				return r.Ctx.Err()
			}
			r.Gin.String(http.StatusOK, "effect %d of %d bytes", effects.Add(1), read)
			return nil
		})
		content := strings.Repeat("x", size)
		want := func(got string, effect int) {
			t.Helper()
			if want := fmt.Sprintf("effect %d of %d bytes", effect, size); got != want {
				t.Fatalf("the reply is %.300q, want %q", got, want)
			}
		}
		first, drop := context.WithCancel(t.Context())
		go sendFile(first, address, content)
		<-begun
		drop()
		<-(<-arrived).Done()
		second := make(chan string)
		go func() { second <- sendFile(t.Context(), address, content) }()
		<-arrived
		close(proceed)
		want(<-second, 1)
		want(sendFile(t.Context(), address, content), 1)
		want(sendFile(t.Context(), address, content[1:]+"y"), 2)
		want(sendFile(t.Context(), address, content), 3)
	}
}

func TestDigestDoesNotDependOnHowAFormArrives(t *testing.T) {
	digest := func(boundary string, arriving func(io.Reader) io.Reader) string {
		form := fmt.Sprintf("--%[1]s\r\nContent-Disposition: form-data; name=\"_form.0\"\r\n\r\nR\r\n--%[1]s--\r\n", boundary)
		r := &Request{Gin: &gin.Context{Request: httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", arriving(strings.NewReader(form)))}}
		r.Gin.Request.Header.Set("Content-Type", "multipart/form-data; boundary="+boundary)
		return r.openForm().content.sum()
	}
	if digest("short", iotest.OneByteReader) != digest("a-longer-one", iotest.DataErrReader) {
		t.Error("the same form has two digests")
	}
}

func TestRepliesAreBoundedAndShortLived(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sent sentForms
		large := &reply{body: make([]byte, 1<<20)}
		for i := range byte(100) {
			form, _ := sent.claim(formKey{i}, "content", "", nil)
			sent.settle(formKey{i}, form, large)
		}
		if sent.bytes > maxReplyBytes || sent.forms.Contains(formKey{0}) || !sent.forms.Contains(formKey{99}) {
			t.Errorf("%d replies of %d bytes are kept, want only the newest", sent.forms.Len(), sent.bytes)
		}
		time.Sleep(replyLifetime + time.Second)
		synctest.Wait()
		if sent.forms.Len() != 0 || sent.bytes != 0 {
			t.Errorf("%d replies of %d bytes outlive their time", sent.forms.Len(), sent.bytes)
		}
	})
}
