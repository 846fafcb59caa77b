package kit

import (
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const OpaqueType = "application/octet-stream"

// Download sends a file that the browser saves, and never shows.
func (r *Request) Download(name string, size int64, content io.Reader) error {
	return r.send(size, OpaqueType, Disposition("attachment", name), content)
}

func (r *Request) send(size int64, contentType, disposition string, content io.Reader) error {
	if err := r.AllowWriting(time.Hour); err != nil {
		return err
	}
	r.Gin.DataFromReader(http.StatusOK, size, contentType, content, map[string]string{"Content-Disposition": disposition})
	return nil
}

// AllowWriting replaces the server's write timeout for a long response.
func (r *Request) AllowWriting(duration time.Duration) error {
	return http.NewResponseController(r.Gin.Writer).SetWriteDeadline(time.Now().Add(duration))
}

// FilePath is the file that the end of the address names.
func (r *Request) FilePath() string { return strings.TrimPrefix(r.Gin.Param("path"), "/") }

func (r *Request) SendFile(problem *problems.Problem, name, contentType, treatment string) error {
	info, err := fs.Stat(problem.Files, name)
	if err != nil || info.IsDir() {
		return store.ErrNotFound
	}
	release, err := r.Limits.Downloads.Take(r.Ctx, r.client(), 1)
	if err != nil {
		return err
	}
	defer release()
	file, err := problem.Files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	return r.send(info.Size(), contentType, Disposition(treatment, path.Base(name)), file)
}

func Disposition(treatment, name string) string {
	return mime.FormatMediaType(treatment, map[string]string{"filename": name})
}

// Export sends a file while it is written.
func (r *Request) Export(name string, write func(io.Writer) error) error {
	return r.Limits.Export(r.Gin.Writer, r.Gin.Request, r.client(), func(out io.Writer) error {
		r.Gin.Header("Content-Type", OpaqueType)
		r.Gin.Header("Content-Disposition", Disposition("attachment", name))
		return write(out)
	})
}
