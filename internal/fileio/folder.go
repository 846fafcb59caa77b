package fileio

import (
	"errors"
	"io"
	"io/fs"
)

// OpenFolder returns the open folder of a read-only file system, which lists the given children.
func OpenFolder[Info fs.FileInfo](info Info, children []Info) fs.ReadDirFile {
	opened := &folder{info: info}
	for _, child := range children {
		opened.unread = append(opened.unread, fs.FileInfoToDirEntry(child))
	}
	return opened
}

type folder struct {
	info   fs.FileInfo
	unread []fs.DirEntry
}

func (f *folder) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *folder) Close() error               { return nil }

func (f *folder) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: f.info.Name(), Err: errors.New("it is a folder")}
}

func (f *folder) ReadDir(count int) (entries []fs.DirEntry, err error) {
	if count > 0 && len(f.unread) == 0 {
		return nil, io.EOF
	}
	if count <= 0 || count > len(f.unread) {
		count = len(f.unread)
	}
	entries, f.unread = f.unread[:count:count], f.unread[count:]
	return entries, nil
}
