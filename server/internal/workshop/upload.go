package workshop

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

const maxZips = 100

// badUpload says what is wrong with uploaded files.
func badUpload(cause string) error {
	return refusal.New(http.StatusBadRequest, "tests.error.upload", "Cause", cause)
}

// TestUpload holds uploaded files until a task has read them. The loose ones are gathered in a zip of their own, so
// that one reader pairs, orders and limits them all.
type TestUpload struct {
	// Ignored names the files that belong to no test.
	Ignored Names

	dir      string
	remove   func()
	archives []*archive
	loose    *zip.Writer
	files    int
}

type archive struct {
	name  string
	file  *os.File
	found *problems.Problem
}

// NewTestUpload starts an upload, which must be discarded in the end.
func (w *Workshop) NewTestUpload() (*TestUpload, error) {
	dir, remove, err := w.Blobs.Incoming()
	return &TestUpload{dir: dir, remove: remove}, err
}

func (u *TestUpload) Discard() {
	for _, archive := range u.archives {
		_ = archive.file.Close() // It is of no more use.
	}
	u.remove()
}

// Add takes a test's file, or a zip of them.
func (u *TestUpload) Add(name string, content io.Reader) error {
	if u.files++; u.files > pack.MaxFiles || len(u.archives) > maxZips {
		return badUpload(fmt.Sprintf("an upload has at most %d files and %d zips", pack.MaxFiles, maxZips))
	}
	target, err := u.targetFor(name)
	if err == nil {
		_, err = io.Copy(target, content)
	}
	return err
}

func (u *TestUpload) targetFor(name string) (io.Writer, error) {
	if strings.EqualFold(path.Ext(name), ".zip") {
		return u.newArchive(name)
	}
	if u.loose == nil {
		file, err := u.newArchive("")
		if err != nil {
			return nil, err
		}
		u.loose = zip.NewWriter(file)
	}
	return u.loose.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
}

func (u *TestUpload) newArchive(name string) (*os.File, error) {
	file, err := os.CreateTemp(u.dir, "zip")
	if err == nil {
		u.archives = append(u.archives, &archive{name: name, file: file})
	}
	return file, err
}

// List finds the tests after the last Add. It is quick, since it unpacks nothing.
func (u *TestUpload) List() error {
	if u.loose != nil {
		if err := u.loose.Close(); err != nil {
			return err
		}
	}
	tests := 0
	for _, archive := range u.archives {
		info, err := archive.file.Stat()
		if err != nil {
			return err
		}
		var others []string
		if archive.found, others, err = pack.TestsInZip(archive.file, info.Size()); err != nil {
			return badUpload(archive.about(err.Error()))
		}
		for _, other := range others {
			u.Ignored.Add(archive.about(other))
		}
		if tests += len(archive.found.Tests); tests > MaxTests {
			return ErrTooManyTests
		}
	}
	if tests == 0 {
		return refusal.New(http.StatusBadRequest, "tests.error.no_inputs")
	}
	return nil
}

func (a *archive) about(text string) string {
	if a.name == "" {
		return text
	}
	return a.name + ": " + text
}

// AddUpload is AddTests for a listed upload. A test whose name says that it is a sample becomes one. A test in a folder
// that is named like a group joins that group, and not the given one.
func (w *Workshop) AddUpload(ctx context.Context, job Job, upload *TestUpload, sample bool, group string) (AddReport, error) {
	var tests []NewTest
	var size int64
	groups := job.Draft.TestGroups()
	for _, archive := range upload.archives {
		for _, found := range archive.found.Tests {
			test, err := unpackTest(job.Batch, archive.found.Files, found)
			if err = errors.Join(err, ctx.Err()); err != nil {
				return AddReport{}, fmt.Errorf("%s: %w", archive.about(found.Input), err)
			}
			if size += test.size(); size > pack.MaxUnpackedBytes {
				return AddReport{}, fmt.Errorf("the upload is larger than %d GiB unpacked", pack.MaxUnpackedBytes>>30)
			}
			named := groupNamedBy(archive.folderOf(found), groups)
			// The tests of a subtask called "like-samples" must stay secret.
			test.Sample, test.Group = sample || found.IsSample() && !sampleWord.MatchString(named), cmp.Or(named, group)
			tests = append(tests, test)
		}
	}
	return w.AddTests(ctx, job, tests)
}

// folderOf includes the folders that wrap the whole zip, since it may hold just one subtask.
func (a *archive) folderOf(test problems.Test) string {
	if wrapped, ok := a.found.Files.(interface{ Wrapping() string }); ok {
		return path.Join(wrapped.Wrapping(), path.Dir(test.Input))
	}
	return path.Dir(test.Input)
}

var sampleWord = regexp.MustCompile(`(?i)sample|example|样例`)

// groupNamedBy finds the group that the innermost folder of a path is named like, or else the next folder, and so on.
// Of the groups "b" and "a/b", the folder "a/b" names the second. Case counts only between groups that differ in it.
func groupNamedBy(folder string, groups []string) (named string) {
	for ; named == "" && folder != "."; folder = path.Dir(folder) {
		for _, group := range groups {
			name := "/" + strings.TrimPrefix(group, subtaskPrefix)
			if strings.HasSuffix(strings.ToLower("/"+folder), strings.ToLower(name)) &&
				(len(group) > len(named) || len(group) == len(named) && strings.HasSuffix("/"+folder, name)) {
				named = group
			}
		}
	}
	return named
}

func (t NewTest) size() int64 {
	if t.Answer == nil {
		return t.Input.Size
	}
	return t.Input.Size + t.Answer.Size
}

func unpackTest(batch *blobs.Batch, files fs.FS, found problems.Test) (test NewTest, err error) {
	unpack := func(name string) (blobs.File, error) {
		file, err := files.Open(name)
		if err != nil {
			return blobs.File{}, err
		}
		defer file.Close()
		// One byte too many is enough for the test to be refused.
		return batch.Add(io.LimitReader(file, MaxTestMiB<<20+1))
	}
	test = NewTest{Name: found.Input, Description: found.Input, Origin: Uploaded}
	if test.Input, err = unpack(found.Input); err != nil || found.Answer == "" {
		return test, err
	}
	answer, err := unpack(found.Answer)
	test.Answer = &answer
	return test, err
}
