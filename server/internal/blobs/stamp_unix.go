//go:build unix

package blobs

import (
	"os"

	"golang.org/x/sys/unix"
)

func stampOf(file *os.File) (stamp, error) {
	var status unix.Stat_t
	err := unix.Fstat(int(file.Fd()), &status)
	return stamp{size: status.Size, modified: status.Mtim.Nano(), changed: status.Ctim.Nano(), inode: status.Ino}, err
}
