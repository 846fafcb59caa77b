package load

import (
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/tex"
)

var (
	sampleMark      = regexp.MustCompile(`\{\{\s*(nextsample|remainingsamples)\s*\}\}|\\(nextsample|remainingsamples)\b`)
	openingHeading  = regexp.MustCompile(`^(?:# +(.+?)(?: +#+)? *|(.+)\n=+ *)(?:\n|$)`)
	laterHeading    = regexp.MustCompile(`(?m)^# |^=+ *$`)
	imageTag        = regexp.MustCompile(`(?i)<img\s[^>]*?\bsrc\s*=\s*["']?([^"'\s>]+)`)
	imageExtensions = []string{".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp"}
)

// splitTitle takes an opening heading as the title, if it is a known title or the only heading of its level.
func splitTitle(markdown string, known []string) (title, body string) {
	markdown = strings.TrimRight(strings.TrimLeft(markdown, "\n"), " \n") + "\n"
	match := openingHeading.FindStringSubmatch(markdown)
	if match == nil {
		return "", markdown
	}
	title, body = match[1]+match[2], strings.TrimLeft(markdown[len(match[0]):], "\n")
	if laterHeading.MatchString(body) && !slices.Contains(known, title) {
		return "", markdown
	}
	return title, body
}

func imagesIn(document ast.Node, markdown string) (addresses []string) {
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // the visitor never fails
		if image, ok := node.(*ast.Image); ok && entering {
			addresses = append(addresses, string(image.Destination))
		}
		return ast.WalkContinue, nil
	})
	for _, match := range imageTag.FindAllStringSubmatch(markdown, -1) {
		addresses = append(addresses, match[1])
	}
	return addresses
}

// resolveImages finds only pictures, so that no address makes a test or a solution public.
func (l *loader) resolveImages(document string, addresses []string, public bool) map[string]string {
	images := map[string]string{}
	for _, address := range addresses {
		if file := l.findImage(path.Dir(document), address); file != "" {
			images[address] = file
		} else if figure := l.findPDFFigure(path.Dir(document), address); figure != "" && public {
			if !slices.Contains(l.problem.Attachments, figure) {
				l.problem.Attachments = append(l.problem.Attachments, figure)
			}
			l.warn(document, "the figure %.80q is a PDF, so it is offered as an attachment: add a PNG or SVG of that name to show it", address)
		} else {
			l.warnWith(document, message.New("import.image", "the image %.80q is no PNG, JPEG, SVG, GIF or WebP file of the package, and is not shown", address))
		}
	}
	if len(images) == 0 {
		return nil
	}
	return images
}

func (l *loader) findImage(folder, address string) string {
	unescaped, _ := url.PathUnescape(address)
	for _, name := range []string{address, unescaped} {
		name = path.Join(folder, name)
		candidates := []string{name}
		for _, added := range imageExtensions {
			base := strings.TrimSuffix(strings.TrimSuffix(name, ".pdf"), ".eps")
			candidates = append(candidates, base+added, base+strings.ToUpper(added))
		}
		found := first(candidates, func(file string) bool {
			return hasExtension(file, imageExtensions...) && l.isFile(file) && !strings.HasPrefix(file, "data/secret/")
		})
		if found != "" {
			return found
		}
	}
	return ""
}

// findPDFFigure looks only in the statement's own folder, and never finds an editorial.
func (l *loader) findPDFFigure(folder, address string) string {
	unescaped, _ := url.PathUnescape(address)
	name := path.Join(folder, unescaped)
	return first([]string{name, name + ".pdf"}, func(file string) bool {
		inside := path.Dir(file) == folder || strings.HasPrefix(file, folder+"/")
		return inside && extension(file) == ".pdf" && l.isFile(file) && !documentName.MatchString(path.Base(file))
	})
}

func fenced(content string) string { return tex.Fenced(content) + "\n" }
