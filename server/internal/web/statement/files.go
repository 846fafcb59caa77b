package statement

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

const (
	// inertPolicy leaves a file no script and no origin, even if it is opened as a page.
	inertPolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'; sandbox"
	// pdfPolicy has no sandbox, in which browsers refuse to start their viewer.
	pdfPolicy = "default-src 'none'; style-src 'unsafe-inline'; object-src 'self'; frame-ancestors 'none'"
)

// imageTypes holds the only types that a statement's images get. An SVG, which can hold a script, is inert inside
// an img element, and is a download everywhere else.
var imageTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif", ".webp": "image/webp",
	".svg": "image/svg+xml",
}

func ImageType(file string) string { return imageTypes[strings.ToLower(path.Ext(file))] }

// SendFile sends an image, a PDF statement or an attachment. No other file of the problem is found.
func SendFile(r *kit.Request, problem *problems.Problem) error {
	name := r.FilePath()
	for _, document := range problem.Statements {
		if document.PDF != "" && name == document.PDF {
			r.Gin.Header("Content-Security-Policy", pdfPolicy)
			return r.SendFile(problem, name, "application/pdf", "inline")
		}
		if ImageType(name) != "" && slices.Contains(slices.Collect(maps.Values(document.Images)), name) {
			r.Gin.Header("Content-Security-Policy", inertPolicy)
			return r.SendFile(problem, name, ImageType(name), "attachment")
		}
	}
	if !slices.Contains(problem.Attachments, name) {
		return store.ErrNotFound
	}
	return r.SendFile(problem, name, kit.OpaqueType, "attachment")
}
