package main

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const importedProblems, testsEach = 1000, 5

// measureImport sets the import of an archive against unpacking it, and its memory against that for a larger one.
func measureImport(s *session) error {
	program, err := s.build("./cmd/umpire", "umpire")
	if err != nil {
		return err
	}
	err = errors.Join(s.writeArchive("usual.zip", importedProblems, 1), s.writeArchive("few.zip", importedProblems/4, 1),
		s.writeArchive("heavy.zip", importedProblems, 3000))
	if err != nil {
		return err
	}
	// Each turn has a new folder, since removing the last would leave the disk work to do.
	turn, peaks := 0, map[string]float64{}
	newFolder := func() string { turn++; return fmt.Sprint("turn-", turn) }
	importing := func(archive string) error {
		command := exec.CommandContext(s.ctx, program, "import", "problem", archive, "--data", newFolder())
		command.Dir = s.folder
		running, err := start(command)
		if err != nil {
			return err
		}
		// The figure is the most so far, and goes away with the process. Its rusage would count the benchmark's own memory.
		ended := make(chan error)
		go func() { ended <- running.Wait() }()
		for {
			select {
			case err := <-ended:
				return err
			case <-time.After(10 * time.Millisecond):
				if peak, err := running.mebibytes("VmHWM"); err == nil {
					peaks[archive] = peak
				}
			}
		}
	}
	err = compare("Importing 1,000 small problems", "unzip and one sync", 3,
		timed(func() error { return importing("usual.zip") }),
		timed(func() error {
			folder := newFolder()
			return errors.Join(s.command("unzip", "-q", "usual.zip", "-d", folder), s.command("sync", "-f", folder))
		}))
	if err := errors.Join(err, importing("few.zip"), importing("heavy.zip")); err != nil {
		return err
	}
	printRow("Its peak memory", peaks["usual.zip"], "for 250 problems", peaks["few.zip"], "MiB")
	printRow("The same with 3,000 times the test data", peaks["heavy.zip"], "small tests", peaks["usual.zip"], "MiB")
	return nil
}

// writeArchive makes packages whose files all differ, since equal ones would be stored only once.
func (s *session) writeArchive(name string, problems, lines int) error {
	file, err := os.Create(filepath.Join(s.folder, name))
	if err != nil {
		return err
	}
	archive := zip.NewWriter(file)
	for i := range problems {
		add := func(path, content string) {
			target, failure := archive.Create(fmt.Sprintf("p%d/%s", i, path))
			if failure == nil {
				_, failure = io.WriteString(target, content)
			}
			err = cmp.Or(err, failure)
		}
		add("problem.yaml", fmt.Sprintf("problem_format_version: 2025-09\nname: Sum %d\nlimits: {time_limit: 1}\n", i))
		add("statement/problem.en.md", fmt.Sprintf("Print $a + b$ for each line, where $a = %d$.\n", i))
		for test := range testsEach {
			add(fmt.Sprintf("data/secret/%d.in", test), strings.Repeat(fmt.Sprintln(i*testsEach, test), lines))
			add(fmt.Sprintf("data/secret/%d.ans", test), strings.Repeat(fmt.Sprintln(i*testsEach+test), lines))
		}
	}
	return errors.Join(err, archive.Close(), file.Close())
}
