package load

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack/internal/tree"
	"github.com/umpire-judge/umpire/problems/text"
)

// An exported package has two parts. The standard part is for any tool. The extras, in a folder that other tools
// ignore, hold the problem exactly as Umpire had it.
const (
	ExtrasFolder = "umpire"
	ExtrasFile   = ExtrasFolder + "/problem.json"
)

const (
	maxExtrasBytes = 32 << 20
	// maxExtrasValues and maxExtrasObjects bound memory, since the two bytes "{}" can stand for a whole test.
	maxExtrasValues  = 80 * tree.MaxFiles
	maxExtrasObjects = 8 * tree.MaxFiles
	maxExtrasDepth   = 32

	standardAlone = "To import the standard part alone, remove the folder " + ExtrasFolder
)

// Extras is the content of ExtrasFile. Packages keep it for years, so fields are only ever added.
type Extras struct {
	// Problem is in the form that a site stores, so a new field is carried without any code here.
	Problem *problems.Problem `json:"problem"`
	// Files says where the package has each of the problem's files.
	Files map[string]Place `json:"files"`

	// The rest serves to find and honour edits of the standard part. Written lists that part's files, and Standard is
	// what they meant when they were written, or nil if they could not be read.
	Written  map[string]Written `json:"written"`
	Standard *problems.Problem  `json:"standard,omitempty"`
	// Renamed maps the standard part's folders, and its tests without an extension, to the problem's own paths.
	Renamed map[string]string `json:"renamed,omitempty"`
}

// Place is a file of the package.
type Place struct {
	At         string `json:"at"`
	Executable bool   `json:"executable,omitempty"`
}

// Written is a file of the standard part.
type Written struct {
	Digest string `json:"digest"`
	// From is the problem's file of which it is a copy, if it is one.
	From string `json:"from,omitempty"`
}

// Digest identifies a file as the judge reads it, so that new line ends are no edit.
func Digest(content io.Reader) (string, error) {
	digest := sha256.New()
	_, err := io.Copy(digest, text.NewReader(content))
	return hex.EncodeToString(digest.Sum(nil)), err
}

// IsExtra reports whether a file lies outside the standard part.
func IsExtra(name string) bool { return strings.HasPrefix(name+"/", ExtrasFolder+"/") }

// Standard reads a package or plain pairs that have no extras. It opens no test.
func Standard(files *tree.FS) (*problems.Problem, error) {
	l := &loader{files: files, problem: &problems.Problem{Files: files, Titles: map[string]string{}}}
	l.readStandard()
	return l.problem, l.err
}

func (l *loader) readStandard() {
	steps := plainSteps
	if l.isPackage() {
		steps = packageSteps
	}
	for _, step := range steps(l) {
		if step(); l.err != nil {
			return
		}
	}
}

func (l *loader) hasExtras() bool { return l.isFile(ExtrasFile) }

func extrasSteps(l *loader) []func() { return []func(){l.readExtras, l.checkExtras} }

func (l *loader) readExtras() {
	extras, err := decodeExtras(l.head(ExtrasFile, maxExtrasBytes+1))
	if err != nil {
		l.refuseExtras("%v", err)
		return
	}
	id, declared, packed := l.problem.ID, l.problem.Encoding, l.files.Files()
	own := map[string]tree.File{}
	for name, place := range extras.Files {
		if file, there := packed[place.At]; there {
			file.Executable = place.Executable // Many ways to zip a folder lose this.
			own[name] = file
		}
	}
	problem := extras.Problem
	if edited := l.editedFiles(extras, packed); len(edited) > 0 {
		problem = (&editor{loader: l, extras: extras, edited: edited, own: own}).apply()
	}
	if l.err != nil {
		return
	}
	if l.files, err = tree.Of(own); err != nil {
		l.refuseExtras("%v", err)
		return
	}
	if !isCopyOf(baseName(l.name), problem.ID) {
		problem.ID = id
	}
	problem.Files, problem.Encoding = l.files, cmp.Or(problem.Encoding, declared)
	if problem.Checker != nil && problem.Checker.Trusted {
		problem.Checker.Trusted = false
		l.warn(ExtrasFile, "the checker was trusted although it may fail the probe, which only whoever imports it can decide")
	}
	l.problem = problem
}

func (l *loader) refuseExtras(format string, args ...any) {
	l.refuse(ExtrasFile, "%s. %s", fmt.Sprintf(format, args...), standardAlone)
}

// editedFiles lists the files of the standard part that were changed, added or removed since the export.
func (l *loader) editedFiles(extras *Extras, packed map[string]tree.File) (edited []string) {
	for name, written := range extras.Written {
		var digest string
		if file, there := packed[name]; there {
			digest = l.digestOf(name, file)
		}
		if digest != written.Digest {
			edited = append(edited, name)
		}
	}
	for name := range packed {
		if _, known := extras.Written[name]; !known && !IsExtra(name) {
			edited = append(edited, name)
		}
	}
	slices.Sort(edited)
	return edited
}

func (l *loader) digestOf(name string, file tree.File) (digest string) {
	err := fileio.Read(file.Open, func(content io.Reader) (err error) {
		digest, err = Digest(content)
		return err
	})
	if err != nil {
		l.refuse(name, "it is damaged: %v", err)
	}
	return digest
}

// copyMark is what browsers and file managers add to the name of a second copy.
var copyMark = regexp.MustCompile(`(?i)^( ?\(\d+\)| \d+| (- )?copy| ?(- )?副本)*$`)

func isCopyOf(name, id string) bool {
	mark, found := strings.CutPrefix(name, id)
	return id != "" && found && copyMark.MatchString(mark)
}

func decodeExtras(content []byte) (*Extras, error) {
	if len(content) > maxExtrasBytes {
		return nil, fmt.Errorf("it is larger than %d MiB", maxExtrasBytes>>20)
	}
	decoded, err := text.Decode(content)
	if content = []byte(decoded); err == nil {
		err = measureJSON(content)
	}
	if err != nil {
		return nil, err
	}
	extras, decoder := &Extras{}, json.NewDecoder(bytes.NewReader(content))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(extras); err != nil {
		return nil, fmt.Errorf("it is damaged, or comes from a newer Umpire: %w", err)
	}
	if extras.Problem == nil {
		return nil, errors.New("it holds no problem")
	}
	return extras, extras.checkRecord()
}

// checkRecord bounds the work of honouring an edit. The problem itself is checked afterwards, as edited.
func (x *Extras) checkRecord() error {
	standard := cmp.Or(x.Standard, &problems.Problem{})
	if max(len(x.Files), len(x.Written), len(x.Renamed)/2, len(standard.Tests), len(standard.Groups)) > tree.MaxFiles {
		return fmt.Errorf("it lists more than %d files", tree.MaxFiles)
	}
	names := slices.AppendSeq(slices.Collect(maps.Keys(x.Renamed)), maps.Values(x.Renamed))
	for name, written := range x.Written {
		names = append(names, name, written.From)
	}
	for _, test := range standard.Tests {
		names = append(names, test.Name)
	}
	for _, group := range standard.Groups {
		names = append(names, group.Name)
	}
	if at := slices.IndexFunc(names, func(name string) bool { return name != "" && !isPath(name) }); at >= 0 {
		return fmt.Errorf("%.80q is no path in a package", names[at])
	}
	return nil
}

func measureJSON(content []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(content))
	for values, objects, depth := 0, 0, 0; ; values++ {
		token, err := decoder.Token()
		switch token {
		case json.Delim('{'), json.Delim('['):
			objects, depth = objects+1, depth+1
		case json.Delim('}'), json.Delim(']'):
			depth--
		case nil: // null, too, makes a whole test.
			objects++
		}
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf("it is damaged: %w", err)
		case values > maxExtrasValues || objects > maxExtrasObjects || depth > maxExtrasDepth:
			return fmt.Errorf("it has more than %d values, %d objects and lists, or %d levels", maxExtrasValues, maxExtrasObjects, maxExtrasDepth)
		}
	}
}
