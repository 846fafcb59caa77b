package pack

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/problems/pack/internal/load"
)

const extrasNote = `This folder is for the online judge Umpire. Other tools ignore it.

problem.json holds the problem as Umpire had it, and files/ holds what has no place in the package format.
You may edit the rest of the package: Umpire takes each edit over, or names the one that it cannot.
Without this folder, the package is read like any other.
`

// extras lays out the files that make the standard part into the very problem again. It reads every file.
func (e *exporter) extras() (exportedFiles, error) {
	extras := load.Extras{
		Problem: e.problem, Standard: e.standard, Renamed: e.renamed, Files: map[string]load.Place{}, Written: map[string]load.Written{},
	}
	// exact maps each of the problem's files to a copy with the same bytes.
	exact := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(e.files)) {
		file := e.files[name]
		digest, same, err := e.identify(file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if extras.Written[name] = (load.Written{Digest: digest, From: file.from}); same && exact[file.from] == "" {
			exact[file.from] = name
		}
	}
	files := exportedFiles{}
	err := e.eachFile(".", func(name string, info fs.FileInfo) {
		place := load.Place{At: exact[name], Executable: info.Mode()&0o100 != 0}
		if place.At == "" {
			// The extension keeps other tools from taking the file for a test or a solution.
			base := unportable.ReplaceAllString(path.Base(name), "_")
			place.At = fmt.Sprintf("%s/files/%d-%.100s.kept", load.ExtrasFolder, len(files)+1, base)
			files[place.At] = exportedFile{open: fileio.In(e.problem.Files, name)}
		}
		extras.Files[name] = place
	})
	if err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(extras)
	note := extrasNote
	if len(e.differences) > 0 {
		note += "\nOther tools will judge this problem differently, because the package format cannot express:\n\n- " + strings.Join(e.differences, "\n- ") + "\n"
	}
	files[load.ExtrasFile] = exportedFile{open: fileio.FromString(string(encoded) + "\n")}
	files[load.ExtrasFolder+"/README.txt"] = exportedFile{open: fileio.FromString(note)}
	return files, err
}

// identify returns a file's digest, and whether it has the very bytes of the problem's file that it comes from.
func (e *exporter) identify(file exportedFile) (digest string, same bool, err error) {
	written, original := sha256.New(), sha256.New()
	err = fileio.Read(file.open, func(content io.Reader) (err error) {
		digest, err = load.Digest(io.TeeReader(content, written))
		return err
	})
	if err != nil || file.from == "" {
		return digest, false, err
	}
	err = fileio.Read(fileio.In(e.problem.Files, file.from), fileio.CopyTo(original))
	return digest, bytes.Equal(written.Sum(nil), original.Sum(nil)), err
}
