package tree

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/internal/message"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
)

const maxPathBytes = 1024

var (
	errLeaves  = errors.New("it leads out of the package")
	errSpecial = errors.New("it is a device, pipe or socket, not a file")
	errTwice   = errors.New("the name occurs twice")
	errTooDeep = message.Errorf("import.limit.depth", "folders are nested more than %d deep", MaxDepth)

	absolutePath = regexp.MustCompile(`^(/|[A-Za-z]:/)`)
	junkNames    = []string{"__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".git", ".svn", ".hg", "__pycache__"}
)

// tally holds a tree to the limits.
type tally struct {
	files, folders int
	bytes          int64
}

func (t *tally) count(n *node) error {
	if n.IsDir() {
		t.folders++
	} else {
		t.files++
	}
	t.bytes += min(n.size, MaxBytes+1)
	switch {
	case t.files > MaxFiles:
		return errTooManyEntries
	case t.folders > MaxFiles:
		return message.Errorf("import.limit.folders", "the package has more than %d folders", MaxFiles)
	case t.bytes > MaxBytes:
		return message.Errorf("import.limit.size", "the package is larger than %d GiB unpacked", MaxBytes>>30)
	}
	return nil
}

// listing is the source as it is, with its links and wrapping folders.
type listing struct {
	tally
	top *node
}

func newListing() *listing { return &listing{top: newFolder(".")} }

func newFolder(name string) *node { return &node{name: name, children: map[string]*node{}} }

// add puts an entry at a repaired path, and makes the folders above it.
func (l *listing) add(path string, entry *node) error {
	parts, err := split(path)
	if err != nil {
		return err
	}
	if len(parts) == 0 && !entry.IsDir() {
		return errors.New("a file has no name")
	}
	at := l.top
	for i, part := range parts {
		next := entry
		if i < len(parts)-1 {
			next = newFolder(part)
		}
		if known := at.children[part]; known != nil {
			if !known.IsDir() || !next.IsDir() {
				return errTwice
			}
			at = known
			continue
		}
		if err := l.count(next); err != nil {
			return err
		}
		next.name, next.parent = part, at
		at.children[part], at = next, next
	}
	return nil
}

func split(path string) ([]string, error) {
	parts := slices.DeleteFunc(strings.Split(path, "/"), func(part string) bool { return part == "" || part == "." })
	switch {
	case absolutePath.MatchString(path) && len(parts) > 0, slices.Contains(parts, ".."):
		return nil, errLeaves
	case len(parts) > MaxDepth:
		return nil, errTooDeep
	case len(path) > maxPathBytes:
		return nil, fmt.Errorf("the path is longer than %d bytes", maxPathBytes)
	case strings.ContainsFunc(path, unicode.IsControl):
		return nil, errors.New("the name has a control character")
	}
	return parts, nil
}

// repair makes a name UTF-8 with forward slashes. It decodes first, because a GBK character may end in a backslash's byte.
func repair(name string) string {
	if !utf8.ValidString(name) {
		name = decodeLegacy(name)
	}
	return strings.ReplaceAll(name, `\`, "/")
}

func decodeLegacy(name string) string {
	decoded, err := simplifiedchinese.GB18030.NewDecoder().String(name)
	if err != nil || strings.ContainsRune(decoded, utf8.RuneError) {
		decoded, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a meaning here
	}
	return decoded
}

// isJunk recognizes what systems and tools leave behind. A path with ".." is never junk, so that it is refused.
func isJunk(path string) bool {
	parts := strings.Split(strings.ToLower(path), "/")
	return !slices.Contains(parts, "..") && slices.ContainsFunc(parts, func(part string) bool {
		return slices.Contains(junkNames, part) || strings.HasPrefix(part, "._") || strings.HasPrefix(part, ".#") || part == "icon\r"
	})
}

// about names the file in an error, in a way that is safe to print.
func about(path string, err error) error {
	if len(path) > maxPathBytes || strings.ContainsFunc(path, unicode.IsControl) {
		return fmt.Errorf("%.100q: %w", path, err)
	}
	return fmt.Errorf("%s: %w", path, err)
}
