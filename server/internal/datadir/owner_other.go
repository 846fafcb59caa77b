//go:build !unix

package datadir

import "io/fs"

// ownerOf answers as for root, which refuses nobody: files here take their permissions from their folder.
func ownerOf(fs.FileInfo) int { return 0 }
