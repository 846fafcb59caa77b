package load

import (
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems/text"
)

// IsRead reports whether Umpire may read a package's file as text. It hands the others on as the bytes that they are.
func IsRead(file string) bool {
	return !strings.HasPrefix(file, "attachments/") && !strings.Contains(file, ".files/") &&
		!hasExtension(file, ".pdf", ".eps") && !hasExtension(file, imageExtensions...)
}

func (l *loader) opener(file string) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return l.files.Open(file) }
}

// surveyEncodings refuses a file that is not in the declared encoding, and says what was guessed where none is declared.
// It reads every test, so it comes after the steps that can refuse a package quickly.
func (l *loader) surveyEncodings() {
	legacy := map[text.Encoding][]string{}
	for _, file := range l.filesIn(".") {
		if !IsRead(file) || l.err != nil {
			continue
		}
		if encoding, err := l.problem.Encoding.Of(l.opener(file)); errors.Is(err, text.ErrEncoding) {
			l.refuse(file, "%v", err)
		} else if err != nil {
			l.refuse(file, "it is damaged: %v", err)
		} else if encoding != "" {
			legacy[encoding] = append(legacy[encoding], file)
		}
	}
	if l.problem.Encoding != "" {
		return
	}
	for _, encoding := range slices.Sorted(maps.Keys(legacy)) {
		const named = 5
		files := legacy[encoding]
		listed := strings.Join(files[:min(len(files), named)], ", ")
		if len(files) > named {
			listed += ", …"
		}
		l.warn(listed, "not UTF-8, and read as %s by a guess: if that is wrong, declare the encoding (--encoding, or on the page Manage)", encoding)
	}
}
