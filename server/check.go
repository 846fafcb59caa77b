package server

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// CheckOptions say which site to check.
type CheckOptions struct {
	// DataDir and LanguagesFile are as in Config.
	DataDir, LanguagesFile string
	// Repair makes the damaged files of built-in problems again.
	Repair bool
}

// Finding is something wrong with a site.
type Finding struct {
	// Subject is the thing at fault, Text says what is wrong with it, and Fix how to mend it.
	Subject, Text, Fix string
	// Repaired tells that the check has mended it.
	Repaired bool
}

// siteCheck examines a site whose database is whole. Each check reports its findings, and returns an error only if it
// could not look.
type siteCheck struct {
	options CheckOptions
	dir     datadir.Dir
	store   *store.Store
	blobs   *blobs.Store
	catalog *catalog.Catalog
	// hashes are those of all the blobs that the database names.
	hashes map[string]bool
	report func(Finding)
}

// Check examines a site, whose server may be running, and reports each thing that is wrong with it.
func Check(ctx context.Context, options CheckOptions, report func(Finding)) error {
	dir, err := existingSite(options.DataDir)
	if err != nil {
		return err
	}
	if err := dir.RefuseOtherUser(); err != nil {
		return err
	}
	if err := dir.RefuseLostDatabase(); err != nil {
		report(Finding{Subject: "the database", Text: datadir.ErrLostDatabase.Error(), Fix: datadir.LostDatabaseFix})
		return nil
	}
	release, err := blobs.HoldFolder(dir.Blobs())
	if err != nil {
		return err
	}
	defer release()
	c := &siteCheck{options: options, dir: dir, report: report}
	if c.hashes, err = store.Inspect(ctx, dir.Database()); err != nil {
		if ctx.Err() != nil || errors.Is(err, store.ErrNewerFormat) {
			return err
		}
		report(Finding{Subject: "the database", Text: err.Error(), Fix: "stop the server, keep this folder, and restore a backup into a new one"})
		return nil
	}
	if c.blobs, err = blobs.Open(dir.Blobs()); err != nil {
		return err
	}
	return readStore(ctx, string(dir), func(_ datadir.Dir, records *store.Store) error {
		c.store, c.catalog = records, catalog.New(records, c.blobs)
		if err := c.storedFiles(ctx); err != nil {
			return err
		}
		return c.checkers(ctx)
	})
}

func (c *siteCheck) storedFiles(ctx context.Context) error {
	ctx, end := progress.Begin(ctx, "checking the files", int64(len(c.hashes)))
	defer end()
	causes := map[string]string{}
	for hash := range c.hashes {
		err := c.blobs.Verify(blobs.File{Hash: hash})
		if damage, ok := errors.AsType[*blobs.DamageError](err); ok {
			causes[hash], err = damage.Cause, nil
		}
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		progress.Add(ctx, 1)
	}
	damage, err := c.store.FileUses(ctx, slices.Collect(maps.Keys(causes)))
	if err == nil && c.options.Repair {
		err = c.catalog.Regenerate(ctx, damage)
	}
	for _, use := range damage {
		c.report(Finding{
			Subject: use.String(), Text: fmt.Sprintf("%s (blobs/%s)", causes[use.Hash], use.Hash), Fix: c.fixFor(use),
			Repaired: c.options.Repair && c.blobs.Verify(blobs.File{Hash: use.Hash}) == nil,
		})
	}
	return err
}

func (c *siteCheck) fixFor(use store.FileUse) string {
	const fromBackup = "put the file back from a backup, readable by the server's user"
	switch {
	case use.VersionID == 0:
		return "add the file to the draft again, or " + fromBackup
	case use.Seed == "" && !use.InUse:
		// An import would put the old package in use.
		return "upload the same package on Manage without publishing it, or " + fromBackup
	case use.Seed == "":
		return "import the same package again, or " + fromBackup + "; then rejudge the judge errors"
	case c.options.Repair:
		return "this release generates other files from that seed, so " + fromBackup
	}
	return "run umpire check --repair; then rejudge the judge errors"
}

// checkers probes the checker of each version in use.
func (c *siteCheck) checkers(ctx context.Context) error {
	languages, err := loadLanguages(c.options.LanguagesFile, c.dir)
	if err != nil {
		return err
	}
	subject := func(id string, number int) string { return fmt.Sprintf("problem %s, version %d", id, number) }
	audit := c.catalog.NewCheckerAudit(judgeLender(nil, judge.Options{Languages: languages, Hide: []string{string(c.dir)}}))
	err = audit.Probe(ctx, func(record store.Problem, err error) {
		c.report(Finding{
			Subject: subject(record.ID, record.VersionNumber), Text: "its checker cannot be probed: " + err.Error(),
			Fix: "mend that cause, and check again; umpire doctor says what this machine lacks",
		})
	})
	if err != nil {
		return err
	}
	failing, err := audit.Failing(ctx)
	for _, version := range failing {
		c.report(Finding{
			Subject: subject(version.ProblemID, version.Number), Text: version.Fault,
			Fix: "import the package again, or change the checker's settings in a draft and publish it; then rejudge",
		})
	}
	return err
}
