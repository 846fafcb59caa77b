package sitetest

import (
	"context"
	"os"
	"path/filepath"
	"regexp"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Paper is a size in inches.
type Paper struct {
	Name          string
	Width, Height float64
}

var (
	A4     = Paper{"a4", 8.27, 11.69}
	Letter = Paper{"letter", 8.5, 11}
)

var pdfPage = regexp.MustCompile(`/Type /Page\b`)

// PrintedPages prints the open page to a PDF, and counts its pages. If UMPIRE_SCREENSHOTS names a folder, it saves the file there.
func (b *Browser) PrintedPages(name string, paper Paper) (count int) {
	b.t.Helper()
	b.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		printed, err := cdp.Call(ctx, target, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: paper.Width, PaperHeight: paper.Height})
		if err != nil {
			return err
		}
		count = len(pdfPage.FindAll(printed.Data, -1))
		if folder := os.Getenv("UMPIRE_SCREENSHOTS"); folder != "" {
			return os.WriteFile(filepath.Join(folder, name+"-"+paper.Name+".pdf"), printed.Data, 0o600) //nolint:gosec // The developer names the folder.
		}
		return nil
	}))
	return count
}
