package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/judge"
)

// The levels of a finding. A site works despite a warning, and not with a failure.
const (
	levelFine    = "ok"
	levelWarning = "warning"
	levelFailure = "FAIL"
)

// lowSpace is where a site should not start a contest.
const lowSpace = 1 << 30

// doctor examines whether this machine can judge. It leaves the data folder as it was.
type doctor struct {
	*cobra.Command
	dataDir, languageFile string
	failed                bool
}

func newDoctorCommand() *cobra.Command {
	var d doctor
	d.Command = newSiteCommand("doctor", "Check the disk, the sandbox and each language, and name the fix for each fault", 0, &d.dataDir, d.run)
	addLanguagesFlag(d.Flags(), &d.languageFile)
	return d.Command
}

func (d *doctor) run(*cobra.Command, []string) error {
	d.examineDisk()
	if err := d.examineJudge(); err != nil || !d.failed {
		return err
	}
	return errRejected
}

func (d *doctor) report(level, subject, text, fix string) {
	d.failed = d.failed || level == levelFailure
	d.Printf("%-8s %-11s %s\n", level, subject, text)
	if fix != "" {
		d.Printf("%20s Fix: %s\n", "", fix)
	}
}

func (d *doctor) examineJudge() error {
	if inData := filepath.Join(d.dataDir, "languages.yaml"); d.languageFile == "" && nearestExisting(inData) == inData {
		d.languageFile = inData
	}
	languages, err := judge.LoadLanguages(d.languageFile)
	if err != nil {
		d.report(levelFailure, "languages", err.Error(), "correct the file; docs/languages.md lists its keys")
		return nil
	}
	j, err := judge.New(judge.Options{Languages: languages})
	if err != nil {
		d.report(levelFailure, "sandbox", err.Error(), "") // the error holds the fix
		return nil
	}
	isolation := j.Isolation()
	d.report(levelFine, "sandbox", isolation.Mode, "")
	for _, weakness := range isolation.Weaknesses {
		d.report(levelWarning, "sandbox", weakness.Cause, weakness.Fix)
	}
	return errors.Join(d.examineLanguages(j, languages), j.Close())
}

func (d *doctor) examineLanguages(j *judge.Judge, languages []judge.Language) error {
	j.Toolchains() // starts on the later ones meanwhile
	usable := 0
	for _, language := range languages {
		toolchain, err := j.WaitForToolchain(d.Context(), language.ID)
		if err != nil {
			return err
		}
		if toolchain.State != judge.Ready {
			d.report(levelWarning, language.ID, toolchain.Fault, toolchain.Fix)
			continue
		}
		usable++
		d.report(levelFine, language.ID, toolchain.Version, "")
	}
	if usable == 0 {
		d.report(levelFailure, "languages", "no language works", "install at least one of those above")
	}
	return nil
}

func (d *doctor) examineDisk() {
	const elsewhere = "choose another folder with --data"
	folder := nearestExisting(d.dataDir)
	probe, writeErr := os.CreateTemp(folder, ".probe-*")
	if writeErr == nil {
		writeErr = errors.Join(probe.Close(), os.Remove(probe.Name()))
	}
	volume, err := examineVolume(folder)
	space := fmt.Sprintf("%.1f GiB free for %s", float64(volume.free)/(1<<30), d.dataDir)
	switch {
	case writeErr != nil:
		d.report(levelFailure, "disk", fmt.Sprintf("cannot write to %s: %v", d.dataDir, writeErr), "give this user access, or "+elsewhere)
	case err != nil:
		d.report(levelWarning, "disk", "the free space is unknown: "+err.Error(), "see that 1 GiB or more is free")
	case volume.noExec:
		d.report(levelFailure, "disk", d.dataDir+" is mounted noexec, so compiled programs cannot start from it", elsewhere)
	case volume.free < lowSpace:
		d.report(levelWarning, "disk", "only "+space, "free 1 GiB or more, or "+elsewhere)
	case volume.unsafeFor != "":
		d.report(levelWarning, "disk", d.dataDir+" is "+volume.unsafeFor, elsewhere)
	default:
		d.report(levelFine, "disk", space, "")
	}
}

type volume struct {
	free   uint64
	noExec bool
	// unsafeFor says why a database should not be kept here.
	unsafeFor string
}

func nearestExisting(path string) string {
	for {
		if _, err := os.Stat(path); err == nil || path == filepath.Dir(path) {
			return path
		}
		path = filepath.Dir(path)
	}
}
