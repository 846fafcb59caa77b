package sitetest

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

// prepared is a data folder after a first start, without accounts. It is kept in memory, so nothing outlives the tests.
var prepared struct {
	sync.Mutex
	entries []dataEntry
}

type dataEntry struct {
	path    string
	mode    fs.FileMode
	content []byte
}

// copyPrepared spares a site the generating of the built-in problems.
func copyPrepared(t testing.TB, folder string) {
	t.Helper()
	for _, entry := range preparedEntries(t) {
		if path := filepath.Join(folder, entry.path); entry.mode.IsDir() {
			Must(t, os.MkdirAll(path, entry.mode.Perm()))
		} else {
			Must(t, os.WriteFile(path, entry.content, entry.mode.Perm()))
		}
	}
}

func preparedEntries(t testing.TB) []dataEntry {
	t.Helper()
	prepared.Lock()
	defer prepared.Unlock()
	if prepared.entries == nil {
		config := EmptyConfig(t, 0)
		config.AdminPassword = ""
		Start(t, config).Stop()
		entries, err := readEntries(os.DirFS(config.DataDir))
		Must(t, err)
		prepared.entries = entries
	}
	return prepared.entries
}

func readEntries(files fs.FS) (entries []dataEntry, err error) {
	err = fs.WalkDir(files, ".", func(path string, found fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := found.Info()
		if err != nil {
			return err
		}
		entry := dataEntry{path: path, mode: info.Mode()}
		if !found.IsDir() {
			entry.content, err = fs.ReadFile(files, path)
		}
		entries = append(entries, entry)
		return err
	})
	return entries, err
}
