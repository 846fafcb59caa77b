package load

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems/text"
)

// maxTextBytes bounds a statement or any other file that is read whole.
const maxTextBytes = 1 << 20

func (l *loader) isFile(name string) bool {
	info, err := l.files.Stat(name)
	return err == nil && !info.IsDir()
}

func (l *loader) isFolder(name string) bool {
	info, err := l.files.Stat(name)
	return err == nil && info.IsDir()
}

func (l *loader) firstFile(names ...string) string   { return first(names, l.isFile) }
func (l *loader) firstFolder(names ...string) string { return first(names, l.isFolder) }

func first(names []string, fits func(string) bool) string {
	if i := slices.IndexFunc(names, fits); i >= 0 {
		return names[i]
	}
	return ""
}

// list returns the sorted paths in a folder, without hidden names. A missing folder is empty.
func (l *loader) list(folder string) (paths []string) {
	entries, _ := fs.ReadDir(l.files, folder)
	for _, entry := range entries {
		if name := entry.Name(); !isHidden(name) {
			paths = append(paths, path.Join(folder, name))
		}
	}
	return paths
}

func isHidden(name string) bool { return name[0] == '.' || strings.HasSuffix(name, "~") }

// holdsInput reports whether a file is a test's input, or a folder has one at any depth.
func (l *loader) holdsInput(name string) bool {
	return slices.ContainsFunc(l.filesIn(name), func(file string) bool { return extension(file) == ".in" })
}

// filesIn returns the files at any depth of a folder, or the file itself.
func (l *loader) filesIn(name string) (files []string) {
	if l.isFile(name) {
		return []string{name}
	}
	for _, child := range l.list(name) {
		files = append(files, l.filesIn(child)...)
	}
	return files
}

// head returns at most the first limit bytes of a file.
func (l *loader) head(name string, limit int64) []byte {
	file, err := l.files.Open(name)
	if err != nil {
		l.refuse(name, "%v", err)
		return nil
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, limit))
	if err != nil {
		l.refuse(name, "it is damaged: %v", err)
	}
	return content
}

func (l *loader) decode(name string) (string, error) {
	raw := l.head(name, maxTextBytes+1)
	if len(raw) > maxTextBytes {
		return "", errors.New("it is larger than 1 MiB")
	}
	content, _, err := l.problem.Encoding.Decode(raw)
	return content, err
}

func (l *loader) readText(name string) string {
	content, err := l.decode(name)
	if err != nil {
		l.refuse(name, "%v", err)
	}
	return content
}

// sourceHead returns the start of a source file, or nothing for a binary one.
func (l *loader) sourceHead(name string, limit int64) string {
	raw := l.head(name, limit)
	content, _, err := l.problem.Encoding.Decode(raw)
	if errors.Is(err, text.ErrEncoding) { // The cut may have split a character.
		content, _ = text.Decode(raw)
	}
	return content
}

func (l *loader) isBinary(name string) bool {
	_, err := text.Decode(l.head(name, 1024))
	return err != nil
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }
func stem(name string) string      { return strings.TrimSuffix(name, path.Ext(name)) }

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, extension(name))
}

// allowedName is the rule of 2025-09, with room for ".c++", which that version lists among its extensions.
var allowedName = regexp.MustCompile(`^\w[\w.-]{0,254}$|^\w[\w.-]*\.c\+\+$`)

// dropIgnoredNames removes what 2025-09 says to ignore, so that no program finds it among its files either. Legacy
// packages keep every name, though hidden ones make no tests or solutions.
func (l *loader) dropIgnoredNames() {
	_ = fs.WalkDir(l.files, ".", func(name string, entry fs.DirEntry, err error) error {
		base := path.Base(name)
		// A statement may link to an attachment or a picture of any name, and neither can change a verdict.
		shown := !isHidden(base) && (strings.HasPrefix(name, "attachments/") || strings.HasPrefix(name, "statement/"))
		if err != nil || shown || name == "." || name == timeLimitFile || allowedName.MatchString(base) || !l.modern && !isHidden(base) {
			return err
		}
		if !isHidden(base) || strings.HasPrefix(name, "data/") && l.holdsInput(name) {
			l.warn(name, "it is ignored: a name has only the letters a to z, digits, _, . and -, and starts with neither . nor -")
		}
		if l.modern {
			l.files.Remove(name)
		}
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
}
