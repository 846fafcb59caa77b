package web

import (
	"cmp"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

const (
	maxDocumentKiB = 256
	maxImageMiB    = 8
	// documentFormBytes leaves room for showing the text again beside an image that is too large.
	documentFormBytes = 4 * maxImageMiB << 20
)

var notInImageName = regexp.MustCompile(`[^\pL\pN_.-]+`)

type documentPage struct {
	*draftFrame
	// Kind is "statement" or "editorial".
	Kind, Language, Markdown string
	Document                 problems.Document
	Languages                []link
	Preview                  statement
	Saved                    bool
}

func (documentPage) MaxImageMiB() int { return maxImageMiB }

// writtenLanguages names the site's languages, the problem's and any further ones. Target is the tag.
func writtenLanguages(problem *problems.Problem, further ...string) (links []link) {
	tags := slices.Concat([]string{"en", "zh"}, further, slices.Collect(maps.Keys(problem.Titles)),
		slices.Collect(maps.Keys(problem.Statements)), slices.Collect(maps.Keys(problem.Editorials)))
	slices.Sort(tags)
	for _, tag := range slices.Compact(tags) {
		links = append(links, link{cmp.Or(display.Self.Name(language.Make(tag)), tag), tag})
	}
	return links
}

// chosenDocument reads the query. A language that the problem has is taken as it is spelled.
func (r *request) chosenDocument(problem *problems.Problem) (kind, tag string, err error) {
	kind, tag = "statement", cmp.Or(strings.TrimSpace(r.gin.Query("lang")), pickLanguage(problem.Statements))
	if r.gin.Query("kind") == "editorial" {
		kind = "editorial"
	}
	if slices.ContainsFunc(writtenLanguages(problem), func(l link) bool { return l.Target == tag }) {
		return kind, tag, nil
	}
	parsed, err := language.Parse(tag)
	if err != nil || parsed == language.Und || len(tag) > 20 {
		return kind, "en", refusal.New(http.StatusBadRequest, "document.error.language")
	}
	return kind, parsed.String(), nil
}

func showDocument(r *request) error { return r.renderDocument(nil, nil) }

func (r *request) renderDocument(typed *string, refused error) (err error) {
	page := documentPage{Saved: r.gin.Query("saved") != ""}
	if page.draftFrame, err = r.frameOf("statement", r.Workshop.View); err != nil {
		return err
	}
	page.Kind, page.Language, err = r.chosenDocument(page.Draft.Problem)
	refused = cmp.Or(refused, err)
	shown := *page.Draft.Problem
	if page.Kind == "editorial" {
		shown = problems.Problem{Statements: shown.Editorials}
	}
	page.Document, page.Languages = shown.Statements[page.Language], writtenLanguages(page.Draft.Problem, page.Language)
	page.Markdown, page.Seen = *cmp.Or(typed, &page.Document.Markdown), r.revisionOf(page.Document.Markdown, refused)
	shown.Statements = map[string]problems.Document{page.Language: page.Document}
	if page.Preview, err = r.statementOf(&shown, page.Path()+"/shown"); err != nil {
		return err
	}
	return r.render(r.statusFor(page.draftFrame, refused), "draft_statement", page)
}

func saveDocument(r *request) error {
	draft, err := r.Workshop.Draft(r.ctx, r.gin.Param("problem"))
	if err != nil {
		return err
	}
	kind, tag, languageErr := r.chosenDocument(draft.Problem)
	posted, err := r.readForm(documentFormBytes)
	edit := workshop.DocumentEdit{
		Editorial: kind == "editorial", Language: tag, Remove: posted.Get("remove"), RemovePDF: posted.Has("remove_pdf"),
		Markdown: strings.ToValidUTF8(strings.ReplaceAll(posted.Get("text"), "\r\n", "\n"), "\uFFFD"), Seen: r.gin.Query("seen"),
	}
	if image, chosen := posted.files["file"]; chosen {
		edit.ImageName, edit.Image = notInImageName.ReplaceAllString(path.Base(image.name), "-"), image.content
	}
	if err = cmp.Or(err, languageErr, checkDocument(edit)); err == nil {
		err = r.Workshop.SaveDocument(r.ctx, draft.Problem.ID, edit)
	}
	if err != nil {
		return r.renderDocument(&edit.Markdown, err)
	}
	return r.redirectToDraft("statement?saved=1&kind=" + kind + "&lang=" + tag)
}

func checkDocument(edit workshop.DocumentEdit) error {
	if len(edit.Markdown) > maxDocumentKiB<<10 {
		return refusal.New(http.StatusRequestEntityTooLarge, "document.error.size", "KiB", maxDocumentKiB)
	}
	if edit.ImageName == "" {
		return nil
	}
	isImage := strings.HasPrefix(http.DetectContentType(edit.Image), "image/") || strings.Contains(string(edit.Image), "<svg")
	if imageType(edit.ImageName) == "" || !isImage || len(edit.Image) > maxImageMiB<<20 || len(edit.ImageName) > 200 {
		return refusal.New(http.StatusBadRequest, "document.error.image", "MiB", maxImageMiB)
	}
	return nil
}

// sendDraftImage serves what a statement or an editorial of the draft shows.
func sendDraftImage(r *request) error {
	draft, err := r.Workshop.Draft(r.ctx, r.gin.Param("problem"))
	if err != nil {
		return err
	}
	for tag, editorial := range draft.Problem.Editorials {
		draft.Documents(false)["editorial/"+tag] = editorial
	}
	return r.sendStatementFile(draft.Problem)
}
