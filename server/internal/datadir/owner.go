package datadir

import (
	"fmt"
	"os"
	"os/user"
	"strconv"
)

// RefuseOtherUser fails unless the server's user could read the files that this process would create, which are all
// private. That user is the owner of the database or, while there is none, of the folder.
func (d Dir) RefuseOtherUser() error { return d.refuseUnlessOwner(d.Database(), string(d)) }

// RefuseOtherUserOfDatabase is RefuseOtherUser for work that creates no file of its own. It lets root use an existing
// database, since SQLite then gives its -wal and -shm files to the database's owner.
func (d Dir) RefuseOtherUserOfDatabase() error {
	if os.Geteuid() == 0 && !isEmpty(d.Database()) {
		return nil
	}
	return d.RefuseOtherUser()
}

// refuseUnlessOwner goes by the first of the paths that exists. Root can read anyone's files.
func (d Dir) refuseUnlessOwner(paths ...string) error {
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		owner := ownerOf(info)
		if owner == 0 || owner == os.Geteuid() {
			return nil
		}
		name := "'#" + strconv.Itoa(owner) + "'"
		if account, err := user.LookupId(strconv.Itoa(owner)); err == nil {
			name = account.Username
		}
		return fmt.Errorf("%s belongs to the user %s, who could not read what this command writes: "+
			"run it with sudo -u %[2]s or, if the server is to run as you, take over %s with chown -R", path, name, d)
	}
	return nil
}
