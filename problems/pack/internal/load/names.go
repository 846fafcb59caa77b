package load

import (
	"io/fs"
	"path"
	"regexp"
	"strings"
)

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
