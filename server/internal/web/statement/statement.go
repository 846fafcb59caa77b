// Package statement shows a problem's statement, samples and files, to contestants and to organizers alike.
package statement

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// Page is what the "statement" template shows.
type Page struct {
	Problem *problems.Problem
	// Language is the tag of the text.
	Language string
	rendering
	PDF       string
	Samples   []TestPreview
	Dialogues []dialogue
	// TimeFactors are set only in a contest.
	TimeFactors []TimeFactor
	// files is the address below which the statement's files are served.
	files string
}

// Of shows the statement in the language that the query asks for, or else in the reader's.
func Of(r *kit.Request, problem *problems.Problem, files string) (shown Page, err error) {
	shown = Page{Problem: problem, files: files, Language: PickLanguage(problem.Statements, r.Gin.Query("lang"), r.Translator.Tag)}
	document := problem.Statements[shown.Language]
	if document.PDF != "" {
		shown.PDF = shown.address(document.PDF)
	}
	if shown.rendering, err = shown.render(r.Ctx, document); err != nil {
		return shown, err
	}
	if shown.Samples, err = samplesOf(problem); err != nil {
		return shown, err
	}
	shown.Dialogues, err = dialoguesOf(problem)
	return shown, err
}

// PickLanguage takes the first wish that can be met, or else English, or else any.
func PickLanguage(documents map[string]problems.Document, wishes ...string) string {
	for _, wish := range slices.Concat(wishes, []string{"en"}, slices.Sorted(maps.Keys(documents))) {
		if tag, ok := problems.ClosestLanguage(documents, wish); ok {
			return tag
		}
	}
	return "en"
}

func (s Page) address(file string) string { return s.files + "/" + kit.EscapePath(file) }

func (s Page) image(address string) (string, bool) {
	file := s.Problem.Statements[s.Language].Images[address]
	return s.address(file), ImageType(file) != ""
}

// linked finds one of the text's images, or an attachment by the end of its path: a package's statement writes
// ../attachments/a.py, attachments/a.py or a.py.
func (s Page) linked(address string) (string, bool) {
	if target, found := s.image(address); found || path.IsAbs(address) {
		return target, found
	}
	end := path.Clean("/" + address)
	if exact := "attachments" + end; slices.Contains(s.Problem.Attachments, exact) {
		return s.address(exact), true
	}
	for _, file := range s.Problem.Attachments {
		if strings.HasSuffix("/"+file, end) {
			return s.address(file), true
		}
	}
	return "", false
}

// Translations names each language of the statement in that language, if there are several. Target is the tag.
func (s Page) Translations() (links []kit.Link) {
	if len(s.Problem.Statements) < 2 {
		return nil
	}
	for _, tag := range slices.Sorted(maps.Keys(s.Problem.Statements)) {
		links = append(links, kit.Link{Name: cmp.Or(display.Self.Name(language.Make(tag)), tag), Target: tag})
	}
	return links
}

// Attachments links to the files that contestants may download.
func (s Page) Attachments() (links []kit.Link) {
	for _, file := range s.Problem.Attachments {
		links = append(links, kit.Link{Name: path.Base(file), Target: s.address(file)})
	}
	return links
}

// Subtasks returns the groups right below secret, if they give points.
func (s Page) Subtasks() (groups []problems.Group) {
	for _, group := range s.Problem.Groups {
		if s.Problem.Scoring && path.Dir(group.Name) == "secret" {
			groups = append(groups, group)
		}
	}
	return groups
}

// MaxScore is nil if there is no bound.
func (s Page) MaxScore() *float64 {
	if best, bounded := s.Problem.MaxScore(); bounded {
		return &best
	}
	return nil
}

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
