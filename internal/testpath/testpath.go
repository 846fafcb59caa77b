// Package testpath orders PATH for tests that judge.
package testpath

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// PreferSystemPython moves the folders of other Pythons, such as pyenv's, to the end of PATH. The tests start Python
// thousands of times, and a shim and a developer's own packages can make each start four times as slow.
func PreferSystemPython() {
	var first, last []string
	for _, folder := range filepath.SplitList(os.Getenv("PATH")) {
		if _, err := exec.LookPath(filepath.Join(folder, "python3")); err == nil && folder != "/usr/bin" {
			last = append(last, folder)
		} else {
			first = append(first, folder)
		}
	}
	_ = os.Setenv("PATH", strings.Join(append(first, last...), string(filepath.ListSeparator))) // It was valid before.
}
