package bulk

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/umpire-judge/umpire/server/internal/blobs"
)

// folder holds the uploaded archive, its Upload as JSON, and its two tables with a line of JSON for each row. Rows are
// not synced: one that a power cut loses is made again, since importing twice changes nothing.
type folder string

func (f folder) join(name string) string { return filepath.Join(string(f), name) }
func (f folder) archive() string         { return f.join("archive") }

func (f folder) rows(dryRun bool) string {
	if dryRun {
		return f.join("dry-run.jsonl")
	}
	return f.join("import.jsonl")
}

func (f folder) hasArchive() bool {
	_, err := os.Stat(f.archive())
	return err == nil
}

func (f folder) replace(uploaded string) error {
	if err := errors.Join(os.RemoveAll(string(f)), os.Mkdir(string(f), 0o700)); err != nil {
		return err
	}
	return moveSynced(uploaded, f.archive())
}

func moveSynced(from, to string) error {
	if err := blobs.SyncFile(from); err != nil {
		return err
	}
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return blobs.SyncFolder(filepath.Dir(to))
}

func (f folder) emptyTempDir() (string, error) {
	dir := f.join("unpacked")
	return dir, errors.Join(os.RemoveAll(dir), os.Mkdir(dir, 0o700))
}

func (f folder) save(upload *Upload) error {
	content, err := json.Marshal(upload)
	if err == nil {
		err = os.WriteFile(f.join("upload.new"), content, 0o600)
	}
	if err != nil {
		return err
	}
	return moveSynced(f.join("upload.new"), f.join("upload.json"))
}

func (f folder) upload() (upload *Upload, err error) {
	content, err := os.ReadFile(f.join("upload.json"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	err = json.Unmarshal(content, &upload)
	return upload, err
}

func (f folder) clearRows(dryRun bool) error { return os.RemoveAll(f.rows(dryRun)) }

// readRows stops before a line that is not whole, and returns the size of those before it.
func (f folder) readRows(dryRun bool, visit func(Row)) (size int64, err error) {
	file, err := os.Open(f.rows(dryRun))
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	defer file.Close()
	for lines := bufio.NewReader(file); ; {
		line, err := lines.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return size, err
		}
		var row Row
		if whole := err == nil && json.Unmarshal(line, &row) == nil; !whole {
			return size, nil
		}
		size += int64(len(line))
		visit(row)
	}
}

type table struct{ *os.File }

// openRows visits the rows that a table has, and opens it for more.
func (f folder) openRows(dryRun bool, visit func(Row)) (table, error) {
	size, err := f.readRows(dryRun, visit)
	if err != nil {
		return table{}, err
	}
	file, err := os.OpenFile(f.rows(dryRun), os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return table{}, err
	}
	_, err = file.Seek(size, io.SeekStart)
	if err = errors.Join(err, file.Truncate(size)); err != nil {
		_ = file.Close() // Nothing was written.
	}
	return table{file}, err
}

func (t table) add(row Row) error { return json.NewEncoder(t.File).Encode(row) }
