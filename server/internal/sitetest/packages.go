package sitetest

import (
	"archive/zip"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
)

// Files is a package's content by path.
type Files map[string]string

// With returns a copy that has further files.
func (f Files) With(more Files) Files {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

// Zip packs the files without compressing them, so that a test can find and damage one. Like Windows and macOS, it
// does not mark the encoding of names.
func (f Files) Zip() string {
	// Writes to a builder cannot fail.
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		file, _ := archive.CreateHeader(&zip.FileHeader{Name: name, NonUTF8: true})
		_, _ = io.WriteString(file, f[name])
	}
	_ = archive.Close()
	return packed.String()
}

// UploadArchive returns the page of an archive's dry run, once that has ended.
func UploadArchive(organizer *Client, files Files) *Response {
	organizer.Upload("/admin/problems", nil, "archive.zip", files.Zip()).Redirect()
	return AfterArchiveTask(organizer)
}

// AfterArchiveTask waits for the dry run or the import, and returns its page.
func AfterArchiveTask(organizer *Client) *Response {
	organizer.Get("/admin/import/events").Want(http.StatusOK, `"final":true`)
	return organizer.Get("/admin/import").Want(http.StatusOK)
}
