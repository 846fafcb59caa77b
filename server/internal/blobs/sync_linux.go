package blobs

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// manyFiles is the number from which one flush of the whole file system is quicker than one for each file.
const manyFiles = 64

// syncFiles puts the named files of a folder on disk.
func syncFiles(dir string, names []string) error {
	if len(names) < manyFiles {
		return syncEach(dir, names)
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(os.NewSyscallError("syncfs", unix.Syncfs(int(folder.Fd()))), folder.Close())
}
