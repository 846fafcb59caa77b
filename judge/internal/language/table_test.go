package language

import (
	"path/filepath"
	"slices"
	"testing"
)

func TestTheJVMSeesItsSettingsWhereDistributionsKeepThem(t *testing.T) {
	specs, err := Load("")
	if err != nil {
		t.Fatal(err)
	}
	for _, spec := range specs {
		for _, folder := range []string{"/etc/java", "/etc/java-17-openjdk", "/etc/java21-openjdk"} {
			shows := func(pattern string) bool {
				matches, _ := filepath.Match(pattern, folder)
				return matches
			}
			if spec.JVM && !slices.ContainsFunc(spec.Mounts, shows) {
				t.Errorf("%s does not see %s", spec.ID, folder)
			}
		}
	}
}
