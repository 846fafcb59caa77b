package main

import "golang.org/x/sys/unix"

const onNetwork = "on a network or shared file system, where SQLite's locks cannot be trusted"

var unsafeFileSystems = map[uint32]string{
	unix.TMPFS_MAGIC:      "in memory, and would be lost at a restart",
	unix.NFS_SUPER_MAGIC:  onNetwork,
	unix.CIFS_SUPER_MAGIC: onNetwork,
	unix.SMB2_SUPER_MAGIC: onNetwork,
	unix.V9FS_MAGIC:       onNetwork,
}

func examineVolume(folder string) (volume, error) {
	var info unix.Statfs_t
	err := unix.Statfs(folder, &info)
	return volume{
		free:      info.Bavail * uint64(info.Bsize),
		noExec:    info.Flags&unix.ST_NOEXEC != 0,
		unsafeFor: unsafeFileSystems[uint32(info.Type)],
	}, err
}
