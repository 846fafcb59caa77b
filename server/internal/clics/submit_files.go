package clics

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/judge"
)

func oneFile(count int) error {
	if count > 1 {
		return refuse(http.StatusBadRequest, "a submission is one source file, and this has %d", count)
	}
	return nil
}

func (r *request) readJSONSubmission() (sent postedSubmission, err error) {
	if err := r.readJSON(&sent); err != nil {
		return sent, err
	}
	if len(sent.Files) != 1 || sent.Files[0].Data == "" || cmp.Or(sent.Files[0].Mime, zipType) != zipType {
		return sent, refuse(http.StatusBadRequest, "files must hold one object, whose data is an %s in base64", zipType)
	}
	packed, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(sent.Files[0].Data, "=\r\n"))
	if err != nil {
		return sent, refuse(http.StatusBadRequest, "the data of files is not base64: %v", err)
	}
	sent.fileName, sent.source, err = unzip(packed)
	return sent, err
}

// unzip unpacks one byte more than a source may have, whatever size the zip claims.
func unzip(packed []byte) (name string, source []byte, err error) {
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return "", nil, refuse(http.StatusBadRequest, "the data of files is not a zip: %v", err)
	}
	files := slices.DeleteFunc(archive.File, func(f *zip.File) bool {
		return f.FileInfo().IsDir() || strings.HasPrefix(f.Name, "__MACOSX/") || path.Base(f.Name) == ".DS_Store"
	})
	if len(files) == 0 {
		return "", nil, refuse(http.StatusBadRequest, "the zip holds no file")
	}
	if err := oneFile(len(files)); err != nil {
		return "", nil, err
	}
	content, err := files[0].Open()
	if err == nil {
		defer content.Close()
		source, err = io.ReadAll(io.LimitReader(content, judge.MaxSourceSize+1))
	}
	if err != nil {
		return "", nil, refuse(http.StatusBadRequest, "the file in the zip is damaged or encrypted: %v", err)
	}
	return files[0].Name, source, nil
}

// readFormSubmission reads what DOMjudge's submit client sends.
func (r *request) readFormSubmission() (sent postedSubmission, err error) {
	// All of a body fits in this much memory, so nothing goes to the disk.
	if err := r.gin.Request.ParseMultipartForm(maxBodyBytes); err != nil {
		return sent, unreadable(err)
	}
	form, field := r.gin.Request.MultipartForm, r.gin.Request.PostForm.Get
	sent = postedSubmission{
		Problem: cmp.Or(field("problem"), field("problem_id")), Language: cmp.Or(field("language"), field("language_id")),
		Team: field("team_id"), Style: field("style"),
	}
	if given := cmp.Or(field("id"), field("time"), field("contest_time")); given != "" {
		sent.Time = given
	}
	files := slices.Concat(form.File["code[]"], form.File["code"])
	if len(files) == 0 {
		return sent, refuse(http.StatusBadRequest, "the form has no file in the field code[]")
	}
	if err := oneFile(len(files)); err != nil {
		return sent, err
	}
	content, err := files[0].Open()
	if err != nil {
		return sent, err
	}
	defer content.Close()
	sent.fileName = files[0].Filename
	sent.source, err = io.ReadAll(content)
	return sent, err
}
