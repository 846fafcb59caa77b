package web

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

const opaqueType = "application/octet-stream"

// download sends a file that the browser saves, and never shows.
func (r *request) download(name string, size int64, content io.Reader) error {
	if err := r.allowWriting(time.Hour); err != nil {
		return err
	}
	r.gin.DataFromReader(http.StatusOK, size, opaqueType, content, map[string]string{
		"Content-Disposition": disposition("attachment", name),
	})
	return nil
}

// allowWriting replaces the server's write timeout for a long response.
func (r *request) allowWriting(duration time.Duration) error {
	return http.NewResponseController(r.gin.Writer).SetWriteDeadline(time.Now().Add(duration))
}

// filePath is the file that the end of the address names.
func (r *request) filePath() string { return strings.TrimPrefix(r.gin.Param("path"), "/") }

func (r *request) sendFile(problem *problems.Problem, name, contentType, treatment string) error {
	info, err := fs.Stat(problem.Files, name)
	if err != nil || info.IsDir() {
		return store.ErrNotFound
	}
	file, err := problem.Files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := r.allowWriting(time.Hour); err != nil {
		return err
	}
	r.gin.DataFromReader(http.StatusOK, info.Size(), contentType, file,
		map[string]string{"Content-Disposition": disposition(treatment, path.Base(name))})
	return nil
}

func disposition(treatment, name string) string {
	return mime.FormatMediaType(treatment, map[string]string{"filename": name})
}
