package load

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/text"
)

// IsRead reports whether Umpire may read a package's file as text. It hands the others on as the bytes that they are.
func IsRead(file string) bool {
	return !strings.HasPrefix(file, "attachments/") && !strings.Contains(file, ".files/") &&
		!hasExtension(file, ".pdf", ".eps") && !hasExtension(file, imageExtensions...)
}

// surveyEncodings refuses a file that is not in the declared encoding, and says what was guessed where none is declared.
// It reads every test, so it comes after the steps that can refuse a package quickly.
func (l *loader) surveyEncodings() {
	legacy := map[text.Encoding][]string{}
	for _, file := range l.filesIn(".") {
		if !IsRead(file) || l.err != nil {
			continue
		}
		if encoding, err := l.problem.Encoding.Of(fileio.In(l.files, file)); errors.Is(err, text.ErrEncoding) {
			l.refuse(file, "%v", err)
		} else if err != nil {
			l.refuse(file, "it is damaged: %v", err)
		} else if encoding != "" {
			legacy[encoding] = append(legacy[encoding], file)
		}
	}
	l.warnOfMixedTests(slices.Concat(slices.Collect(maps.Values(legacy))...))
	if l.problem.Encoding != "" {
		return
	}
	for _, encoding := range slices.Sorted(maps.Keys(legacy)) {
		l.warnWith(firstFew(legacy[encoding]), message.New("import.guess", "not UTF-8, and read as %s by a guess: if that is wrong, declare the encoding (--encoding, or on the page Manage)", encoding))
	}
}

// warnOfMixedTests names the tests that are read as UTF-8 among others that are not. A short legacy file can be valid
// UTF-8 by chance: 石头 in GBK is also ʯͷ.
func (l *loader) warnOfMixedTests(legacy []string) {
	isLegacy := map[string]bool{}
	for _, file := range legacy {
		isLegacy[file] = true
	}
	var files []string
	for _, test := range l.problem.Tests {
		files = append(files, test.Input, test.Answer)
	}
	if l.err != nil || !slices.ContainsFunc(files, func(file string) bool { return isLegacy[file] }) {
		return
	}
	if files = slices.DeleteFunc(files, func(file string) bool { return isLegacy[file] || !l.isUnmarkedUTF8(file) }); len(files) > 0 {
		l.warnWith(firstFew(files), message.New("import.mixed", "read as UTF-8, although other tests are not UTF-8: if that is wrong, convert the tests to UTF-8"))
	}
}

// isUnmarkedUTF8 reports whether a file goes beyond ASCII, and is short enough to be UTF-8 by chance.
func (l *loader) isUnmarkedUTF8(name string) bool {
	const short = 64 << 10
	raw, err := fileio.Head(fileio.In(l.files, name), short)
	return err == nil && len(raw) < short && utf8.Valid(raw) && utf8.RuneCount(raw) < len(raw) && !bytes.HasPrefix(raw, []byte("\uFEFF"))
}

func firstFew(files []string) string {
	const named = 5
	if len(files) > named {
		return strings.Join(files[:named], ", ") + ", …"
	}
	return strings.Join(files, ", ")
}
