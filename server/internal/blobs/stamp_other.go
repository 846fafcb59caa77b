//go:build !unix

package blobs

import "os"

func stampOf(file *os.File) (stamp, error) {
	info, err := file.Stat()
	if err != nil {
		return stamp{}, err
	}
	return stamp{size: info.Size(), modified: info.ModTime().UnixNano(), changed: info.ModTime().UnixNano()}, nil
}
