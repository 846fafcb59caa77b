package draft

import (
	"cmp"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/umpire-judge/umpire/internal/markdown"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/web/statement"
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
	Languages                []kit.Link
	Preview                  statement.Page
}

func (documentPage) MaxImageMiB() int { return maxImageMiB }

// chosenDocument reads the query. A language that the problem has is taken as it is spelled.
func chosenDocument(r *kit.Request, problem *problems.Problem) (kind, tag string, err error) {
	kind, tag = "statement", cmp.Or(strings.TrimSpace(r.Gin.Query("lang")), statement.PickLanguage(problem.Statements))
	if r.Gin.Query("kind") == "editorial" {
		kind = "editorial"
	}
	if slices.ContainsFunc(kit.WrittenLanguages(problem), func(l kit.Link) bool { return l.Target == tag }) {
		return kind, tag, nil
	}
	parsed, err := language.Parse(tag)
	if err != nil || parsed == language.Und || len(tag) > 20 {
		return kind, "en", refusal.New(http.StatusBadRequest, "document.error.language")
	}
	return kind, parsed.String(), nil
}

func ShowDocument(r *kit.Request) error { return documentView.show(r, nil, nil) }

func loadDocument(r *kit.Request, frame *draftFrame) (_ any, err error) {
	page := documentPage{draftFrame: frame}
	page.Kind, page.Language, err = chosenDocument(r, page.Draft.Problem)
	frame.refused = cmp.Or(frame.refused, err)
	shown := *page.Draft.Problem
	if page.Kind == "editorial" {
		shown = problems.Problem{Statements: shown.Editorials}
	}
	page.Document, page.Languages = shown.Statements[page.Language], kit.WrittenLanguages(page.Draft.Problem, page.Language)
	page.Markdown, page.Seen = page.Document.Markdown, revisionOf(r, page.Document.Markdown, frame.refused)
	if frame.typed != nil {
		page.Markdown = frame.typed.Get("text")
	}
	shown.Statements = map[string]problems.Document{page.Language: page.Document}
	page.Preview, err = statement.Of(r, &shown, page.Path()+"/shown")
	return page, err
}

func SaveDocument(r *kit.Request) error {
	draft, err := r.Workshop.Draft(r.Ctx, r.Gin.Param("problem"))
	if err != nil {
		return err
	}
	kind, tag, languageErr := chosenDocument(r, draft.Problem)
	posted, err := r.ReadForm(documentFormBytes)
	edit := workshop.DocumentEdit{
		Editorial: kind == "editorial", Language: tag, Remove: posted.Get("remove"), RemovePDF: posted.Has("remove_pdf"),
		Markdown: strings.ToValidUTF8(strings.ReplaceAll(posted.Get("text"), "\r\n", "\n"), "\uFFFD"), Seen: r.Gin.Query("seen"),
	}
	if image, chosen := posted.Files["file"]; chosen {
		edit.ImageName, edit.Image = notInImageName.ReplaceAllString(path.Base(image.Name), "-"), image.Content
	}
	if err = cmp.Or(err, languageErr, checkDocument(r, edit)); err == nil {
		err = r.Workshop.SaveDocument(r.Ctx, draft.Problem.ID, edit)
	}
	if err != nil {
		return documentView.show(r, url.Values{"text": {edit.Markdown}}, err)
	}
	return redirectToDraft(r, "statement?saved=1&kind="+kind+"&lang="+tag)
}

func checkDocument(r *kit.Request, edit workshop.DocumentEdit) error {
	if len(edit.Markdown) > maxDocumentKiB<<10 {
		return refusal.New(http.StatusRequestEntityTooLarge, "document.error.size", "KiB", maxDocumentKiB)
	}
	if _, err := markdown.Parse([]byte(edit.Markdown)); err != nil {
		return refusal.New(http.StatusBadRequest, "document.error.limit", "Cause", r.Translator.Say(err.Error(), message.Of(err)))
	}
	if edit.ImageName == "" {
		return nil
	}
	isImage := strings.HasPrefix(http.DetectContentType(edit.Image), "image/") || strings.Contains(string(edit.Image), "<svg")
	if statement.ImageType(edit.ImageName) == "" || !isImage || len(edit.Image) > maxImageMiB<<20 || len(edit.ImageName) > 200 {
		return refusal.New(http.StatusBadRequest, "document.error.image", "MiB", maxImageMiB)
	}
	return nil
}

// SendDraftImage serves what a statement or an editorial of the draft shows.
func SendDraftImage(r *kit.Request) error {
	draft, err := r.Workshop.Draft(r.Ctx, r.Gin.Param("problem"))
	if err != nil {
		return err
	}
	for tag, editorial := range draft.Problem.Editorials {
		draft.Documents(false)["editorial/"+tag] = editorial
	}
	return statement.SendFile(r, draft.Problem)
}
