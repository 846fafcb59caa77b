//go:build !linux

package blobs

func syncFiles(dir string, names []string) error { return syncEach(dir, names) }
