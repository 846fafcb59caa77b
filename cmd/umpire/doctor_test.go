package main

import (
	"os"
	"path/filepath"
	"testing"
)

const onlyC = "cpp: {disabled: true}\ncsharp: {disabled: true}\ngo: {disabled: true}\njava: {disabled: true}\n" +
	"javascript: {disabled: true}\nkotlin: {disabled: true}\npascal: {disabled: true}\npython3: {disabled: true}\nrust: {compile: absent-rustc main.rs}\n"

func TestDoctorReportsEachPartWithItsFix(t *testing.T) {
	data := filepath.Dir(writeFile(t, "languages.yaml", onlyC))
	umpire(t, "doctor", "--data", data).want(t, 0, "disk", "ok       sandbox", "cgroup", "ok       c  ",
		"warning  rust        absent-rustc is not installed", "Fix: install absent-rustc")
}

func TestDoctorFailsWhereNoSiteCouldRun(t *testing.T) {
	noLanguage := writeFile(t, "l.yaml", onlyC+"c: {disabled: true}\n")
	data := filepath.Join(t.TempDir(), "new")
	umpire(t, "doctor", "--data", data, "--languages", noLanguage).want(t, 1, "no language works")
	if _, err := os.Stat(data); err == nil {
		t.Error("the data folder was created")
	}
	umpire(t, "doctor", "--data", filepath.Join(noLanguage, "below-a-file"), "--languages", noLanguage).want(t, 1, "cannot write", "--data")
}
