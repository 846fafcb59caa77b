package catalog

import (
	"context"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

const (
	TestlibHeader = "testlib.h"
	MaxTestlibKiB = 1024
)

// ErrNotTestlib refuses a file that cannot be the header.
var ErrNotTestlib = refusal.New(http.StatusBadRequest, "programs.error.testlib", "KiB", MaxTestlibKiB).
	Saying("it is not a copy of testlib.h, a text file of at most %d KiB", MaxTestlibKiB)

// Testlib returns the site's testlib.h, or "" if it has none. A problem that needs it gets a copy among its own files,
// so a later change here changes no version.
func (c *Catalog) Testlib(ctx context.Context) (string, error) { return c.store.Testlib(ctx) }

// SetTestlib replaces the site's testlib.h by a file as it was saved.
func (c *Catalog) SetTestlib(ctx context.Context, file []byte) error {
	code, err := DecodeTestlib(file)
	if err != nil {
		return err
	}
	return c.store.SetTestlib(ctx, code)
}

func (c *Catalog) RemoveTestlib(ctx context.Context) error { return c.store.SetTestlib(ctx, "") }

// DecodeTestlib returns a header as clean text. Every testlib.h has the function that a checker calls first.
func DecodeTestlib(file []byte) (string, error) {
	code, _, err := text.Encoding("").Decode(file)
	if err != nil || len(code) > MaxTestlibKiB<<10 || !strings.Contains(code, "registerTestlibCmd") {
		return "", ErrNotTestlib
	}
	return code, nil
}

// AdoptTestlib makes a problem's testlib.h the site's, if the site has none. The organizer must have agreed.
func (c *Catalog) AdoptTestlib(ctx context.Context, problem *problems.Problem) (kept bool, err error) {
	code := TestlibOf(problem)
	if code == "" {
		return false, nil
	}
	return c.store.AddTestlib(ctx, code)
}

// TestlibOf returns the header that a problem's checker or validators use, or "". It passes over one that was changed
// to follow the package format, since other checkers would not work with it.
func TestlibOf(problem *problems.Problem) string {
	programs := problem.Validators
	if problem.Checker != nil {
		programs = slices.Concat(problem.Checker.Programs, programs)
	}
	for _, program := range programs {
		if follows, _ := convention.Of(program); follows.Reply != convention.TestlibStatus {
			continue
		}
		for _, name := range append(slices.Clip(program.Headers), path.Join(program.Path, TestlibHeader)) {
			info, err := fs.Stat(problem.Files, name)
			if path.Base(name) != TestlibHeader || err != nil || info.Size() > MaxTestlibKiB<<10 {
				continue
			}
			file, _ := fs.ReadFile(problem.Files, name) // What cannot be read is no header.
			if code, err := DecodeTestlib(file); err == nil {
				return code
			}
		}
	}
	return ""
}
